#include "rules/combat/orders.h"

#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/damage.h"
#include "rules/combat/door.h"
#include "rules/combat/strike.h"
#include "rules/combat/timeline.h"
#include "rules/law/law.h"
#include "rules/movement.h"
#include "rules/powers/casting.h"

enum {
    PARRY_INTERVAL_MS = 1000 // so that tapping without end is no guard
};

static Outcome check_attack(const Arena *arena, const Body *body, const Order *order)
{
    Sighting target;
    if (!sighting_find_visible(arena, body, order->target, &target))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (target.id == body->id)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "You cannot attack yourself."};
    if (target.dead)
        return (Outcome){PROTO_ERROR_BAD_STATE, DAMAGE_ALREADY_DEAD};
    Outcome lawful = law_check(arena, body, &target);
    return lawful.error ? lawful : attack_check_ammunition(body);
}

static Outcome check_stance(const Arena *arena, const Body *body, OrderKind kind)
{
    const Fighter *fighter = &body->fighter;
    if (fighter->release_at)
        return (Outcome){PROTO_ERROR_NOT_READY, "Your hands are busy."};
    if (fighter->stamina < (kind == ORDER_PARRY ? arena->ruleset->parry_stamina : 1))
        return (Outcome){PROTO_ERROR_NO_STAMINA};
    if (kind == ORDER_PARRY && fighter->parried_at &&
        arena->now < fighter->parried_at + PARRY_INTERVAL_MS)
        return (Outcome){PROTO_ERROR_NOT_READY};
    return (Outcome){0};
}

Outcome order_check(const Arena *arena, const Body *body, const Order *order)
{
    bool takes_effort = order->kind >= ORDER_POWER && order->kind <= ORDER_PARRY &&
                        order->kind != ORDER_LOWER_GUARD;
    if (body_is_dead(body) && order->kind != ORDER_HOLD && order->kind != ORDER_END_HOLD)
        return (Outcome){PROTO_ERROR_DEAD};
    if (takes_effort && fighter_has(body, CONDITION_STUNNED))
        return (Outcome){PROTO_ERROR_NOT_READY, TIMELINE_HELD_FAST};
    switch (order->kind) {
    case ORDER_ATTACK:
        return check_attack(arena, body, order);
    case ORDER_STRIKE:
        return strike_check(arena, body, &order->at);
    case ORDER_POWER:
        return casting_check(arena, body, order);
    case ORDER_DOOR:
        return door_check(arena, body, &order->at);
    case ORDER_MEDITATE:
        return body->fighter.mana < body->fighter.max_mana
                   ? (Outcome){0}
                   : (Outcome){PROTO_ERROR_BAD_STATE, "Your mind is already clear."};
    case ORDER_GUARD:
    case ORDER_PARRY:
        return check_stance(arena, body, order->kind);
    default:
        return (Outcome){0};
    }
}

// Steps that wait are kept: the client has already shown them.
static void begin_pursuit(Arena *arena, Body *body, const Order *order)
{
    // A mind may repeat itself every turn, and must not lose its route by that.
    if (!body->pursuing || order->kind == ORDER_STRIKE || body->target != order->target) {
        body_forget_target(body);
        body_clear_route(body);
    }
    body->pursuing = true;
    body->target = order->kind == ORDER_ATTACK ? order->target : 0;
    body->target_seen_at = arena->now;
    if (order->kind == ORDER_STRIKE)
        body->struck = order->at;
    body->fighter.next = (Order){0};
    body->fighter.holding = false;
    fighter_set_stance(&body->fighter, STANCE_NONE);
}

static void begin_parry(Arena *arena, Body *body)
{
    body->fighter.parried_at = arena->now;
    body->fighter.parry_until = arena->now + arena->ruleset->parry_ms;
    arena_emit(arena, (ProtoEvent){PROTO_EVENT_PARRY, body->id, .ms = arena->ruleset->parry_ms});
}

Outcome order_give(Arena *arena, Body *body, Order order)
{
    Outcome outcome = order_check(arena, body, &order);
    if (outcome.error)
        return outcome;
    Fighter *fighter = &body->fighter;
    fighter->unshown = true;
    switch (order.kind) {
    case ORDER_ATTACK:
    case ORDER_STRIKE:
        begin_pursuit(arena, body, &order);
        break;
    case ORDER_GUARD:
        fighter->stance = STANCE_GUARD;
        break;
    case ORDER_LOWER_GUARD:
        if (fighter->stance == STANCE_GUARD)
            fighter->stance = STANCE_NONE;
        break;
    case ORDER_PARRY:
        begin_parry(arena, body);
        break;
    case ORDER_HOLD:
    case ORDER_END_HOLD:
        fighter->holding = order.kind == ORDER_HOLD;
        break;
    default:
        fighter->next = order;
        break;
    }
    return outcome;
}

bool order_take_next(Arena *arena, Body *body)
{
    Fighter *fighter = &body->fighter;
    if (!fighter->next.kind)
        return false;
    Order order = fighter->next;
    fighter->next = (Order){0};
    fighter->unshown = true;

    // The world has moved on while it waited.
    Outcome outcome = order_check(arena, body, &order);
    if (outcome.error) {
        arena_notify_refusal(arena, body, outcome);
        return false;
    }
    body_clear_route(body);
    if (order.kind == ORDER_POWER) {
        casting_begin(arena, body, &order);
    } else if (order.kind == ORDER_DOOR) {
        door_work(arena, body, &order.at);
    } else {
        body_forget_target(body);
        fighter->stance = STANCE_MEDITATE;
    }
    return true;
}

static Pursuit approach(Arena *arena, Body *body, PathRequest request)
{
    if (!body->pursuing || fighter_has(body, CONDITION_ROOTED))
        return PURSUIT_WAITING;
    PlanOutcome plan = movement_approach(arena, body, request);
    return plan == PLAN_FOUND    ? PURSUIT_CLOSING
           : plan == PLAN_FAILED ? PURSUIT_STUCK
                                 : PURSUIT_WAITING;
}

static Pursuit pursue_static(Arena *arena, Body *body)
{
    const Static *fixture = strike_find(arena, &body->struck);
    if (!fixture) {
        body_forget_target(body);
        return PURSUIT_NONE;
    }
    if (attack_try_static(arena, body, fixture))
        return PURSUIT_SWUNG;
    return approach(
        arena, body,
        (PathRequest){.goal = fixture->place, .arrival = PATH_ARRIVE_AT_STATIC, .target = fixture});
}

Pursuit order_pursue(Arena *arena, Body *body)
{
    if ((!body->target && !body->struck.key[0]) || body->fighter.holding || body->fighter.stance)
        return PURSUIT_NONE;
    Outcome armed = attack_check_ammunition(body);
    if (armed.error) {
        if (body->pursuing)
            arena_notify_refusal(arena, body, armed);
        body_forget_target(body);
        return PURSUIT_NONE;
    }
    if (!body->target)
        return pursue_static(arena, body);
    Sighting target;
    if (!attack_find_target(arena, body, &target))
        return body->target ? PURSUIT_WAITING : PURSUIT_NONE;
    // Nobody gives itself away by hitting back unbidden.
    bool lies_low = fighter_has(body, CONDITION_HIDDEN) && !body->pursuing;
    if (!lies_low && attack_try(arena, body, &target))
        return PURSUIT_SWUNG;
    return approach(arena, body, attack_approach_request(arena, body, target.place));
}
