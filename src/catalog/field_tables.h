// The field tables and limits that the files of this folder share.
#ifndef CATALOG_FIELD_TABLES_H
#define CATALOG_FIELD_TABLES_H

#include "catalog/definitions.h"
#include "catalog/schema.h"

enum {
    MAX_AMOUNT = 1000000,
    MAX_DAMAGE = 10000,
    MAX_HITS = 30000,
    MAX_ARMOUR = 1000,
    MAX_SKILL = 1500,
    MAX_SECONDS = 7 * 24 * 3600,
    MAX_MS = MAX_SECONDS * 1000,
    MAX_RANGE = 20, // what a body touches must lie in the tiles that regions mirror to each other
};

extern const char *const damage_channel_keys[DAMAGE_CHANNEL_COUNT];
extern const char *const family_keys[FAMILY_COUNT];
extern const char *const pillar_keys[PILLAR_COUNT];
extern const char *const slot_keys[SLOT_COUNT];

extern const Schema skill_schema, skill_bonus_schema, progress_schema;
extern const Schema stats_schema, attack_schema, skill_value_schema;
extern const Schema venom_schema, roguery_schema;
extern const Schema law_schema, realms_schema, siege_schema, engine_schema;
extern const Schema taming_schema, husbandry_schema, music_schema;
extern const Schema material_schema, dye_schema, quality_schema, affix_schema;
extern const Schema gear_line_schema, keeper_schema, staple_schema, commerce_schema;
extern const Schema conduct_schema, phrases_schema, townlife_schema, charter_schema;
extern const Schema craft_schema, recipe_schema, rite_schema, find_schema;
extern const Schema quest_schema, order_schema, questing_schema;
extern const Schema harvest_schema, chart_schema, fuel_schema;
extern const Schema prop_line_schema, tool_line_schema, yield_schema;
extern const Schema earthwork_schema, earth_schema;
extern const Schema piece_schema, land_schema;
extern const Schema species_schema, nature_schema, power_schema, status_schema;
extern const Schema kit_schema, danger_schema, build_schema;

#endif
