// Rough sums of who hurts whom how fast, from the catalog and the character's own sheet.
#include "base/maths.h"
#include "bots/adventurer/mind.h"
#include "catalog/formulas.h"
#include "sdk/odds.h"

enum {
    FULL_SKILL = 1000,
    LEAST_CHANCE = 60,    // percent, for a spell to be worth its reagents
    BYSTANDER_MARGIN = 3, // tiles
    TICKS_FELT = 3,       // of a status that harms over time
};

static int64_t mean_blow(const Adventurer *bot, const AttackDef *weapon)
{
    return formula_scale_damage((weapon->damage_min + weapon->damage_max) * 500,
                                mind_stat(bot, "tactics"), mind_stat(bot, "strength"),
                                mind_stat(bot, "anatomy"));
}

static int32_t hit_percent(const Adventurer *bot, const AttackDef *weapon)
{
    return formula_hit_percent(mind_stat(bot, weapon->skill), 0, FULL_SKILL / 2, 0);
}

int64_t prowess_of_weapon(const Adventurer *bot, const AttackDef *weapon)
{
    if (weapon->ap <= 0 || (weapon->ammunition[0] && mind_count(bot, weapon->ammunition) == 0))
        return 0;
    int32_t swing_ms = formula_swing_ms(&bot->catalog->ruleset, weapon->ap, &(StatBlock){0},
                                        bot->self->max_stamina);
    return mean_blow(bot, weapon) * hit_percent(bot, weapon) * 10 / MAX(swing_ms, 1);
}

bool prowess_is_magical(const Adventurer *bot)
{
    return mind_stat(bot, "arcana") > MAX(mind_stat(bot, "might"), mind_stat(bot, "finesse"));
}

static int64_t mean_amount(const Adventurer *bot, const PowerDef *power, AmountDef amount)
{
    const AttackDef *weapon = odds_attack_of(bot->player, bot->self);
    int64_t skill = mind_stat(bot, power->skill[0] ? power->skill : weapon->skill);
    return ((int64_t)amount.min + amount.max) * 500 + amount.per_skill * skill;
}

static int64_t damage_rate(const Adventurer *bot, const PowerDef *power, const StatBlock *foe)
{
    const AttackDef *weapon = odds_attack_of(bot->player, bot->self);
    int64_t damage = 0;
    for (int32_t i = 0; i < power->effects_count; i++) {
        const PowerEffectDef *effect = &power->effects[i];
        const StatusDef *status = catalog_status(bot->catalog, effect->status);
        int64_t amount = mean_amount(bot, power, effect->amount);
        if (effect->on != POWER_ON_TARGET)
            continue;
        if (effect->kind == POWER_EFFECT_DAMAGE)
            damage += amount * formula_taken_permille(foe, effect->channel, false) / 1000 +
                      mean_blow(bot, weapon) * effect->weapon_percent / 100;
        else if (effect->kind == POWER_EFFECT_STATUS && status && status->tick == TICK_HARMS)
            damage += TICKS_FELT * MAX(amount, status->harm.min * 1000);
    }
    if (power->kind == POWER_SPELL)
        damage = damage * bot->catalog->ruleset.spell_damage_percent / 100;
    if (power->can_miss)
        damage = damage * hit_percent(bot, weapon) / 100;
    return damage * 1000 / MAX((power->windup_ap + power->recovery_ap) * AP_MS, AP_MS);
}

// The sheet's own verdict may be two seconds old, so what changes fast is checked here.
static const PowerDef *ready_power(const Adventurer *bot, const ProtoPower *told)
{
    if (!told->known || told->lacks[0] || (told->chance && told->chance < LEAST_CHANCE))
        return NULL;
    const PowerDef *power = catalog_power(bot->catalog, told->key);
    bool ready = power && !told->code[0] && power->mana <= bot->self->mana &&
                 power->stamina <= bot->self->stamina / 2 && !mind_is_cooling(bot, power->key) &&
                 !mind_shuns(bot, token_of_key(power->key));
    return ready ? power : NULL;
}

