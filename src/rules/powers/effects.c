#include "rules/powers/effects.h"

#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/combat/status.h"
#include "rules/law/law.h"
#include "rules/powers/basics.h"
#include "rules/powers/summons.h"
#include "rules/powers/voyage.h"
#include "rules/powers/wards.h"
#include "rules/progress/skill.h"
#include "rules/siege/standard.h"
#include "rules/siege/works.h"

static const EffectRule rules[POWER_EFFECT_COUNT] = {
    [POWER_EFFECT_DAMAGE] = {basics_damage},
    [POWER_EFFECT_HEAL] = {basics_heal},
    [POWER_EFFECT_MANA] = {basics_mana},
    [POWER_EFFECT_STAMINA] = {basics_stamina},
    [POWER_EFFECT_STATUS] = {basics_status},
    [POWER_EFFECT_CURE] = {basics_cure},
    [POWER_EFFECT_STAGGER] = {basics_stagger},
    [POWER_EFFECT_PUSH] = {basics_push},
    [POWER_EFFECT_THREAT] = {basics_threat},
    [POWER_EFFECT_SHATTER] = {basics_shatter},
    [POWER_EFFECT_BURST] = {basics_burst},
    [POWER_EFFECT_PLACE] = {basics_place, basics_check_place},
    [POWER_EFFECT_CLEAR] = {wards_clear, wards_check_clear},
    [POWER_EFFECT_LOCK] = {wards_lock, wards_check_locking},
    [POWER_EFFECT_CREATE] = {basics_create, basics_check_create},
    [POWER_EFFECT_SUMMON] = {summons_call, summons_check},
    [POWER_EFFECT_ASSEMBLE] = {engines_unpack, engines_check_unpacking},
    [POWER_EFFECT_LEAN] = {works_lean, works_check_leaning},
    [POWER_EFFECT_PLANT] = {standard_plant, standard_check_planting},
    [POWER_EFFECT_DISPEL] = {summons_dispel},
    [POWER_EFFECT_REVIVE] = {basics_revive},
    [POWER_EFFECT_LEAP] = {voyage_leap, voyage_check_leap},
    [POWER_EFFECT_MARK] = {voyage_mark, voyage_check_mark},
    [POWER_EFFECT_RECALL] = {voyage_recall, voyage_check_recall},
    [POWER_EFFECT_GATE] = {voyage_gate, voyage_check_gate},
    [POWER_EFFECT_PASS] = {voyage_pass},
};

int32_t landing_roll_plus(const Landing *landing, const PowerEffectDef *effect,
                          const AmountDef *amount, int64_t more)
{
    const Source *source = &landing->cast->source;
    int64_t value =
        more + rng_range(&landing->arena->rng, amount->min, amount->max) +
        ((int64_t)amount->per_skill * source->skill + (int64_t)amount->per_aid * source->insight) /
            1000;
    if (amount->own_percent)
        value = MAX(value, (int64_t)source->max_hits * amount->own_percent / 100);
    value = amount->cap ? MIN(value, amount->cap) : value;
    value = landing->resisted ? value * effect->resisted / 100 : value;
    return (int32_t)MIN(MAX(value, -INT32_MAX / 2), INT32_MAX / 2);
}

int32_t landing_roll(const Landing *landing, const PowerEffectDef *effect, const AmountDef *amount)
{
    return landing_roll_plus(landing, effect, amount, 0);
}

const PowerEffectDef *effects_find(const PowerDef *power, PowerEffectKind kind)
{
    for (int32_t i = 0; i < power->effects_count; i++)
        if (power->effects[i].kind == kind)
            return &power->effects[i];
    return NULL;
}

bool effects_any_on(const PowerDef *power, PowerEffectOn on)
{
    for (int32_t i = 0; i < power->effects_count; i++)
        if (power->effects[i].on == on)
            return true;
    return false;
}

Outcome effects_check(const Arena *arena, const Body *user, const PowerDef *power, const Aim *aim)
{
    Outcome outcome = {0};
    for (int32_t i = 0; !outcome.error && i < power->effects_count; i++)
        if (rules[power->effects[i].kind].check)
            outcome =
                rules[power->effects[i].kind].check(arena, user, power, &power->effects[i], aim);
    return outcome;
}

