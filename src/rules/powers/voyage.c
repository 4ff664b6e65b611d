#include "rules/powers/voyage.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/timeline.h"
#include "rules/combat/trap.h"
#include "rules/movement.h"
#include "world/step.h"

// The first tile that is one open step from a body, starting with the one that it faces.
static bool find_beside(const Arena *arena, Place place, Direction first, Place *beside)
{
    for (int turn = 0; turn < DIRECTION_COUNT; turn++)
        if (world_step(arena->desc.map, place, direction_turned(first, turn), beside))
            return true;
    return false;
}

// A leap at a body ends next to it, on the near side.
static bool find_landing(const Arena *arena, const Body *user, Id target, Place aim, Place *to)
{
    *to = aim;
    if (target && !find_beside(arena, aim, direction_between(aim, user->place), to))
        return false;
    return world_can_stand(arena->desc.map, *to) &&
           (user->player || (region_id_distance(arena->desc.region, *to) <= ARENA_OVERHANG &&
                             movement_creature_may_enter(arena, user, *to)));
}

Outcome voyage_check_leap(const Arena *arena, const Body *user, const PowerDef *power,
                          const PowerEffectDef *effect, const Aim *aim)
{
    (void)effect;
    Place to;
    if (power->kind != POWER_SPELL && fighter_has(user, CONDITION_ROOTED))
        return (Outcome){PROTO_ERROR_BLOCKED, TIMELINE_HELD_FAST};
    if (place_equal(aim->place, user->place))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "You are there already."};
    if (!find_landing(arena, user, aim->target, aim->place, &to))
        return (Outcome){PROTO_ERROR_BLOCKED, "There is no room to stand there."};
    if (arena->store_failing && region_id_distance(arena->desc.region, to) > ARENA_OVERHANG)
        return (Outcome){PROTO_ERROR_UNAVAILABLE, MOVEMENT_HALTED};
    return (Outcome){0};
}

void voyage_leap(const Landing *landing, const PowerEffectDef *effect)
{
    (void)effect;
    Arena *arena = landing->arena;
    Body *body = landing->body;
    Place to;
    if (!find_landing(arena, body, landing->cast->target, landing->cast->place, &to))
        return;
    if (region_id_distance(arena->desc.region, to) > ARENA_OVERHANG) {
        movement_jump(arena, body, to);
        return;
    }
    if (body->player)
        movement_cancel_steps(arena, body);
    body_clear_route(body);
    body->place = to;
    body->sitting = false;
    trap_spring(arena, body);
}

static const Item *rune_of(const Body *user, Id id)
{
    const Item *item = user->player ? holdings_find(&user->player->character.holdings, id) : NULL;
    if (!item || !item->def || !item->def->rune)
        return NULL;
    return holdings_is_banked(&user->player->character.holdings, item) ? NULL : item;
}

Outcome voyage_choose_rune(const Body *player, const PowerDef *power, Id *rune)
{
    bool marks = effects_find(power, POWER_EFFECT_MARK) != NULL;
    size_t count = 0;
    ARRAY_FOR_EACH (const Item, item, &player->player->character.holdings.items)
        if (item->def && item->def->rune && item->traits.marked != marks &&
            !holdings_is_banked(&player->player->character.holdings, item) && !count++)
            *rune = item->id;
    if (!count)
        return (Outcome){PROTO_ERROR_NOT_FOUND,
                         marks ? "You carry no blank rune." : "You carry no marked rune."};
    return marks || count == 1 ? (Outcome){0}
                               : (Outcome){PROTO_ERROR_BAD_FIELD, "Choose one of your runes."};
}

Outcome voyage_check_mark(const Arena *arena, const Body *user, const PowerDef *power,
                          const PowerEffectDef *effect, const Aim *aim)
{
    (void)power;
    (void)effect;
    if (!rune_of(user, aim->item))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is not a rune."};
    return (Outcome){arena->store_failing ? PROTO_ERROR_UNAVAILABLE : PROTO_OK};
}

