#include "rules/powers/casting.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/status.h"
#include "rules/combat/timeline.h"
#include "rules/creatures/repertoire.h"
#include "rules/items/supplies.h"
#include "rules/powers/effects.h"
#include "rules/powers/flight.h"
#include "rules/powers/learning.h"
#include "rules/progress/skill.h"

enum {
    RELEASE_SLACK = 2,       // tiles past its range that a target may get during the wind-up
    TOOL_SKILL_BONUS = 200,  // a scroll is two circles easier
    INTERRUPTING_SHARE = 10, // harm of a tenth of full hits always spoils a spell, but for focus
};

static int32_t skill_for(const Body *body, const PowerDef *power)
{
    return power->skill[0] ? fighter_skill(body, power->skill) : body->fighter.skill;
}

int32_t casting_success_percent(const Body *body, const Order *order)
{
    int32_t skill = skill_for(body, order->power) + (order->tool ? TOOL_SKILL_BONUS : 0);
    return formula_success_percent(order->power, skill);
}

static const Item *tool_of(const Body *body, const Order *order)
{
    const Item *tool =
        body->player ? holdings_find(&body->player->character.holdings, order->tool) : NULL;
    return tool && tool->def && text_equal(tool->def->use.power, order->power->key) ? tool : NULL;
}

static Outcome check_arms(const Body *body, const PowerDef *power)
{
    const Fighter *fighter = &body->fighter;
    bool shoots = fighter->attack->missile[0];
    if (power->needs == NEEDS_MELEE && shoots)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That cannot be done with a bow."};
    if (power->needs == NEEDS_SHIELD && !fighter->has_shield && body->player)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That needs a shield."};
    if (power->needs == NEEDS_BOW)
        return shoots ? attack_check_ammunition(body)
                      : (Outcome){PROTO_ERROR_BAD_STATE, "That needs a bow."};
    return (Outcome){0};
}

const char *casting_missing_reagent(const Body *body, const PowerDef *power)
{
    for (int32_t i = 0; i < power->reagents_count; i++)
        if (!supplies_has(body, power->reagents[i].item, power->reagents[i].amount))
            return power->reagents[i].item;
    return NULL;
}

Outcome casting_check_means(const Arena *arena, const Body *body, const Order *order)
{
    const PowerDef *power = order->power;
    const Fighter *fighter = &body->fighter;
    const Item *tool = tool_of(body, order);
    if (order->tool && !tool)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
    Outcome known = tool ? (Outcome){0} : learning_check(arena, body, power);
    if (known.error)
        return known;
    if (casting_success_percent(body, order) == 0)
        return (Outcome){PROTO_ERROR_NOT_KNOWN, "That is beyond your skill."};
    if (power->kind == POWER_SPELL && fighter_has(body, CONDITION_SILENCED))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You cannot speak."};
    if (status_find(body, power->barred_by))
        return (Outcome){PROTO_ERROR_NOT_READY, "You cannot do that again yet."};
    if (power->last_stand && body->hits * 100 > fighter->max_hits * power->last_stand)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is for when you are close to death."};
    if (fighter_is_cooling(fighter, power->key, arena->now) ||
        (tool && fighter_is_cooling(fighter, tool->def->use.cooldown, arena->now)))
        return (Outcome){PROTO_ERROR_NOT_READY};
    if (fighter->mana < power->mana)
        return (Outcome){PROTO_ERROR_NO_MANA};
    if (fighter->stamina < power->stamina)
        return (Outcome){PROTO_ERROR_NO_STAMINA};
    if (!tool && casting_missing_reagent(body, power))
        return (Outcome){PROTO_ERROR_NO_REAGENTS};
    return check_arms(body, power);
}

static Outcome check(const Arena *arena, const Body *body, const Order *order, bool releasing,
                     Aim *aim)
{
    Outcome outcome = casting_check_means(arena, body, order);
    if (outcome.error)
        return outcome;
    bool by_hand = order->power->needs == NEEDS_MELEE;
    outcome = aim_resolve(arena, body, order, !releasing ? 0 : by_hand ? 1 : RELEASE_SLACK, aim);
    // A missile flies all the same at one who has reached cover, and hits that.
    if (releasing && order->power->speed && outcome.error == PROTO_ERROR_NO_SIGHT)
        outcome = (Outcome){0};
    return outcome.error ? outcome : effects_check(arena, body, order->power, aim);
}

