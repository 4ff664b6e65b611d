// The field tables of powers and statuses.
#include "catalog/field_tables.h"

enum {
    MAX_AP = 100,
    MAX_RADIUS = 10,
    MAX_MORE_REACH = 6,
};

#define AS_KEY(NAME, name) #name,
static const char *const EFFECT_KINDS[POWER_EFFECT_COUNT] = {POWER_EFFECTS(AS_KEY)};
static const char *const EFFECT_ONS[POWER_ON_COUNT] = {"target", "self", "ground"};
static const char *const KINDS[POWER_KIND_COUNT] = {"move", "spell", "ability"};
static const char *const AIMS[AIM_COUNT] = {"body", "ground", "self", "item"};
static const char *const SHAPES[SHAPE_COUNT] = {"target", "around_target", "around_self",
                                                "cone",   "line",          "projectile"};
static const char *const AFFECTS[AFFECTS_COUNT] = {"everyone", "foes", "allies"};
static const char *const NEEDS[NEEDS_COUNT] = {"nothing", "melee", "bow", "shield"};
static const char *const TICKS[TICK_KIND_COUNT] = {"nothing", "harms", "heals", "pulses"};
static const char *const ABSORBS[ABSORBS_COUNT] = {"nothing", "melee", "all"};

const char *const pillar_keys[PILLAR_COUNT] = {"none", "might", "finesse", "arcana"};

const char *pillar_key(Pillar pillar)
{
    return pillar_keys[pillar];
}

static bool check_amount(const void *record, Error *err)
{
    const AmountDef *amount = record;
    return amount->min <= amount->max || error_set(err, "min is more than max");
}

static const SchemaField AMOUNT_FIELDS[] = {
    {FIELD_INT(AmountDef, min, -MAX_HITS, MAX_HITS), .optional = true},
    {FIELD_INT(AmountDef, max, -MAX_HITS, MAX_HITS), .optional = true},
    {FIELD_INT(AmountDef, per_skill, -MAX_HITS, MAX_HITS), .optional = true},
    {FIELD_INT(AmountDef, per_aid, -MAX_HITS, MAX_HITS), .optional = true},
    {FIELD_INT(AmountDef, cap, 0, MAX_HITS), .optional = true},
    {FIELD_INT(AmountDef, own_percent, 0, 100), .optional = true},
};
static const Schema AMOUNT = {SCHEMA_OF(AmountDef, "amount", AMOUNT_FIELDS), .check = check_amount};

static const SchemaField TIME_FIELDS[] = {
    {FIELD_INT(AmountDef, min, 0, MAX_MS), .optional = true},
    {FIELD_INT(AmountDef, max, 0, MAX_MS), .optional = true},
    {FIELD_INT(AmountDef, per_skill, 0, MAX_MS), .optional = true},
    {FIELD_INT(AmountDef, per_aid, 0, MAX_MS), .optional = true},
    {FIELD_INT(AmountDef, cap, 0, MAX_MS), .optional = true},
};
static const Schema TIME = {SCHEMA_OF(AmountDef, "ms", TIME_FIELDS), .check = check_amount};

enum {
    ON_BODY = 1 << POWER_ON_TARGET | 1 << POWER_ON_SELF,
    ON_TARGET = 1 << POWER_ON_TARGET,
    ON_SELF = 1 << POWER_ON_SELF,
    ON_GROUND = 1 << POWER_ON_GROUND,
};

#define NAMES(field) .key_name = #field, .key_offset = offsetof(PowerEffectDef, field)

// What each kind of effect cannot do without. One that has no row works on a body.
static const struct {
    unsigned on;
    bool lasts, on_rune;
    const char *key_name;
    size_t key_offset;
} DEMANDS[POWER_EFFECT_COUNT] = {
    [POWER_EFFECT_STATUS] = {ON_BODY, .lasts = true, NAMES(status)},
    [POWER_EFFECT_SHATTER] = {ON_GROUND},
    [POWER_EFFECT_BURST] = {ON_BODY | ON_GROUND, NAMES(power)},
    [POWER_EFFECT_PLACE] = {ON_GROUND, .lasts = true, NAMES(prop)},
    [POWER_EFFECT_CLEAR] = {ON_GROUND, NAMES(group)},
    [POWER_EFFECT_LOCK] = {ON_GROUND, .lasts = true, NAMES(prop)},
    [POWER_EFFECT_CREATE] = {ON_SELF, NAMES(item)},
    [POWER_EFFECT_SUMMON] = {ON_SELF, .lasts = true, NAMES(species)},
    [POWER_EFFECT_ASSEMBLE] = {ON_SELF, .lasts = true, NAMES(species)},
    [POWER_EFFECT_LEAN] = {ON_SELF, .lasts = true, NAMES(prop)},
    [POWER_EFFECT_PLANT] = {ON_SELF, NAMES(prop)},
    [POWER_EFFECT_LEAP] = {ON_SELF},
    [POWER_EFFECT_MARK] = {ON_SELF, .on_rune = true},
    [POWER_EFFECT_RECALL] = {ON_SELF, .on_rune = true},
    [POWER_EFFECT_GATE] = {ON_SELF, .lasts = true, .on_rune = true, NAMES(prop)},
    [POWER_EFFECT_PASS] = {ON_TARGET},
};

