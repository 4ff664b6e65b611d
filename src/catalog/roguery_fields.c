#include "catalog/field_tables.h"

static const SchemaField VENOM_FIELDS[] = {
    {FIELD_KEY(VenomDef, power), .refers_to = SECTION_POWERS},
    {FIELD_INT(VenomDef, skill, 0, MAX_SKILL)},
    {FIELD_INT(VenomDef, doses, 1, 1000)},
};
const Schema venom_schema = {SCHEMA_OF(VenomDef, "venom", VENOM_FIELDS)};

static const SchemaField ROGUERY_FIELDS[] = {
    {FIELD_INT(RogueryDef, sneak_needs_hiding, 0, MAX_SKILL)},
    {FIELD_INT(RogueryDef, skill_per_step, 1, MAX_SKILL)},
    {FIELD_INT(RogueryDef, theft_weight, 1, 10000)},
    {FIELD_INT(RogueryDef, theft_percent, 1, 100)},
    {FIELD_BOOL(RogueryDef, theft_lawless_only)},
    {FIELD_KEY(RogueryDef, pockets), .optional = true, .refers_to = SECTION_NATURES},
    {FIELD_KEY(RogueryDef, animals), .optional = true, .refers_to = SECTION_NATURES},
    // An arena is sure to know the regions next to its own, and no farther.
    {FIELD_INT(RogueryDef, track_range, 1, REGION_TILES - 4)},
    {FIELD_INT(RogueryDef, track_hidden, 0, MAX_SKILL)},
    {FIELD_INT(RogueryDef, hiding_least, -MAX_SKILL, 0)},
    {FIELD_INT(RogueryDef, watch_range, 0, MAX_RANGE)},
    {FIELD_INT(RogueryDef, sneak_least, -MAX_SKILL, 0)},
    {FIELD_INT(RogueryDef, sneak_sure, 1, MAX_SKILL)},
    {FIELD_INT(RogueryDef, skill_per_armour, 0, 100)},
    {FIELD_INT(RogueryDef, search_range, 0, MAX_RANGE)},
    {FIELD_INT(RogueryDef, skill_per_tile, 1, MAX_SKILL)},
    {FIELD_INT(RogueryDef, search_luck, 0, MAX_SKILL)},
    {FIELD_INT(RogueryDef, easiest_theft, 0, MAX_SKILL)},
    {FIELD_INT(RogueryDef, hardest_theft, 0, MAX_SKILL)},
    {FIELD_INT(RogueryDef, never_noticed, 1, 10000)},
    {FIELD_INT(RogueryDef, steady_poisoner, 0, MAX_SKILL)},
    {FIELD_INT(RogueryDef, poison_slip_percent, 0, 100)},
    {FIELD_INT(RogueryDef, pick_snap_percent, 0, 100)},
    {FIELD_INT(RogueryDef, trap_slip_percent, 0, 100)},
};
const Schema roguery_schema = {SCHEMA_OF(RogueryDef, "roguery", ROGUERY_FIELDS)};