Outcome casting_check(const Arena *arena, const Body *body, const Order *order)
{
    Aim aim;
    return check(arena, body, order, false, &aim);
}

static void announce(Arena *arena, ProtoEventType type, const Body *body, const PowerDef *power,
                     const Aim *aim, int32_t ms)
{
    ProtoEvent event = {type,
                        body->id,
                        aim->target,
                        .x = aim->place.x,
                        .y = aim->place.y,
                        .level = aim->place.level,
                        .ms = ms};
    TEXT_COPY(event.key, power->key);
    arena_emit(arena, event);
}

// Aiming harm at a foe makes it the target, but does not send anyone after it.
static void take_on(Arena *arena, Body *body, Id id)
{
    Sighting target;
    body->fight_until = arena->now + FIGHT_MS;
    if (!body->player || body->target == id || !sighting_find(arena, id, &target) ||
        !sides_are_foes(SIDE_PLAYERS, target.side))
        return;
    body_forget_target(body);
    body->target = id;
    body->target_seen_at = arena->now;
}

void casting_begin(Arena *arena, Body *body, const Order *order)
{
    const PowerDef *power = order->power;
    Fighter *fighter = &body->fighter;
    Aim aim;
    aim_resolve(arena, body, order, 0, &aim);
    if (!power->helpful)
        take_on(arena, body, aim.target);
    if (power->telegraphed && power->shape != SHAPE_TARGET && power->aim <= AIM_GROUND)
        aim.target = 0;
    fighter->casting =
        (Order){ORDER_POWER,          true, power, aim.item ? aim.item : aim.target, order->tool,
                .at.place = aim.place};

    int32_t windup_ms = formula_windup_ms(arena->ruleset, power, &fighter->stats);
    int32_t recovery_ms = formula_recovery_ms(arena->ruleset, power, &fighter->stats);
    timeline_act(arena, body, MAX(windup_ms + recovery_ms, AP_MS), aim.place);
    if (windup_ms) {
        fighter->release_at = arena->now + windup_ms;
        announce(arena, PROTO_EVENT_WINDUP, body, power, &aim, windup_ms);
    } else {
        casting_release(arena, body);
    }
}

static void fizzle(Arena *arena, const Body *body, const PowerDef *power, const char *how)
{
    ProtoEvent event = {PROTO_EVENT_FIZZLED, body->id};
    TEXT_COPY(event.key, power->key);
    TEXT_COPY(event.how, how);
    arena_emit(arena, event);
}

static void start_cooldown(Arena *arena, Body *body, const char *key, int32_t ms)
{
    if (ms <= 0)
        return;
    fighter_start_cooldown(&body->fighter, key, ms, arena->now);
    ProtoEvent event = {PROTO_EVENT_COOLDOWN, body->id, .ms = ms};
    TEXT_COPY(event.key, key);
    if (body->player)
        arena_emit(arena, event);
}

static void spend_reagents(Arena *arena, Body *body, const Order *order)
{
    for (int32_t i = 0; !order->tool && i < order->power->reagents_count; i++)
        supplies_spend(arena, body, order->power->reagents[i].item,
                       order->power->reagents[i].amount, "cast");
}

static void pay(Arena *arena, Body *body, const Order *order)
{
    const PowerDef *power = order->power;
    Fighter *fighter = &body->fighter;
    const Item *tool = tool_of(body, order);
    if (tool) {
        start_cooldown(arena, body, tool->def->use.cooldown, tool->def->use.cooldown_ms);
        item_consume(&arena->out.items, &body->player->character.holdings, tool->id, 1, "use");
    }
    if (power->needs == NEEDS_BOW)
        attack_spend_ammunition(arena, body);
    fighter->mana -= power->mana;
    fighter_spend_stamina(fighter, power->stamina, arena->now);
    start_cooldown(arena, body, power->key, formula_cooldown_ms(power, &fighter->stats));
}

static int32_t mean_of_aids(const Body *body, const PowerDef *power)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < power->aids_count; i++)
        sum += fighter_skill(body, power->aids[i].skill);
    return power->aids_count ? sum / power->aids_count
                             : fighter_skill(body, "evaluating_intelligence");
}

