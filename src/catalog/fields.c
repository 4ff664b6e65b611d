#include "catalog/fields.h"

#include "base/text.h"
#include "catalog/field_tables.h"

enum {
    MAX_WEIGHT = 1000000,
    MAX_STAT = 150,
};

const char *const slot_keys[SLOT_COUNT] = {
    "none",  "bank",  "backpack", "main_hand", "off_hand", "head", "chest", "legs",  "feet",
    "cloak", "hands", "neck",     "ring",      "arms",     "robe", "waist", "wrist", "focus",
};
static const char *const FACTIONS[FACTION_COUNT] = {"karrak", "aelwyn"};
static const char *const ROLES[PROP_ROLE_COUNT] = {"object", "wall", "floor", "roof", "stair"};
static const char *const BLOCKS[PROP_BLOCKS_COUNT] = {"nothing", "tile", "north_edge", "west_edge",
                                                      "ends"};
static const char *const COVERS[PROP_COVER_COUNT] = {"none", "low", "full"};

const char *slot_name(Slot slot)
{
    return slot_keys[slot];
}

const char *faction_name(Faction faction)
{
    return FACTIONS[faction];
}

Slot slot_from_name(const char *name)
{
    for (Slot slot = SLOT_NONE; slot < SLOT_COUNT; slot++) {
        if (text_equal(name, slot_keys[slot]))
            return slot;
    }
    return SLOT_NONE;
}

static const SchemaField PEOPLE_FIELDS[] = {
    {FIELD_KEY(PeopleDef, key)},
    {FIELD_NAME(PeopleDef, name)},
    {FIELD_CHOICE(PeopleDef, faction, FACTIONS)},
    {FIELD_NAME(PeopleDef, description)},
};
static const Schema PEOPLE = {SCHEMA_OF(PeopleDef, "people", PEOPLE_FIELDS)};

static const SchemaField SCHOOL_FIELDS[] = {
    {FIELD_KEY(SchoolDef, key)},
    {FIELD_NAME(SchoolDef, name)},
    {FIELD_CHOICE(SchoolDef, pillar, pillar_keys)},
    {FIELD_BOOL(SchoolDef, exclusive)},
    {FIELD_CHOICE(SchoolDef, faction, FACTIONS), .optional = true},
};
static const Schema SCHOOL = {SCHEMA_OF(SchoolDef, "school", SCHOOL_FIELDS)};

static bool check_attack(const void *record, Error *err)
{
    const AttackDef *attack = record;
    if (attack->damage_min > attack->damage_max)
        return error_set(err, "damage_min is more than damage_max");
    return !attack->ammunition[0] || attack->missile[0] ||
           error_set(err, "what has ammunition needs a missile");
}

static const SchemaField ATTACK_FIELDS[] = {
    {FIELD_INT(AttackDef, damage_min, 0, MAX_DAMAGE)},
    {FIELD_INT(AttackDef, damage_max, 1, MAX_DAMAGE)},
    {FIELD_INT(AttackDef, ap, 1, 100)},
    {FIELD_INT(AttackDef, reach, 1, MAX_RANGE), .optional = true, .fallback = 1},
    {FIELD_CHOICE(AttackDef, channel, damage_channel_keys), .optional = true},
    {FIELD_BOOL(AttackDef, two_handed)},
    {FIELD_BOOL(AttackDef, sweeps)},
    {FIELD_KEY(AttackDef, missile), .optional = true},
    {FIELD_KEY(AttackDef, ammunition), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_KEY(AttackDef, rider), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_KEY(AttackDef, skill), .optional = true, .refers_to = SECTION_SKILLS},
    {FIELD_KEY(AttackDef, sound), .optional = true},
};
const Schema attack_schema = {SCHEMA_OF(AttackDef, "attack", ATTACK_FIELDS), .check = check_attack};

