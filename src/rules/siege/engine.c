// An engine keeps its order in its body's own fields. Its mood is chasing while it fires, at its
// `target` or else at `struck`, and returning while it rolls to its `anchor`. It is loaded at
// `mood_until`.
#include "rules/siege/engine.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/orders.h"
#include "rules/combat/strike.h"
#include "rules/combat/timeline.h"
#include "rules/errand.h"
#include "rules/law/law.h"
#include "rules/movement.h"
#include "world/sight.h"

enum {
    THINK_MS = 500,
    ORDER_RANGE = 48,
    ATTEND_GAP = 2,
    ATTEND_LIMIT = 12, // further than this from its engine, a player has left it
};

static const KnownPower *shot_of(const Body *engine)
{
    return &engine->creature.species->powers[0];
}

static const PowerDef *power_of(const Arena *arena, const Body *engine)
{
    return catalog_power(arena->desc.catalog, shot_of(engine)->power);
}

static bool is_ram(const PowerDef *power)
{
    return power->range <= 1;
}

static bool may_crew(const Arena *arena, const Body *engine, const Sighting *hand)
{
    Id master = engine->creature.master;
    if (hand->dead || hand->id == engine->id || hand->place.level != engine->place.level ||
        place_distance(hand->place, engine->place) > ENGINE_CREW_REACH)
        return false;
    bool allied = hand->standing.camp && hand->standing.camp == engine->fighter.standing.camp;
    return master ? hand->is_player && (allied || law_are_comrades(arena, master, hand->id))
                  : hand->side == engine->fighter.side;
}

typedef struct Muster {
    const Arena *arena;
    const Body *engine;
    int32_t hands;
} Muster;

static bool count_hand(void *context, const Sighting *sighting)
{
    Muster *muster = context;
    muster->hands += may_crew(muster->arena, muster->engine, sighting);
    return muster->hands == muster->engine->creature.species->engine.crew;
}

static void halt(Body *engine)
{
    body_forget_target(engine);
    body_clear_route(engine);
    engine->creature.mood = MOOD_IDLE;
}

static Outcome check_range(const Arena *arena, const Body *engine, Place mark)
{
    const PowerDef *power = power_of(arena, engine);
    int32_t distance = place_distance(engine->place, mark);
    if (distance < shot_of(engine)->min_range)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is too close for it."};
    if (distance > (engine->creature.species->engine.rolls ? ORDER_RANGE : power->range) ||
        mark.level < 0 || (is_ram(power) && mark.level != engine->place.level))
        return (Outcome){PROTO_ERROR_TOO_FAR, "That is out of its range."};
    return (Outcome){0};
}

Outcome engine_aim(Arena *arena, Body *engine, Id target, const StaticName *at)
{
    const PowerDef *power = power_of(arena, engine);
    Sighting foe = {.place = at->place};
    if (target && (!sighting_find_visible(arena, engine, target, &foe) || foe.dead))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (target == engine->id)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "It cannot shoot at itself."};
    if (is_ram(power) && (target || !at->key[0]))
        return (Outcome){PROTO_ERROR_BAD_STATE, "A ram is for walls and gates."};
    if (power->aim == AIM_BODY && !target)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is for bodies and engines, not for walls."};
    Source source = fighter_source(engine);
    Outcome outcome = target       ? law_check(arena, engine, &foe)
                      : at->key[0] ? strike_check_by(arena, &source, at)
                                   : (Outcome){0};
    if (!outcome.error)
        outcome = check_range(arena, engine, foe.place);
    if (outcome.error)
        return outcome;
    halt(engine);
    engine->creature.mood = MOOD_CHASING;
    engine->target = target;
    engine->struck = *at;
    return outcome;
}

static void tell_crew(Arena *arena, const Body *engine, const char *text)
{
    for (size_t i = 0; i < arena->bodies.count; i++) {
        const Body *body = arena->bodies.items[i];
        if (body->player && body->player->engine == engine->id)
            arena_notify(arena, body, text);
    }
}

static void roll(Arena *arena, Body *engine, PathRequest request)
{
    if (engine->creature.species->engine.rolls &&
        movement_approach(arena, engine, request) != PLAN_FAILED)
        return;
    // Someone may only be standing in its way.
    if (engine->route.failures < 3 && engine->creature.species->engine.rolls)
        return;
    tell_crew(arena, engine, "The engine cannot get there.");
    halt(engine);
}

// A ram faces its wall even when both are on one tile.
static void face_wall(Body *engine, const Static *wall)
{
    if (place_distance(engine->place, wall->place) == 0)
        engine->facing = wall->kind->traits & STATIC_BLOCKS_WEST ? DIRECTION_W : DIRECTION_N;
}

static void loose(Arena *arena, Body *engine, Order order, int32_t hands)
{
    const EngineDef *def = &engine->creature.species->engine;
    if (!order_give(arena, engine, order).error && order_take_next(arena, engine))
        engine->creature.mood_until = arena->now + def->reload_ms * (def->crew + 1) / (hands + 1);
    else if (order.target)
        halt(engine); // it has found cover
}

