#include "rules/powers/aim.h"

#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/damage.h"
#include "rules/combat/shot.h"
#include "rules/law/law.h"
#include "rules/powers/voyage.h"

static Outcome aim_at_body(const Arena *arena, const Body *body, const PowerDef *power, Id id,
                           Aim *aim)
{
    Sighting target;
    if (!sighting_find_visible(arena, body, id, &target))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (target.dead != power->on_dead)
        return (Outcome){PROTO_ERROR_BAD_STATE,
                         target.dead ? DAMAGE_ALREADY_DEAD : "That is not dead."};
    if (power->aim == AIM_BODY && !power->helpful && id == body->id)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "You cannot attack yourself."};
    Outcome lawful = law_check(arena, body, &target);
    if (!power->helpful && lawful.error)
        return lawful;
    *aim = (Aim){.target = power->aim == AIM_BODY || power->speed ? id : 0, .place = target.place};
    return (Outcome){0};
}

static Outcome check_line(const Arena *arena, const Body *body, const PowerDef *power, Place to,
                          int32_t slack)
{
    int32_t distance = place_distance(body->place, to);
    int32_t range = formula_range(power, body->fighter.attack) + slack;
    if (distance > PROTO_VIEW_MAX || MIN(to.level, 0) != MIN(body->place.level, 0))
        return (Outcome){PROTO_ERROR_TOO_FAR};
    // These need only a direction.
    if (power->shape == SHAPE_CONE || power->shape == SHAPE_LINE)
        return (Outcome){0};
    if (distance > range)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    if (power->lobbed)
        return (Outcome){0};
    bool reaches = power->needs == NEEDS_MELEE ? attack_carries(arena, body->place, to, range)
                                               : shot_has_line(arena, body->place, to);
    return (Outcome){reaches ? PROTO_OK : PROTO_ERROR_NO_SIGHT};
}

Outcome aim_resolve(const Arena *arena, const Body *body, const Order *order, int32_t slack,
                    Aim *aim)
{
    const PowerDef *power = order->power;
    *aim = (Aim){.target = body->id, .place = body->place};
    if (power->aim == AIM_SELF)
        return (Outcome){0};
    if (power->aim == AIM_ITEM) {
        aim->item = order->target;
        if (body->player && !order->target)
            return voyage_choose_rune(body, power, &aim->item);
        if (!body->player || !holdings_find(&body->player->character.holdings, order->target))
            return (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
        return (Outcome){0};
    }

    bool takes_a_tile = power->aim == AIM_GROUND || power->shape != SHAPE_TARGET;
    if (order->placed && !order->target && takes_a_tile) {
        *aim = (Aim){.place = order->at.place};
    } else {
        Id id = order->target ? order->target : power->helpful ? body->id : body->target;
        if (!id)
            return (Outcome){PROTO_ERROR_BAD_FIELD, "That needs a target."};
        Outcome outcome = aim_at_body(arena, body, power, id, aim);
        if (outcome.error)
            return outcome;
    }
    bool points = power->shape == SHAPE_CONE || power->shape == SHAPE_LINE;
    if (points && place_distance(body->place, aim->place) == 0)
        aim->place = place_toward(body->place, body->facing);
    aim->place.x = MAX(aim->place.x, 0);
    aim->place.y = MAX(aim->place.y, 0);
    return check_line(arena, body, power, aim->place, slack);
}