static const SchemaField CONTAINER_FIELDS[] = {
    {FIELD_INT(ContainerDef, max_items, 1, 1000)},
    {FIELD_INT(ContainerDef, max_weight, 1, MAX_WEIGHT)},
};
static const Schema CONTAINER = {SCHEMA_OF(ContainerDef, "container", CONTAINER_FIELDS)};

static bool check_use(const void *record, Error *err)
{
    const UseDef *use = record;
    bool restores = use->heal_max > 0 || use->stamina > 0 || use->mana > 0;
    bool works = restores || use->cures[0] || use->status[0] || use->teaches;
    if (use->heal_min > use->heal_max)
        return error_set(err, "heal_min is more than heal_max");
    if ((use->status[0] != '\0') != (use->status_seconds > 0))
        return error_set(err, "status and status_seconds go together");
    if (use->skill[0])
        return !(works || use->power[0]) || error_set(err, "what has a skill does nothing else");
    if (!use->cooldown[0] || !use->cooldown_ms)
        return error_set(err, "it needs a cooldown and cooldown_ms");
    if (use->power[0])
        return !works || error_set(err, "what has a power does nothing else");
    return works || error_set(err, "it must restore, cure, teach, give a status or have a power");
}

static const SchemaField USE_FIELDS[] = {
    {FIELD_NAME(UseDef, verb)},
    {FIELD_INT(UseDef, ms, 0, 60000), .optional = true},
    {FIELD_KEY(UseDef, cooldown), .optional = true},
    {FIELD_INT(UseDef, cooldown_ms, 250, MAX_SECONDS * 1000), .optional = true},
    {FIELD_INT(UseDef, heal_min, 0, MAX_HITS), .optional = true},
    {FIELD_INT(UseDef, heal_max, 0, MAX_HITS), .optional = true},
    {FIELD_INT(UseDef, stamina, 0, MAX_HITS), .optional = true},
    {FIELD_INT(UseDef, mana, 0, MAX_HITS), .optional = true},
    {FIELD_BOOL(UseDef, dressing)},
    {FIELD_BOOL(UseDef, teaches)},
    {FIELD_KEY(UseDef, cures), .optional = true},
    {FIELD_KEY(UseDef, status), .optional = true, .refers_to = SECTION_STATUSES},
    {FIELD_INT(UseDef, status_seconds, 0, MAX_SECONDS), .optional = true},
    {FIELD_KEY(UseDef, power), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_KEY(UseDef, skill), .optional = true, .refers_to = SECTION_SKILLS},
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
    if (item->slot == SLOT_BANK && !(is_container && item->fixed))
        return error_set(err, "a bank box must be a fixed container");
    if (item->durability && (item->stackable || is_container))
        return error_set(err, "what wears can be neither stackable nor a container");
    if ((item->spellbook || item->rune) && (item->stackable || is_container))
        return error_set(err, "a spellbook or a rune can be neither stackable nor a container");
    if (item->use.verb[0] && !item->use.skill[0] && !item->stackable)
        return error_set(err, "what is used up must be stackable");
    if (item->weapon.ap > 0 && (item->slot != SLOT_MAIN_HAND || item->weapon.skill[0] == '\0'))
        return error_set(err, "a weapon needs slot = \"main_hand\" and a skill");
    return true;
}

