#include "catalog/fields.h"

#include "base/text.h"

enum {
    MAX_AMOUNT = 1000000,
    MAX_WEIGHT = 1000000,
    MAX_DAMAGE = 10000,
    MAX_HITS = 30000,
    MAX_ARMOUR = 1000,
    MAX_SKILL = 1500,
    MAX_STAT = 150,
    MAX_SECONDS = 7 * 24 * 3600,
    MAX_RANGE = 20, // a creature must stay within the tiles that regions mirror to each other
    MIN_STEP_MS = 100,
    MAX_STEP_MS = 10000,
};

static const char *const SLOTS[SLOT_COUNT] = {
    "none",  "backpack", "main_hand", "off_hand", "head", "chest", "legs",  "feet",
    "cloak", "hands",    "neck",      "ring",     "arms", "robe",  "waist", "wrist",
};
static const char *const FACTIONS[FACTION_COUNT] = {"karrak", "aelwyn"};
static const char *const BEHAVIOURS[BEHAVIOUR_COUNT] = {"prey", "pack", "hunter"};
static const char *const ROLES[PROP_ROLE_COUNT] = {"object", "wall", "floor", "roof", "stair"};
static const char *const BLOCKS[PROP_BLOCKS_COUNT] = {"nothing", "tile", "north_edge", "west_edge"};
static const char *const COVERS[PROP_COVER_COUNT] = {"none", "low", "full"};

const char *slot_name(Slot slot)
{
    return SLOTS[slot];
}

const char *faction_name(Faction faction)
{
    return FACTIONS[faction];
}

Slot slot_from_name(const char *name)
{
    for (Slot slot = SLOT_NONE; slot < SLOT_COUNT; slot++) {
        if (text_equal(name, SLOTS[slot]))
            return slot;
    }
    return SLOT_NONE;
}

static const SchemaField SKILL_FIELDS[] = {
    {FIELD_KEY(SkillDef, key)},
    {FIELD_NAME(SkillDef, name)},
};
static const Schema SKILL = {SCHEMA_OF(SkillDef, "skill", SKILL_FIELDS)};

static const SchemaField PEOPLE_FIELDS[] = {
    {FIELD_KEY(PeopleDef, key)},
    {FIELD_NAME(PeopleDef, name)},
    {FIELD_CHOICE(PeopleDef, faction, FACTIONS)},
    {FIELD_NAME(PeopleDef, description)},
};
static const Schema PEOPLE = {SCHEMA_OF(PeopleDef, "people", PEOPLE_FIELDS)};

static const SchemaField TINT_FIELDS[] = {
    {FIELD_KEY(TintDef, key)},
    {FIELD_NAME(TintDef, name)},
    {FIELD_KEY(TintDef, ramp)},
    {FIELD_INT(TintDef, shade, -30, 30), .optional = true},
};
static const Schema MATERIAL = {SCHEMA_OF(TintDef, "material", TINT_FIELDS)};
static const Schema DYE = {SCHEMA_OF(TintDef, "dye", TINT_FIELDS)};

static bool check_attack(const void *record, Error *err)
{
    const AttackDef *attack = record;
    return attack->damage_min <= attack->damage_max ||
           error_set(err, "damage_min is more than damage_max");
}

static const SchemaField ATTACK_FIELDS[] = {
    {FIELD_INT(AttackDef, damage_min, 0, MAX_DAMAGE)},
    {FIELD_INT(AttackDef, damage_max, 1, MAX_DAMAGE)},
    {FIELD_INT(AttackDef, ap, 1, 100)},
    {FIELD_INT(AttackDef, reach, 1, MAX_RANGE), .optional = true, .fallback = 1},
    {FIELD_KEY(AttackDef, skill), .optional = true, .refers_to = SECTION_SKILLS},
    {FIELD_KEY(AttackDef, sound), .optional = true},
};
static const Schema ATTACK = {SCHEMA_OF(AttackDef, "attack", ATTACK_FIELDS), .check = check_attack};