void voyage_mark(const Landing *landing, const PowerEffectDef *effect)
{
    (void)effect;
    Body *body = landing->body;
    const Item *rune = rune_of(body, landing->cast->item);
    if (!rune)
        return;
    ItemTraits traits = rune->traits;
    traits.marked = true;
    traits.mark = body->place;
    item_set_traits(&landing->arena->out.items, &body->player->character.holdings, rune->id,
                    &traits);
}

Outcome voyage_check_recall(const Arena *arena, const Body *user, const PowerDef *power,
                            const PowerEffectDef *effect, const Aim *aim)
{
    Outcome outcome = voyage_check_mark(arena, user, power, effect, aim);
    const Item *rune = rune_of(user, aim->item);
    if (outcome.error || !rune)
        return outcome;
    if (!rune->traits.marked)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That rune is not marked."};
    if (MAX(rune->traits.mark.x, rune->traits.mark.y) >= arena->desc.world_size)
        return (Outcome){PROTO_ERROR_NO_ROUTE, "That rune leads out of the world."};
    return outcome;
}

static void depart(Arena *arena, Body *player, Place to, const Effect *arrival)
{
    movement_jump(arena, player, to);
    player->player->arrival = *arrival;
    player->player->unsaved = true;
}

void voyage_recall(const Landing *landing, const PowerEffectDef *effect)
{
    (void)effect;
    const Item *rune = rune_of(landing->body, landing->cast->item);
    if (!rune || !rune->traits.marked)
        return;
    // Within the region the spell's own burst already shows where it ends.
    bool far = region_id_of(rune->traits.mark) != landing->arena->desc.region;
    depart(landing->arena, landing->body, rune->traits.mark, far ? landing->cast : &(Effect){0});
}

Outcome voyage_check_gate(const Arena *arena, const Body *user, const PowerDef *power,
                          const PowerEffectDef *effect, const Aim *aim)
{
    Place beside;
    Outcome outcome = voyage_check_recall(arena, user, power, effect, aim);
    if (!outcome.error && !find_beside(arena, user->place, user->facing, &beside))
        return (Outcome){PROTO_ERROR_BLOCKED, "There is no room for it here."};
    return outcome;
}

static Effect opening(const Landing *landing, const PowerEffectDef *effect, Place leads_to)
{
    Effect gate = {EFFECT_PLACE, landing->cast->source,
                   .amount = landing_roll(landing, effect, &effect->ms), .place = leads_to,
                   .power = landing->cast->power};
    TEXT_COPY(gate.fixture.key, effect->prop);
    return gate;
}

void voyage_gate(const Landing *landing, const PowerEffectDef *effect)
{
    const Body *body = landing->body;
    const Item *rune = rune_of(body, landing->cast->item);
    if (!rune || !rune->traits.marked)
        return;
    Effect gate = opening(landing, effect, rune->traits.mark);
    if (find_beside(landing->arena, body->place, body->facing, &gate.fixture.place))
        delivery_now(landing->arena, &gate);
}

void voyage_pass(const Landing *landing, const PowerEffectDef *effect)
{
    Body *body = landing->body;
    const Effect *touch = landing->cast;
    // The gate's arena may have seen it there in a mirror that is out of date.
    if (!body->player || body->player->jumping || landing->arena->store_failing ||
        !touch->fixture.key[0] || place_distance(body->place, touch->fixture.place) > 1)
        return;
    Effect back = effect->prop[0] ? opening(landing, effect, touch->source.from) : (Effect){0};
    depart(landing->arena, body, touch->place, &back);
}

void voyage_arrive(Arena *arena, Body *player)
{
    Effect arrival = player->player->arrival;
    player->player->arrival = (Effect){0};
    if (arrival.kind != EFFECT_PLACE) {
        // The traveller's first word from here is a snapshot, which has no events.
        arrival.place = arrival.source.from = player->place;
        delivery_later(arena, &arrival, 2 * ARENA_TICK_MS);
    } else if (find_beside(arena, player->place, DIRECTION_N, &arrival.fixture.place)) {
        delivery_now(arena, &arrival);
    }
}

void voyage_carry(Carrier carrier, Player *player)
{
    if (carry_number(carrier, player->arrival.power != NULL, 0, 1))
        carry_effect(carrier, &player->arrival);
}