static void apply_all(const Landing *landing, PowerEffectOn on)
{
    const PowerDef *power = landing->cast->power;
    int32_t skill = landing->cast->source.skill + landing->cast->source.insight;
    for (int32_t i = 0; i < power->effects_count; i++) {
        const PowerEffectDef *effect = &power->effects[i];
        if (landing->body && body_is_dead(landing->body) && !power->on_dead)
            return;
        if (effect->on == on && skill >= effect->from_skill &&
            !(landing->resisted && effect->resisted == 0) &&
            (effect->percent == 100 || rng_chance(&landing->arena->rng, effect->percent, 100)))
            rules[effect->kind].apply(landing, effect);
    }
}

void effects_on_self(Arena *arena, Body *user, const Effect *cast)
{
    apply_all(&(Landing){arena, cast, user, 1}, POWER_ON_SELF);
}

void effects_on_ground(Arena *arena, const Effect *burst)
{
    apply_all(&(Landing){arena, burst, NULL, burst->amount}, POWER_ON_GROUND);
}

// One roll of Resisting Spells serves all of a power's effects.
static bool resists(Arena *arena, Body *target, const Effect *effect)
{
    const PowerDef *power = effect->power;
    bool resistible = false;
    for (int32_t i = 0; i < power->effects_count; i++)
        resistible |= power->effects[i].resisted < 100;
    if (!resistible)
        return false;
    int32_t skill = fighter_skill(target, "resisting_spells");
    int32_t against = skill - (effect->source.skill - 200) / 5 - 50 * power->circle;
    int32_t chance = MAX(skill / 5, against) / 2;
    bool resisted = rng_chance(&arena->rng, chance, 1000);
    skill_learn_from(arena, target, "resisting_spells", chance, resisted);
    return resisted;
}

// A spell that was aimed at the target alone goes back to its caster, once.
static bool reflects(Arena *arena, Body *target, const Effect *effect)
{
    const PowerDef *power = effect->power;
    if (power->kind != POWER_SPELL || power->shape != SHAPE_TARGET || effect->links)
        return false;
    ARRAY_FOR_EACH (Status, mirror, &target->fighter.statuses) {
        if (!mirror->def->reflects)
            continue;
        target->fighter.unshown = true;
        mirror->amount -= MAX(power->circle, 1);
        if (mirror->amount <= 0)
            status_end(arena, target, mirror);
        damage_miss(arena, target, &effect->source, power->key, "reflected");
        Effect back = {EFFECT_BURST,         fighter_source(target),
                       effect->source.actor, .place = effect->source.from,
                       .power = power,       .links = 1};
        back.source.skill = effect->source.skill;
        back.source.insight = effect->source.insight;
        delivery_later(arena, &back, 0);
        return true;
    }
    return false;
}

static void land(Arena *arena, Body *target, const Effect *effect, bool riding)
{
    const PowerDef *power = effect->power;
    const Source *source = &effect->source;
    if (body_is_dead(target) != power->on_dead)
        return;
    Landing landing = {arena, effect, target, effect->amount, .riding = riding};
    if (!power->helpful && power->aim != AIM_ITEM &&
        !(power->aim == AIM_SELF && power->shape == SHAPE_TARGET && !riding)) {
        Sighting sighting = sighting_of(arena, target);
        if (!law_allows(arena, source, &sighting) ||
            (!riding &&
             (reflects(arena, target, effect) || damage_parry(arena, target, source, power->key))))
            return;
        landing.resisted = resists(arena, target, effect);
        if (landing.resisted && !riding)
            damage_miss(arena, target, source, power->key, "resisted");
        else
            damage_provoke(arena, target, source, 0);
    }
    apply_all(&landing, POWER_ON_TARGET);
}

void effects_on_target(Arena *arena, Body *target, const Effect *effect)
{
    land(arena, target, effect, effect->fixture.key[0] != '\0');
}

void effects_ride(Arena *arena, Body *target, const Source *source, const PowerDef *rider)
{
    land(arena, target,
         &(Effect){EFFECT_POWER, *source, target->id, .amount = 1, target->place, .power = rider},
         true);
}