static const SchemaField CONTAINER_FIELDS[] = {
    {FIELD_INT(ContainerDef, max_items, 1, 1000)},
    {FIELD_INT(ContainerDef, max_weight, 1, MAX_WEIGHT)},
};
static const Schema CONTAINER = {SCHEMA_OF(ContainerDef, "container", CONTAINER_FIELDS)};

static const SchemaField BONUS_FIELDS[] = {
    {FIELD_INT(BonusDef, strength, -MAX_STAT, MAX_STAT), .optional = true},
    {FIELD_INT(BonusDef, dexterity, -MAX_STAT, MAX_STAT), .optional = true},
    {FIELD_INT(BonusDef, intelligence, -MAX_STAT, MAX_STAT), .optional = true},
};
static const Schema BONUS = {SCHEMA_OF(BonusDef, "bonus", BONUS_FIELDS)};

static bool check_use(const void *record, Error *err)
{
    const UseDef *use = record;
    bool has_bonus = use->bonus.strength || use->bonus.dexterity || use->bonus.intelligence;
    if (use->heal_min > use->heal_max)
        return error_set(err, "heal_min is more than heal_max");
    if (has_bonus != (use->bonus_seconds > 0))
        return error_set(err, "bonus and bonus_seconds go together");
    return has_bonus || use->heal_max > 0 || use->stamina > 0 ||
           error_set(err, "it must heal, restore stamina or give a bonus");
}

static const SchemaField USE_FIELDS[] = {
    {FIELD_NAME(UseDef, verb)},
    {FIELD_INT(UseDef, ms, 0, 60000), .optional = true},
    {FIELD_KEY(UseDef, cooldown)},
    {FIELD_INT(UseDef, cooldown_ms, 250, MAX_SECONDS * 1000)},
    {FIELD_INT(UseDef, heal_min, 0, MAX_HITS), .optional = true},
    {FIELD_INT(UseDef, heal_max, 0, MAX_HITS), .optional = true},
    {FIELD_INT(UseDef, stamina, 0, MAX_HITS), .optional = true},
    {FIELD_GROUP(UseDef, bonus, &BONUS), .optional = true},
    {FIELD_INT(UseDef, bonus_seconds, 0, MAX_SECONDS), .optional = true},
};
static const Schema USE = {SCHEMA_OF(UseDef, "use", USE_FIELDS), .check = check_use};

static bool check_item(const void *record, Error *err)
{
    const ItemDef *item = record;
    bool is_container = item->container.max_items > 0;
    if (item->stackable && (is_container || item->slot != SLOT_NONE))
        return error_set(err, "what is stackable can be neither a container nor worn");
    if (item->slot == SLOT_BACKPACK && !is_container)
        return error_set(err, "what is worn as a backpack must be a container");
    if (item->use.verb[0] && !item->stackable)
        return error_set(err, "what is used up must be stackable");
    if (item->weapon.ap > 0 && (item->slot != SLOT_MAIN_HAND || item->weapon.skill[0] == '\0'))
        return error_set(err, "a weapon needs slot = \"main_hand\" and a skill");
    return true;
}

static const SchemaField ITEM_FIELDS[] = {
    {FIELD_KEY(ItemDef, key)},
    {FIELD_NAME(ItemDef, name)},
    {FIELD_NAME(ItemDef, plural)},
    {FIELD_INT(ItemDef, weight, 0, 10000)},
    {FIELD_BOOL(ItemDef, stackable)},
    {FIELD_BOOL(ItemDef, fixed)},
    {FIELD_GROUP(ItemDef, container, &CONTAINER), .optional = true},
    {FIELD_CHOICE(ItemDef, slot, SLOTS), .optional = true},
    {FIELD_GROUP(ItemDef, weapon, &ATTACK), .optional = true},
    {FIELD_INT(ItemDef, armour, 0, MAX_ARMOUR), .optional = true},
    {FIELD_GROUP(ItemDef, bonus, &BONUS), .optional = true},
    {FIELD_GROUP(ItemDef, use, &USE), .optional = true},
    {FIELD_KEY(ItemDef, sound), .optional = true},
};
static const Schema ITEM = {SCHEMA_OF(ItemDef, "item", ITEM_FIELDS), .check = check_item};