static bool check_effect(const void *record, Error *err)
{
    const PowerEffectDef *effect = record;
    const char *kind = EFFECT_KINDS[effect->kind];
    unsigned on = DEMANDS[effect->kind].on ? DEMANDS[effect->kind].on : ON_BODY;
    const char *key_name = DEMANDS[effect->kind].key_name;
    bool lasts = effect->ms.max > 0 || effect->ms.per_skill > 0 || effect->ms.per_aid > 0;
    if (key_name && !((const char *)record)[DEMANDS[effect->kind].key_offset])
        return error_set(err, "a %s effect needs %s", kind, key_name);
    if (DEMANDS[effect->kind].lasts && !lasts)
        return error_set(err, "a %s effect needs ms", kind);
    if (on & 1U << effect->on)
        return true;
    if (on == ON_BODY)
        return error_set(err, "%s works on a body, not on the ground", kind);
    return error_set(err, "%s needs on = \"%s\"", kind,
                     on == ON_SELF     ? "self"
                     : on == ON_GROUND ? "ground"
                                       : "target");
}

static const SchemaField EFFECT_FIELDS[] = {
    {FIELD_CHOICE(PowerEffectDef, kind, EFFECT_KINDS)},
    {FIELD_CHOICE(PowerEffectDef, on, EFFECT_ONS), .optional = true},
    {FIELD_INT(PowerEffectDef, percent, 1, 100), .optional = true, .fallback = 100},
    {FIELD_INT(PowerEffectDef, from_skill, 0, 2 * MAX_SKILL), .optional = true},
    {FIELD_INT(PowerEffectDef, resisted, 0, 100), .optional = true, .fallback = 100},
    {FIELD_GROUP(PowerEffectDef, amount, &AMOUNT), .optional = true},
    {FIELD_GROUP(PowerEffectDef, ms, &TIME), .optional = true},
    {FIELD_CHOICE(PowerEffectDef, channel, damage_channel_keys), .optional = true},
    {FIELD_INT(PowerEffectDef, weapon_percent, 0, 1000), .optional = true},
    {FIELD_INT(PowerEffectDef, hits_percent, 0, 100), .optional = true},
    {FIELD_INT(PowerEffectDef, spread_percent, 0, 1000), .optional = true},
    {FIELD_INT(PowerEffectDef, per_rank, 0, 100), .optional = true},
    {FIELD_BOOL(PowerEffectDef, shared)},
    {FIELD_BOOL(PowerEffectDef, returned)},
    {FIELD_KEY(PowerEffectDef, status), .optional = true, .refers_to = SECTION_STATUSES},
    {FIELD_KEY(PowerEffectDef, group), .optional = true},
    {FIELD_KEY(PowerEffectDef, prop), .optional = true, .refers_to = SECTION_PROPS},
    {FIELD_KEY(PowerEffectDef, power), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_KEY(PowerEffectDef, item), .optional = true, .refers_to = SECTION_ITEMS},
    {FIELD_KEY(PowerEffectDef, species), .optional = true, .refers_to = SECTION_SPECIES},
};
static const Schema EFFECT = {SCHEMA_OF(PowerEffectDef, "effect", EFFECT_FIELDS),
                              .check = check_effect};

static const SchemaField REAGENT_FIELDS[] = {
    {FIELD_KEY(ReagentDef, item), .refers_to = SECTION_ITEMS},
    {FIELD_INT(ReagentDef, amount, 1, 1000), .optional = true, .fallback = 1},
};
static const Schema REAGENT = {SCHEMA_OF(ReagentDef, "reagent", REAGENT_FIELDS)};