static const SchemaField ITEM_FIELDS[] = {
    {FIELD_KEY(ItemDef, key)},
    {FIELD_NAME(ItemDef, name)},
    {FIELD_NAME(ItemDef, plural)},
    {FIELD_NAME(ItemDef, piece), .optional = true},
    {FIELD_INT(ItemDef, weight, 0, 10000)},
    {FIELD_INT(ItemDef, value, 0, MAX_AMOUNT), .optional = true, .fallback = 1},
    {FIELD_CHOICE(ItemDef, family, family_keys), .optional = true},
    {FIELD_INT(ItemDef, rarity, 0, RARITY_LEGENDARY), .optional = true},
    {FIELD_INT(ItemDef, durability, 0, MAX_HITS), .optional = true},
    {FIELD_INT(ItemDef, strength, 0, MAX_STAT), .optional = true},
    {FIELD_BOOL(ItemDef, binds)},
    {FIELD_KEY(ItemDef, imprints), .optional = true, .refers_to = SECTION_AFFIXES},
    {FIELD_BOOL(ItemDef, stackable)},
    {FIELD_BOOL(ItemDef, fixed)},
    {FIELD_GROUP(ItemDef, container, &CONTAINER), .optional = true},
    {FIELD_CHOICE(ItemDef, slot, slot_keys), .optional = true},
    {FIELD_GROUP(ItemDef, weapon, &attack_schema), .optional = true},
    {FIELD_INT(ItemDef, armour, 0, MAX_ARMOUR), .optional = true},
    {FIELD_GROUP(ItemDef, bonus, &stats_schema), .optional = true},
    {FIELD_LIST(ItemDef, skills, &skill_bonus_schema), .optional = true},
    {FIELD_GROUP(ItemDef, use, &USE), .optional = true},
    {FIELD_GROUP(ItemDef, venom, &venom_schema), .optional = true},
    {FIELD_INT(ItemDef, practice, 0, MAX_SKILL), .optional = true},
    {FIELD_BOOL(ItemDef, spellbook)},
    {FIELD_BOOL(ItemDef, rune)},
    {FIELD_INT(ItemDef, circles, 0, 8), .optional = true},
    {FIELD_KEY(ItemDef, grants), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_KEY(ItemDef, sound), .optional = true},
};
static const Schema ITEM = {SCHEMA_OF(ItemDef, "item", ITEM_FIELDS), .check = check_item};

static bool check_prop(const void *record, Error *err)
{
    const PropDef *prop = record;
    bool on_edge = prop->blocks == PROP_BLOCKS_NORTH_EDGE || prop->blocks == PROP_BLOCKS_WEST_EDGE;
    if (on_edge && (prop->size_x > 1 || prop->size_y > 1))
        return error_set(err, "what blocks an edge must be one tile in size");
    if (prop->blocks == PROP_BLOCKS_ENDS && prop->size_x < 3 && prop->size_y < 3)
        return error_set(err, "what blocks at its ends must be at least three tiles long");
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
    {FIELD_BOOL(PropDef, shrine)},
    {FIELD_BOOL(PropDef, bank)},
    {FIELD_KEY(PropDef, toggles), .optional = true, .refers_to = SECTION_PROPS},
    {FIELD_KEY(PropDef, touch), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_KEY(PropDef, blast), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_BOOL(PropDef, springs)},
    {FIELD_BOOL(PropDef, locks)},
    {FIELD_KEY(PropDef, group), .optional = true},
    {FIELD_INT(PropDef, harm, 0, 1000), .optional = true},
    {FIELD_KEY(PropDef, sound), .optional = true},
};
static const Schema PROP = {SCHEMA_OF(PropDef, "prop", PROP_FIELDS), .check = check_prop};

static const SchemaField SKILL_VALUE_FIELDS[] = {
    {FIELD_KEY(SkillValue, skill), .refers_to = SECTION_SKILLS},
    {FIELD_INT(SkillValue, value, 0, MAX_SKILL)},
};
const Schema skill_value_schema = {SCHEMA_OF(SkillValue, "skill", SKILL_VALUE_FIELDS)};

static const SchemaField KIT_AFFIX_FIELDS[] = {
    {FIELD_KEY(KitAffix, key), .refers_to = SECTION_AFFIXES},
};
static const Schema KIT_AFFIX = {SCHEMA_OF(KitAffix, "affix", KIT_AFFIX_FIELDS)};