static void fire(Arena *arena, Body *engine, int32_t hands)
{
    const PowerDef *power = power_of(arena, engine);
    const Static *wall = engine->target ? NULL : strike_find(arena, &engine->struck);
    Sighting mark = {.place = engine->struck.place};
    bool gone = engine->target
                    ? !sighting_find_visible(arena, engine, engine->target, &mark) || mark.dead
                    : engine->struck.key[0] && !wall;
    if (gone || (is_ram(power) && !wall) || check_range(arena, engine, mark.place).error) {
        halt(engine);
    } else if (is_ram(power) && !world_can_strike(arena->desc.map, engine->place, wall)) {
        roll(arena, engine,
             (PathRequest){.goal = mark.place, .arrival = PATH_ARRIVE_AT_STATIC, .target = wall});
    } else if (!is_ram(power) && place_distance(engine->place, mark.place) > power->range) {
        roll(arena, engine,
             (PathRequest){.goal = {mark.place.x, mark.place.y}, .range = power->range});
    } else if (arena->now >= engine->creature.mood_until) {
        if (wall)
            face_wall(engine, wall);
        bool homes = power->aim == AIM_BODY;
        loose(
            arena, engine,
            (Order){ORDER_POWER, !homes, power, homes ? engine->target : 0, .at.place = mark.place},
            hands);
    }
}

typedef struct Lookout {
    const Arena *arena;
    const Body *engine;
    Source source;
    int32_t range;
    Id nearest;
} Lookout;

static bool consider(void *context, const Sighting *sighting)
{
    Lookout *lookout = context;
    const Body *engine = lookout->engine;
    int32_t distance = place_distance(engine->place, sighting->place);
    if (distance <= lookout->range && distance >= shot_of(engine)->min_range && !sighting->dead &&
        !sighting->hidden && law_are_foes(lookout->arena, &lookout->source, sighting) &&
        world_can_see(lookout->arena->desc.map, engine->place, sighting->place)) {
        lookout->nearest = sighting->id;
        lookout->range = distance - 1;
    }
    return false;
}

static void look_for_foes(Arena *arena, Body *engine)
{
    Lookout lookout = {arena, engine, fighter_source(engine), power_of(arena, engine)->range};
    sighting_any(arena, consider, &lookout);
    if (lookout.nearest)
        engine_aim(arena, engine, lookout.nearest, &(StaticName){0});
}

void engine_step(Arena *arena, Body *engine)
{
    Creature *creature = &engine->creature;
    engine->removed = arena->now >= creature->fades_at;
    if (engine->removed || !timeline_is_ready(arena, engine) ||
        arena->now < engine->tactics.thinks_at ||
        (creature->mood == MOOD_IDLE && !creature->species->engine.at_will))
        return;
    Muster muster = {arena, engine};
    sighting_any(arena, count_hand, &muster);
    if (muster.hands && creature->mood == MOOD_CHASING)
        fire(arena, engine, muster.hands);
    else if (muster.hands && creature->mood == MOOD_IDLE)
        look_for_foes(arena, engine);
    else if (muster.hands && place_distance(engine->place, engine->tactics.anchor) > 1)
        roll(arena, engine, (PathRequest){.goal = engine->tactics.anchor, .range = 1});
    else if (muster.hands)
        halt(engine);
    if (timeline_is_ready(arena, engine))
        engine->tactics.thinks_at = arena->now + THINK_MS / 2;
}

bool engine_attend(Arena *arena, Body *player)
{
    Sighting engine;
    if (!sighting_find(arena, player->player->engine, &engine))
        return false; // it may be on its way to another node
    int32_t distance = place_distance(player->place, engine.place);
    if (distance > ATTEND_LIMIT || player->pursuing)
        player->player->engine = 0;
    return player->player->engine && distance > ATTEND_GAP &&
           movement_plan(arena, player, (PathRequest){.goal = engine.place, .range = ATTEND_GAP}) ==
               PLAN_FOUND &&
           movement_follow_route(arena, player);
}

static Outcome order_roll(Body *engine, Place goal)
{
    if (!engine->creature.species->engine.rolls)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That stays where it was built."};
    if (goal.level != 0 || place_distance(engine->place, goal) > ORDER_RANGE)
        return (Outcome){PROTO_ERROR_NO_ROUTE, "It cannot be rolled there."};
    halt(engine);
    engine->creature.mood = MOOD_RETURNING;
    engine->tactics.anchor = goal;
    return (Outcome){0};
}

static Outcome obey(Arena *arena, Body *engine, const ProtoEngine *asked)
{
    StaticName at = {{asked->x, asked->y, asked->level}};
    TEXT_COPY(at.key, asked->key);
    if (text_equal(asked->deed, "fire"))
        return engine_aim(arena, engine, asked->target, &at);
    if (text_equal(asked->deed, "roll"))
        return order_roll(engine, at.place);
    if (text_equal(asked->deed, "halt"))
        halt(engine);
    else if (!text_equal(asked->deed, "crew"))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "The deed is crew, roll, fire or halt."};
    return (Outcome){0};
}

Outcome command_engine(Arena *arena, Body *player, const ProtoCommand *command)
{
    Sighting seen, hand = sighting_of(arena, player);
    if (!sighting_find_visible(arena, player, command->engine.engine, &seen))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (seen.place.level != player->place.level ||
        place_distance(seen.place, player->place) > ENGINE_CREW_REACH)
        return (Outcome){PROTO_ERROR_TOO_FAR, "You must stand by the engine."};
    Body *engine = arena_body(arena, seen.id);
    if (!engine && !seen.is_player)
        return errand_to_body(arena, player, &seen);
    if (!engine || !body_is_engine(engine))
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is no engine."};
    if (!may_crew(arena, engine, &hand))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That engine is not your side's."};
    Outcome outcome = obey(arena, engine, &command->engine);
    if (outcome.error)
        return outcome;
    engine->route.failures = 0;
    body_forget_target(player);
    player->player->engine = engine->id;
    return outcome;
}