static const SchemaField AID_FIELDS[] = {
    {FIELD_KEY(AidDef, skill), .refers_to = SECTION_SKILLS},
};
static const Schema AID = {SCHEMA_OF(AidDef, "aid", AID_FIELDS)};

static bool check_power(const void *record, Error *err)
{
    const PowerDef *power = record;
    bool points = power->shape == SHAPE_CONE || power->shape == SHAPE_LINE ||
                  power->shape == SHAPE_PROJECTILE;
    if (power->effects_count == 0)
        return error_set(err, "it needs an effect");
    if (power->skill_min > power->skill_max)
        return error_set(err, "skill_min is more than skill_max");
    if (power->range + power->radius > MAX_RANGE)
        return error_set(err, "range and radius add up to more than %d", MAX_RANGE);
    if (points && power->aim != AIM_BODY && power->aim != AIM_GROUND)
        return error_set(err, "a %s is aimed at a body or the ground", SHAPES[power->shape]);
    if (power->shape == SHAPE_PROJECTILE && !power->speed)
        return error_set(err, "a projectile needs a speed");
    if ((power->shape == SHAPE_CONE) != (power->half_angle > 0))
        return error_set(err, "a cone and half_angle go together");
    if (power->last_stand && !power->barred_by[0])
        return error_set(err, "a last stand needs barred_by, or nothing could kill its user");
    for (const PowerEffectDef *effect = power->effects;
         effect < power->effects + power->effects_count; effect++)
        if (DEMANDS[effect->kind].on_rune && power->aim != AIM_ITEM)
            return error_set(err, "%s needs aim = \"item\"", EFFECT_KINDS[effect->kind]);
    return true;
}

static const SchemaField POWER_FIELDS[] = {
    {FIELD_KEY(PowerDef, key)},
    {FIELD_NAME(PowerDef, name)},
    {FIELD_NAME(PowerDef, text), .optional = true},
    {FIELD_CHOICE(PowerDef, kind, KINDS), .optional = true},
    {FIELD_NAME(PowerDef, words), .optional = true},
    {FIELD_INT(PowerDef, page, 0, POWER_MAX_PAGE), .optional = true},
    {FIELD_KEY(PowerDef, school), .optional = true, .refers_to = SECTION_SCHOOLS},
    {FIELD_INT(PowerDef, tier, 0, MAX_SKILL / 10), .optional = true},
    {FIELD_INT(PowerDef, circle, 0, 8), .optional = true},
    {FIELD_KEY(PowerDef, look), .optional = true},
    {FIELD_KEY(PowerDef, skill), .optional = true, .refers_to = SECTION_SKILLS},
    {FIELD_INT(PowerDef, skill_min, -MAX_SKILL, MAX_SKILL), .optional = true},
    {FIELD_INT(PowerDef, skill_max, -MAX_SKILL, MAX_SKILL), .optional = true},
    {FIELD_LIST(PowerDef, aids, &AID), .optional = true},
    {FIELD_INT(PowerDef, mana, 0, 1000), .optional = true},
    {FIELD_INT(PowerDef, stamina, 0, 1000), .optional = true},
    {FIELD_LIST(PowerDef, reagents, &REAGENT), .optional = true},
    {FIELD_CHOICE(PowerDef, needs, NEEDS), .optional = true},
    {FIELD_KEY(PowerDef, barred_by), .optional = true, .refers_to = SECTION_STATUSES},
    {FIELD_INT(PowerDef, last_stand, 0, 100), .optional = true},
    {FIELD_INT(PowerDef, windup_ap, 0, MAX_AP), .optional = true},
    {FIELD_INT(PowerDef, recovery_ap, 0, MAX_AP), .optional = true},
    {FIELD_INT(PowerDef, cooldown_ms, 0, MAX_MS), .optional = true},
    {FIELD_BOOL(PowerDef, telegraphed)},
    {FIELD_CHOICE(PowerDef, aim, AIMS), .optional = true},
    {FIELD_CHOICE(PowerDef, shape, SHAPES), .optional = true},
    {FIELD_CHOICE(PowerDef, affects, AFFECTS), .optional = true},
    {FIELD_BOOL(PowerDef, helpful)},
    {FIELD_BOOL(PowerDef, on_dead)},
    {FIELD_BOOL(PowerDef, through_walls)},
    {FIELD_BOOL(PowerDef, lobbed)},
    {FIELD_INT(PowerDef, range, 0, MAX_RANGE), .optional = true},
    {FIELD_INT(PowerDef, radius, 0, MAX_RADIUS), .optional = true},
    {FIELD_INT(PowerDef, half_angle, 0, 90), .optional = true},
    {FIELD_INT(PowerDef, speed, 0, 100), .optional = true},
    {FIELD_INT(PowerDef, delay_ms, 0, 20000), .optional = true},
    {FIELD_BOOL(PowerDef, can_miss)},
    {FIELD_INT(PowerDef, threat, 0, 1000), .optional = true, .fallback = 100},
    {FIELD_LIST(PowerDef, effects, &EFFECT)},
};
const Schema power_schema = {SCHEMA_OF(PowerDef, "power", POWER_FIELDS), .check = check_power};