// To wound one would be a crime, and they move while a power is wound up.
static bool would_hit_a_bystander(const Adventurer *bot, const PowerDef *power, Place aim)
{
    if (power->shape == SHAPE_TARGET || power->affects != AFFECTS_EVERYONE)
        return false;
    if (power->shape != SHAPE_AROUND_SELF && power->radius > 0 &&
        place_distance(bot->place, aim) <= power->radius)
        return true;
    int32_t reach = MAX(place_distance(bot->place, aim), power->speed ? 0 : power->range) +
                    power->radius + BYSTANDER_MARGIN;
    IDMAP_FOR_EACH (const ProtoEntity, entity, &player_view(bot->player)->entities)
        if (entity->kind != PROTO_KIND_ITEM && !entity->hostile && entity != bot->self &&
            place_distance(bot->place, proto_entity_place(entity)) <= reach)
            return true;
    return false;
}

static bool can_land(const Adventurer *bot, const PowerDef *power, const ProtoEntity *foe)
{
    Place aim = proto_entity_place(foe);
    if (would_hit_a_bystander(bot, power, aim))
        return false;
    if (power->aim == AIM_SELF)
        return place_distance(bot->place, aim) <= power->radius;
    Odds odds = odds_of_power(bot->player, power, aim, foe);
    return odds.in_range && odds.clear;
}

const PowerDef *prowess_best_attack(const Adventurer *bot, const ProtoEntity *foe)
{
    StatBlock defences = odds_stats_of(bot->player, foe);
    const PowerDef *best = NULL;
    int64_t most = prowess_of_weapon(bot, odds_attack_of(bot->player, bot->self));
    ARRAY_FOR_EACH (const ProtoPower, told, &player_sheet(bot->player)->powers) {
        const PowerDef *power = ready_power(bot, told);
        if (!power || power->helpful || power->aim == AIM_ITEM)
            continue;
        int64_t rate =
            damage_rate(bot, power, &defences) * (told->chance ? told->chance : 100) / 100;
        if (rate > most && can_land(bot, power, foe)) {
            best = power;
            most = rate;
        }
    }
    return best;
}

// A status counts only if it shields against everything.
const PowerDef *prowess_best_boon(const Adventurer *bot, PowerEffectKind kind)
{
    const PowerDef *best = NULL;
    int64_t most = 0;
    ARRAY_FOR_EACH (const ProtoPower, told, &player_sheet(bot->player)->powers) {
        const PowerDef *power = ready_power(bot, told);
        if (!power || !power->helpful || power->on_dead || power->effects[0].kind != kind)
            continue;
        const StatusDef *status = catalog_status(bot->catalog, power->effects[0].status);
        int64_t amount = mean_amount(bot, power, power->effects[0].amount);
        if (amount > most && (!status || status->absorbs == ABSORBS_ALL)) {
            best = power;
            most = amount;
        }
    }
    return best;
}

int64_t prowess_cost_of_fighting(const Adventurer *bot)
{
    const AttackDef *weapon = odds_attack_of(bot->player, bot->self);
    int64_t own_rate = prowess_of_weapon(bot, weapon), their_rate = 0, their_hits = 0;
    IDMAP_FOR_EACH (const ProtoEntity, foe, &player_view(bot->player)->entities) {
        if (!battle_is_attacker(bot, foe, NULL))
            continue;
        const AttackDef *attack = odds_attack_of(bot->player, foe);
        StatBlock stats = odds_stats_of(bot->player, foe);
        their_hits += (int64_t)foe->hits * 1000 /
                      MAX(formula_taken_permille(&stats, weapon->channel, true), 1);
        // Half of their blows land.
        their_rate += (int64_t)(attack->damage_min + attack->damage_max) * 10 *
                      (100 + stats.more_damage) / MAX(attack->ap, 1);
    }
    return their_hits * their_rate / MAX(own_rate, 1);
}