static const SchemaField KIT_FIELDS[] = {
    {FIELD_KEY(KitLine, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(KitLine, amount, 1, MAX_AMOUNT), .optional = true, .fallback = 1},
    {FIELD_BOOL(KitLine, worn)},
    {FIELD_KEY(KitLine, material), .optional = true, .refers_to = SECTION_MATERIALS},
    {FIELD_KEY(KitLine, quality), .optional = true, .refers_to = SECTION_QUALITIES},
    {FIELD_LIST(KitLine, affixes, &KIT_AFFIX), .optional = true},
};
const Schema kit_schema = {SCHEMA_OF(KitLine, "kit", KIT_FIELDS)};

static const SchemaField SLOT_FIELDS[] = {
    {FIELD_KEY(SlotDef, power), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_KEY(SlotDef, item), .optional = true, .refers_to = SECTION_ITEMS},
};
static const Schema SLOT = {SCHEMA_OF(SlotDef, "slot", SLOT_FIELDS)};

static const SchemaField CALLING_FIELDS[] = {
    {FIELD_KEY(CallingDef, key)},
    {FIELD_NAME(CallingDef, name)},
    {FIELD_NAME(CallingDef, description)},
    {FIELD_INT(CallingDef, strength, 1, MAX_STAT)},
    {FIELD_INT(CallingDef, dexterity, 1, MAX_STAT)},
    {FIELD_INT(CallingDef, intelligence, 1, MAX_STAT)},
    {FIELD_LIST(CallingDef, skills, &skill_value_schema), .optional = true},
    {FIELD_LIST(CallingDef, kit, &kit_schema)},
    {FIELD_LIST(CallingDef, bar, &SLOT), .optional = true},
};
static const Schema CALLING = {SCHEMA_OF(CallingDef, "calling", CALLING_FIELDS)};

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
    {FIELD_KEY(Ruleset, starting_calling), .refers_to = SECTION_CALLINGS},
    {FIELD_GROUP(Ruleset, fists, &attack_schema)},
    {FIELD_GROUP(Ruleset, commerce, &commerce_schema)},
    {FIELD_GROUP(Ruleset, townlife, &townlife_schema)},
    {FIELD_GROUP(Ruleset, charters, &charter_schema)},
    {FIELD_INT(Ruleset, stack_limit, 1, MAX_AMOUNT)},
    {FIELD_INT(Ruleset, container_depth_limit, 1, 16)},
    {FIELD_INT(Ruleset, item_reach, 1, 8)},
    {FIELD_INT(Ruleset, decay_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, load_base, 1, MAX_WEIGHT)},
    {FIELD_INT(Ruleset, load_per_strength, 0, 10000)},
    {FIELD_INT(Ruleset, overload_slow, 0, 100)},
    {FIELD_INT(Ruleset, wear_percent, 0, 100)},
    {FIELD_INT(Ruleset, post_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(Ruleset, party_range, 0, 24)},
    {FIELD_INT(Ruleset, party_absence_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(Ruleset, invitation_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, roll_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, market_fee_percent, 0, 50)},
    {FIELD_INT(Ruleset, market_order_hours, 1, 24 * 365)},
    {FIELD_INT(Ruleset, market_orders_each, 1, 200)},
    {FIELD_INT(Ruleset, market_period_minutes, 1, 7 * 24 * 60)},
    {FIELD_INT(Ruleset, corpse_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, loot_rights_seconds, 0, MAX_SECONDS)},
    {FIELD_BOOL(Ruleset, finished_loot)},
    {FIELD_INT(Ruleset, seconds_per_hit, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, stamina_per_second, 1, 1000)},
    {FIELD_INT(Ruleset, seconds_per_mana, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, critical_percent, 0, 100)},
    {FIELD_INT(Ruleset, critical_damage_percent, 100, 1000)},
    {FIELD_INT(Ruleset, player_damage_percent, 0, 1000)},
    {FIELD_INT(Ruleset, spell_damage_percent, 1, 1000)},
    {FIELD_INT(Ruleset, stagger_percent, 1, 1000)},
    {FIELD_INT(Ruleset, block_front_percent, 0, 100)},
    {FIELD_INT(Ruleset, block_flank_percent, 0, 100)},
    {FIELD_INT(Ruleset, block_stamina_per_second, 0, 1000)},
    {FIELD_INT(Ruleset, parry_ms, 0, 1000)},
    {FIELD_INT(Ruleset, parry_stamina, 0, 1000)},
    {FIELD_INT(Ruleset, low_cover_percent, 0, 100)},
    {FIELD_INT(Ruleset, sweep_hits, 0, 255)},
    {FIELD_INT(Ruleset, swing_speed_cap, 0, 1000)},
    {FIELD_INT(Ruleset, faster_casting_cap, 0, 100)},
    {FIELD_INT(Ruleset, faster_recovery_cap, 0, 100)},
    {FIELD_GROUP(Ruleset, roguery, &roguery_schema)},
    {FIELD_GROUP(Ruleset, earth, &earth_schema)},
    {FIELD_GROUP(Ruleset, law, &law_schema)},
    {FIELD_GROUP(Ruleset, realms, &realms_schema)},
    {FIELD_GROUP(Ruleset, siege, &siege_schema)},
    {FIELD_INT(Ruleset, wake_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, corpse_run_seconds, 1, MAX_SECONDS)},
    {FIELD_INT(Ruleset, wake_percent, 1, 100)},
    {FIELD_INT(Ruleset, linger_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(Ruleset, unstuck_seconds, 0, MAX_SECONDS)},
    {FIELD_INT(Ruleset, unstuck_rest_minutes, 0, 24 * 60)},
    {FIELD_INT(Ruleset, day_minutes, 1, 24 * 60)},
    {FIELD_INT(Ruleset, starting_hour, 0, 23)},
    {FIELD_GROUP(Ruleset, progress, &progress_schema)},
    {FIELD_GROUP(Ruleset, quests, &questing_schema)},
    {FIELD_GROUP(Ruleset, pets, &husbandry_schema)},
    {FIELD_GROUP(Ruleset, music, &music_schema)},
    {FIELD_GROUP(Ruleset, land, &land_schema)},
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
        [SECTION_SKILLS] = &skill_schema,
        [SECTION_ITEMS] = &ITEM,
        [SECTION_SPECIES] = &species_schema,
        [SECTION_PROPS] = &PROP,
        [SECTION_QUESTS] = &quest_schema,
        [SECTION_ORDERS] = &order_schema,
        [SECTION_HARVESTS] = &harvest_schema,
        [SECTION_CHARTS] = &chart_schema,
        [SECTION_EARTHWORKS] = &earthwork_schema,
        [SECTION_FUELS] = &fuel_schema,
        [SECTION_POWERS] = &power_schema,
        [SECTION_STATUSES] = &status_schema,
        [SECTION_NATURES] = &nature_schema,
        [SECTION_PEOPLES] = &PEOPLE,
        [SECTION_MATERIALS] = &material_schema,
        [SECTION_DYES] = &dye_schema,
        [SECTION_QUALITIES] = &quality_schema,
        [SECTION_AFFIXES] = &affix_schema,
        [SECTION_SCHOOLS] = &SCHOOL,
        [SECTION_CRAFTS] = &craft_schema,
        [SECTION_RECIPES] = &recipe_schema,
        [SECTION_RITES] = &rite_schema,
        [SECTION_FINDS] = &find_schema,
        [SECTION_CALLINGS] = &CALLING,
        [SECTION_DANGERS] = &danger_schema,
        [SECTION_BUILDS] = &build_schema,
        [SECTION_KEEPERS] = &keeper_schema,
        [SECTION_PIECES] = &piece_schema,
        [SECTION_STAPLES] = &staple_schema,
        [SECTION_PHRASES] = &phrases_schema,
    };
    return SCHEMAS[section];
}