static Source roll_source(Arena *arena, const Body *body, const PowerDef *power)
{
    Source source = attack_roll(arena, body);
    source.skill = skill_for(body, power);
    source.insight = mean_of_aids(body, power);
    source.reach = formula_range(power, body->fighter.attack);
    return source;
}

// A power teaches its own skill only if it could fail. In a fight it also exercises what aids it.
static void learn(Arena *arena, Body *body, const Order *order, int32_t percent, bool worked)
{
    const PowerDef *power = order->power;
    if (!body->player)
        return;
    if (power->skill[0] && (percent > 0 || skill_for(body, power) >= power->skill_min))
        skill_learn_from(arena, body, power->skill, percent * 10, worked);
    if (!worked || !body_is_fighting(body, arena->now) || power->helpful)
        return;
    if (power->needs == NEEDS_MELEE || power->needs == NEEDS_BOW)
        skill_exercise(arena, body, body->fighter.attack->skill);
    else if (power->kind == POWER_SPELL)
        skill_exercise(arena, body, "evaluating_intelligence");
}

void casting_release(Arena *arena, Body *body)
{
    Order order = body->fighter.casting;
    const PowerDef *power = order.power;
    body->fighter.release_at = 0;
    body->fighter.unshown = true;
    Aim aim;
    Outcome outcome = check(arena, body, &order, true, &aim);
    if (outcome.error) {
        fizzle(arena, body, power, proto_error_code(outcome.error));
        arena_notify_refusal(arena, body, outcome);
        return;
    }
    spend_reagents(arena, body, &order);
    int32_t percent = casting_success_percent(body, &order);
    bool worked = rng_chance(&arena->rng, percent, 100);
    learn(arena, body, &order, percent, worked);
    if (!worked) {
        fizzle(arena, body, power, "skill");
        return;
    }
    pay(arena, body, &order);
    repertoire_note_use(body, power, arena->now);
    if (place_distance(body->place, aim.place) > 0)
        body->facing = direction_between(body->place, aim.place);
    announce(arena, PROTO_EVENT_CAST, body, power, &aim, power->delay_ms);
    Effect cast = {EFFECT_BURST,       roll_source(arena, body, power),
                   aim.target,         aim.item,
                   .place = aim.place, .power = power};
    if (order.tool)
        cast.source.skill = MAX(cast.source.skill, TOOL_SKILL_BONUS);
    effects_on_self(arena, body, &cast);
    flight_launch(arena, cast);
}

void casting_interrupt(Arena *arena, Body *body)
{
    Fighter *fighter = &body->fighter;
    if (!fighter->release_at)
        return;
    // The rest of the wind-up is saved, and the recovery is not.
    body->ready_at = fighter->busy_until = body->ready_at - (fighter->release_at - arena->now);
    fighter->release_at = 0;
    fighter->unshown = true;
    fizzle(arena, body, fighter->casting.power, "interrupted");
}

void casting_suffer(Arena *arena, Body *body, int32_t damage)
{
    const Fighter *fighter = &body->fighter;
    if (fighter->release_at && fighter->casting.power->kind == POWER_SPELL &&
        rng_chance(&arena->rng, damage * INTERRUPTING_SHARE, fighter->max_hits) &&
        !rng_chance(&arena->rng, fighter->stats.focus, 100))
        casting_interrupt(arena, body);
}

void casting_unleash(Arena *arena, Body *body, const PowerDef *power)
{
    casting_interrupt(arena, body);
    start_cooldown(arena, body, power->key, power->cooldown_ms);
    effects_on_self(arena, body,
                    &(Effect){EFFECT_BURST, roll_source(arena, body, power), body->id,
                              .place = body->place, .power = power});
    casting_trigger(arena, body, power);
}

void casting_trigger(Arena *arena, const Body *body, const PowerDef *power)
{
    Aim aim = {.target = body_is_dead(body) ? 0 : body->id, .place = body->place};
    if (power->delay_ms)
        announce(arena, PROTO_EVENT_CAST, body, power, &aim, power->delay_ms);
    Effect burst = {EFFECT_BURST, roll_source(arena, body, power), aim.target, .place = aim.place,
                    .power = power};
    delivery_later(arena, &burst, power->delay_ms);
}