static const SchemaField HARM_FIELDS[] = {
    {FIELD_CHOICE(HarmDef, channel, damage_channel_keys), .optional = true},
    {FIELD_INT(HarmDef, permille, 0, 1000), .optional = true},
    {FIELD_INT(HarmDef, min, 0, MAX_DAMAGE), .optional = true},
    {FIELD_INT(HarmDef, max, 0, MAX_DAMAGE), .optional = true},
};
static const Schema HARM = {SCHEMA_OF(HarmDef, "harm", HARM_FIELDS)};

static bool check_status(const void *record, Error *err)
{
    const StatusDef *status = record;
    if ((status->tick != TICK_NOTHING) != (status->tick_ms > 0))
        return error_set(err, "tick and tick_ms go together");
    if ((status->tick == TICK_PULSES) != (status->pulse[0] != '\0'))
        return error_set(err, "tick = \"pulses\" and pulse go together");
    if (status->harm.permille && (status->harm.max == 0 || status->harm.min > status->harm.max))
        return error_set(err, "harm: permille needs a max that is no less than min");
    return true;
}

static const SchemaField STATUS_FIELDS[] = {
    {FIELD_KEY(StatusDef, key)},
    {FIELD_NAME(StatusDef, name)},
    {FIELD_NAME(StatusDef, text), .optional = true},
    {FIELD_KEY(StatusDef, look), .optional = true},
    {FIELD_BOOL(StatusDef, harmful)},
    {FIELD_INT(StatusDef, elite, 0, 100), .optional = true},
    {FIELD_KEY(StatusDef, group), .optional = true},
    {FIELD_INT(StatusDef, rank, 0, 100), .optional = true},
    {FIELD_GROUP(StatusDef, bonus, &stats_schema), .optional = true},
    {FIELD_GROUP(StatusDef, each, &stats_schema), .optional = true},
    {FIELD_LIST(StatusDef, skills, &skill_bonus_schema), .optional = true},
    {FIELD_INT(StatusDef, slow, 0, 90), .optional = true},
    {FIELD_CHOICE(StatusDef, absorbs, ABSORBS), .optional = true},
    {FIELD_BOOL(StatusDef, stuns)},
    {FIELD_BOOL(StatusDef, roots)},
    {FIELD_BOOL(StatusDef, silences)},
    {FIELD_BOOL(StatusDef, hides)},
    {FIELD_BOOL(StatusDef, ends_on_harm)},
    {FIELD_BOOL(StatusDef, ends_on_act)},
    {FIELD_BOOL(StatusDef, lasts_fight)},
    {FIELD_BOOL(StatusDef, undying)},
    {FIELD_BOOL(StatusDef, reflects)},
    {FIELD_INT(StatusDef, reach, 0, MAX_MORE_REACH), .optional = true},
    {FIELD_INT(StatusDef, light, 0, 100), .optional = true},
    {FIELD_NAME(StatusDef, alias), .optional = true},
    {FIELD_KEY(StatusDef, form), .optional = true, .refers_to = SECTION_SPECIES},
    {FIELD_CHOICE(StatusDef, tick, TICKS), .optional = true},
    {FIELD_INT(StatusDef, tick_ms, 0, 600000), .optional = true},
    {FIELD_GROUP(StatusDef, harm, &HARM), .optional = true},
    {FIELD_KEY(StatusDef, pulse), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_KEY(StatusDef, rider), .optional = true, .refers_to = SECTION_POWERS},
    {FIELD_KEY(StatusDef, on_death), .optional = true, .refers_to = SECTION_POWERS},
};
const Schema status_schema = {SCHEMA_OF(StatusDef, "status", STATUS_FIELDS), .check = check_status};