static bool check_loot_line(const void *record, Error *err)
{
    const LootLine *line = record;
    return line->min <= line->max || error_set(err, "min is more than max");
}

static const SchemaField LOOT_FIELDS[] = {
    {FIELD_KEY(LootLine, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(LootLine, percent, 1, 100)},
    {FIELD_INT(LootLine, min, 1, MAX_AMOUNT), .optional = true, .fallback = 1},
    {FIELD_INT(LootLine, max, 1, MAX_AMOUNT), .optional = true, .fallback = 1},
};
static const Schema LOOT = {SCHEMA_OF(LootLine, "loot", LOOT_FIELDS), .check = check_loot_line};

static bool check_species(const void *record, Error *err)
{
    const SpeciesDef *species = record;
    if (species->behaviour != BEHAVIOUR_PREY && species->attack.ap == 0)
        return error_set(err, "only prey may have no attack");
    if (species->run_step_ms > species->walk_step_ms)
        return error_set(err, "run_step_ms is more than walk_step_ms");
    return true;
}

static const SchemaField SPECIES_FIELDS[] = {
    {FIELD_KEY(SpeciesDef, key)},
    {FIELD_NAME(SpeciesDef, name)},
    {FIELD_KEY(SpeciesDef, figure)},
    {FIELD_KEY(SpeciesDef, sound), .optional = true},
    {FIELD_CHOICE(SpeciesDef, behaviour, BEHAVIOURS)},
    {FIELD_INT(SpeciesDef, danger, 1, 5)},
    {FIELD_INT(SpeciesDef, hits, 1, MAX_HITS)},
    {FIELD_INT(SpeciesDef, skill, 0, MAX_SKILL)},
    {FIELD_INT(SpeciesDef, armour, 0, MAX_ARMOUR), .optional = true},
    {FIELD_GROUP(SpeciesDef, attack, &ATTACK), .optional = true},
    {FIELD_INT(SpeciesDef, aggro_range, 0, MAX_RANGE)},
    {FIELD_INT(SpeciesDef, flee_percent, 0, 100), .optional = true},
    {FIELD_INT(SpeciesDef, leash_range, 1, MAX_RANGE)},
    {FIELD_INT(SpeciesDef, walk_step_ms, MIN_STEP_MS, MAX_STEP_MS)},
    {FIELD_INT(SpeciesDef, run_step_ms, MIN_STEP_MS, MAX_STEP_MS)},
    {FIELD_INT(SpeciesDef, respawn_seconds, 1, MAX_SECONDS)},
    {FIELD_LIST(SpeciesDef, loot, &LOOT), .optional = true},
};
static const Schema SPECIES = {SCHEMA_OF(SpeciesDef, "species", SPECIES_FIELDS),
                               .check = check_species};

static bool check_prop(const void *record, Error *err)
{
    const PropDef *prop = record;
    bool on_edge = prop->blocks == PROP_BLOCKS_NORTH_EDGE || prop->blocks == PROP_BLOCKS_WEST_EDGE;
    if (on_edge && (prop->size_x > 1 || prop->size_y > 1))
        return error_set(err, "what blocks an edge must be one tile in size");
    if (prop->blocks_sight && prop->blocks == PROP_BLOCKS_NOTHING)
        return error_set(err, "blocks_sight needs a tile or an edge to block");
    return true;
}

static const SchemaField PROP_FIELDS[] = {
    {FIELD_KEY(PropDef, key)},
    {FIELD_NAME(PropDef, name)},
    {FIELD_CHOICE(PropDef, role, ROLES), .optional = true},
    {FIELD_CHOICE(PropDef, blocks, BLOCKS), .optional = true},
    {FIELD_INT(PropDef, size_x, 1, CATALOG_MAX_FOOTPRINT), .optional = true, .fallback = 1},
    {FIELD_INT(PropDef, size_y, 1, CATALOG_MAX_FOOTPRINT), .optional = true, .fallback = 1},
    {FIELD_BOOL(PropDef, blocks_sight)},
    {FIELD_INT(PropDef, hits, 0, 255), .optional = true},
    {FIELD_CHOICE(PropDef, hangs_on, BLOCKS), .optional = true},
    {FIELD_CHOICE(PropDef, cover, COVERS), .optional = true},
    {FIELD_INT(PropDef, harm, 0, 1000), .optional = true},
    {FIELD_KEY(PropDef, sound), .optional = true},
};
static const Schema PROP = {SCHEMA_OF(PropDef, "prop", PROP_FIELDS), .check = check_prop};

static const SchemaField STARTING_SKILL_FIELDS[] = {
    {FIELD_KEY(StartingSkill, skill), .refers_to = SECTION_SKILLS},
    {FIELD_INT(StartingSkill, value, 0, MAX_SKILL)},
};
static const Schema STARTING_SKILL = {SCHEMA_OF(StartingSkill, "skill", STARTING_SKILL_FIELDS)};

static const SchemaField KIT_FIELDS[] = {
    {FIELD_KEY(KitLine, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(KitLine, amount, 1, MAX_AMOUNT), .optional = true, .fallback = 1},
    {FIELD_BOOL(KitLine, worn)},
};
static const Schema KIT = {SCHEMA_OF(KitLine, "kit", KIT_FIELDS)};

static const SchemaField EMOTE_FIELDS[] = {
    {FIELD_KEY(EmoteDef, key)},
    {FIELD_NAME(EmoteDef, verb)},
};
static const Schema EMOTE = {SCHEMA_OF(EmoteDef, "emote", EMOTE_FIELDS)};

static bool check_ruleset(const void *record, Error *err)
{
    const Ruleset *ruleset = record;
    return ruleset->fists.skill[0] != '\0' || error_set(err, "fists need a skill");
}

static const SchemaField RULESET_FIELDS[] = {
    {FIELD_KEY(Ruleset, starting_people), .refers_to = SECTION_PEOPLES},
    {FIELD_LIST(Ruleset, emotes, &EMOTE), .optional = true},
    {FIELD_INT(Ruleset, starting_strength, 1, MAX_STAT)},
    {FIELD_INT(Ruleset, starting_dexterity, 1, MAX_STAT)},
    {FIELD_INT(Ruleset, starting_intelligence, 1, MAX_STAT)},
    {FIELD_LIST(Ruleset, starting_skills, &STARTING_SKILL), .optional = true},
    {FIELD_LIST(Ruleset, starting_kit, &KIT)},
    {FIELD_GROUP(Ruleset, fists, &ATTACK)},
    {FIELD_INT(Ruleset, stack_limit, 1, MAX_AMOUNT)},
    {FIELD_INT(Ruleset, container_depth_limit, 1, 16)},
    {FIELD_INT(Ruleset, item_reach, 1, 8)},
    {FIELD_INT(Ruleset, post_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(Ruleset, corpse_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, loot_rights_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(Ruleset, seconds_per_hit, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, seconds_per_stamina, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, seconds_per_mana, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, wake_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, wake_percent, 1, 100)},
    {FIELD_INT(Ruleset, linger_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(Ruleset, day_minutes, 1, 24 * 60)},
    {FIELD_INT(Ruleset, starting_hour, 0, 23)},
};
static const Schema RULESET = {SCHEMA_OF(Ruleset, "ruleset", RULESET_FIELDS),
                               .check = check_ruleset};

const Schema *ruleset_schema(void)
{
    return &RULESET;
}

const Schema *section_schema(Section section)
{
    static const Schema *const SCHEMAS[SECTION_COUNT] = {
        [SECTION_SKILLS] = &SKILL, [SECTION_ITEMS] = &ITEM,     [SECTION_SPECIES] = &SPECIES,
        [SECTION_PROPS] = &PROP,   [SECTION_PEOPLES] = &PEOPLE, [SECTION_MATERIALS] = &MATERIAL,
        [SECTION_DYES] = &DYE,
    };
    return SCHEMAS[section];
}
