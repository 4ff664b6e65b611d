// One of a warband makes for the stone, fights whom it meets, and breaks what bars the way. It goes
// by its map's copy of the estate, and so does the same in any arena.
#include "rules/arena_state.h"
#include "rules/charters/warband.h"
#include "rules/combat/orders.h"
#include "rules/combat/strike.h"
#include "rules/combat/timeline.h"
#include "rules/creatures/mind.h"
#include "rules/creatures/tactics.h"
#include "rules/movement.h"
#include "rules/siege/engine.h"
#include "world/estate/laid.h"
#include "world/sight.h"

enum {
    LOOK_MS = 500,
    THINK_MS = 2000,
    SPURN_MS = 6000, // for which it heeds no foe, after one that it could not get at
    NEWS_MS = 3000,  // that its map may take to hear of the raid
    DOORS_TRIED = 3,
    CREW_GAP = 2,
};

static const Static *find_barrier(const Arena *arena, const Source *source, Place tile, Place stone,
                                  Place from)
{
    const WorldMap *map = arena->desc.map;
    const Static *best = NULL;
    int32_t least = INT32_MAX;
    for (int32_t y = tile.y - 1; y <= tile.y + 1; y++) {
        for (int32_t x = tile.x - 1; x <= tile.x + 1; x++) {
            size_t count = 0;
            for (const Static *each = world_statics_at(map, (Place){x, y}, &count); count > 0;
                 count--, each++) {
                StaticName name = strike_name(each);
                int32_t cost = 4 * (abs(x - stone.x) + abs(y - stone.y)) +
                               place_distance(from, each->place) - (each->damage ? 2 : 0);
                if (each->built && cost < least &&
                    (each->kind->traits &
                     (STATIC_BLOCKS_NORTH | STATIC_BLOCKS_WEST | STATIC_BLOCKS_TILE)) &&
                    world_can_strike(map, tile, each) &&
                    !strike_check_by(arena, source, &name).error) {
                    least = cost;
                    best = each;
                }
            }
        }
    }
    return best;
}

static const Static *static_of(const WorldMap *map, const EstatePiece *piece)
{
    size_t count = 0;
    for (const Static *each = world_statics_at(map, piece->place, &count); count > 0;
         count--, each++)
        if (each->built && (each->kind->traits & (STATIC_BLOCKS_NORTH | STATIC_BLOCKS_WEST)) &&
            world_piece_of(map, each, NULL) == piece)
            return each;
    return NULL;
}

static int32_t rank_of(const EstatePiece *piece, Place near)
{
    Place at = piece->place;
    return (place_distance(at, near) << 16) + ((at.y & 127) << 9) + ((at.x & 127) << 2) +
           (piece->way == DIRECTION_N);
}

// The standing edge on the ground that ranks next after `rank`; NULL after the last.
static const EstatePiece *next_edge(const Estate *estate, Place near, bool doors, int32_t *rank)
{
    const EstatePiece *next = NULL;
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        if (piece->state == PIECE_STANDING && piece->place.level == 0 &&
            (doors ? piece->shut : piece_def_is_wall(piece->def)) && rank_of(piece, near) > *rank &&
            (!next || rank_of(piece, near) < rank_of(next, near)))
            next = piece;
    *rank = next ? rank_of(next, near) : *rank;
    return next;
}

static const Static *find_gate(Arena *arena, const Body *body, const Source *source,
                               const Estate *estate)
{
    int32_t rank = -1;
    for (int tries = 0; tries < DOORS_TRIED; tries++) {
        const EstatePiece *door = next_edge(estate, body->place, true, &rank);
        const Static *gate = door ? static_of(arena->desc.map, door) : NULL;
        if (!gate)
            return NULL;
        StaticName name = strike_name(gate);
        PathRequest request = {body->place, gate->place, .arrival = PATH_ARRIVE_AT_STATIC,
                               .target = gate};
        if (!strike_check_by(arena, source, &name).error &&
            movement_search(arena, body, request).outcome == PATH_FOUND)
            return gate;
    }
    return NULL;
}

// What it must break next. With none, its route leads as near to the stone as it can get.
static const Static *plan_assault(Arena *arena, Body *body, const Estate *estate)
{
    Place stone = claim_stone(&estate->claim);
    // The way is judged as if nobody stood in it, or those behind would hack at walls.
    PathRequest request = {body->place,
                           stone,
                           1,
                           PATH_ARRIVE_IN_SIGHT,
                           .or_nearest = true,
                           .budget = 1000,
                           .within = movement_surroundings(arena)};
    Path path = pathfinder_find(arena->pathfinder, arena->desc.map, &request);
    arena->creature_search_budget -= path.spent;
    body->route = (Route){.count = MIN(path.count, BODY_ROUTE_MAX), .goal = stone};
    for (size_t i = 0; i < body->route.count; i++)
        body->route.steps[i] = (uint8_t)path.steps[i];
    if (path.outcome != PATH_NO_ROUTE)
        return NULL;
    Source source = fighter_source(body);
    const Static *gate = find_gate(arena, body, &source, estate);
    return gate ? gate : find_barrier(arena, &source, path.end, stone, body->place);
}

static void direct_engine(Arena *arena, Body *engine, const Estate *estate)
{
    if (engine->creature.mood == MOOD_CHASING || arena->now < engine->habit.waits_until ||
        arena->creature_search_budget <= 0)
        return;
    engine->habit.waits_until = arena->now + THINK_MS;
    const KnownPower *shot = &engine->creature.species->powers[0];
    const Static *mark = NULL;
    if (!shot->min_range) {
        mark = plan_assault(arena, engine, estate);
        body_clear_route(engine);
    } else {
        // The nearest wall that is not too close.
        int32_t rank = shot->min_range << 16;
        const EstatePiece *wall = next_edge(estate, engine->place, false, &rank);
        mark = wall ? static_of(arena->desc.map, wall) : NULL;
    }
    StaticName name = mark ? strike_name(mark) : (StaticName){0};
    // Its crew leaves an engine that has done its work.
    engine->removed = !mark;
    if (mark)
        engine_aim(arena, engine, 0, &name);
}

static bool crew(Arena *arena, Body *raider)
{
    Sighting engine;
    if (!raider->habit.ahead || !sighting_find(arena, raider->habit.ahead, &engine))
        return false;
    if (place_distance(raider->place, engine.place) > CREW_GAP)
        movement_approach(arena, raider, (PathRequest){.goal = engine.place, .range = CREW_GAP});
    return true;
}

// Those who meet in a breach take a step aside.
static void advance(Arena *arena, Body *raider)
{
    Route *route = &raider->route;
    if (route->taken == route->count)
        return;
    Direction way = route->steps[route->taken];
    if (movement_follow_route(arena, raider))
        return;
    int turn = rng_chance(&arena->rng, 1, 2) ? 1 : -1;
    if (!movement_step(arena, raider, direction_turned(way, turn)))
        movement_step(arena, raider, direction_turned(way, -turn));
    raider->habit.waits_until = MIN(raider->habit.waits_until, arena->now + LOOK_MS);
}

static void assault(Arena *arena, Body *raider, const Estate *estate)
{
    if (raider->struck.key[0] && strike_find(arena, &raider->struck)) {
        // Another may have broken through meanwhile.
        if (arena->now < raider->habit.waits_until + 2 * (int64_t)THINK_MS) {
            order_pursue(arena, raider);
            return;
        }
    } else if (arena->now < raider->habit.waits_until) {
        advance(arena, raider);
        return;
    }
    if (arena->creature_search_budget <= 0)
        return;
    body_forget_target(raider);
    raider->habit.waits_until = arena->now + THINK_MS;
    const Static *barrier = plan_assault(arena, raider, estate);
    if (barrier)
        order_give(arena, raider, (Order){ORDER_STRIKE, .at = strike_name(barrier)});
}

static void look_about(Arena *arena, Body *raider)
{
    Creature *creature = &raider->creature;
    creature->looks_at = arena->now + LOOK_MS;
    Id foe = tactics_spot(arena, raider, creature->species->aggro_range, NULL);
    if (foe) {
        body_forget_target(raider);
        mind_rouse(arena, raider, foe);
    }
}

void raider_step(Arena *arena, Body *raider)
{
    Creature *creature = &raider->creature;
    timeline_advance(arena, raider);
    const Estate *estate = world_estate(arena->desc.map, raider->habit.claim);
    if (estate && estate->claim.raided)
        raider->habit.seen_at = arena->now;
    else if (arena->now - raider->habit.seen_at >= NEWS_MS)
        raider->removed = true;
    if (raider->removed || !estate || !estate->claim.raided)
        return;
    if (body_is_engine(raider)) {
        direct_engine(arena, raider, estate);
        if (!raider->removed)
            engine_step(arena, raider);
        return;
    }
    // It has no home to go back to, and does not stand under a wall shouting at an archer.
    if (creature->mood == MOOD_RETURNING ||
        (creature->mood == MOOD_CHASING && raider->route.failures >= 2)) {
        mind_calm(arena, raider, SPURN_MS);
        raider->route.failures = 0;
    }
    creature->home = raider->place;
    if (creature->mood == MOOD_IDLE && arena->now >= creature->looks_at)
        look_about(arena, raider);
    if (creature->mood != MOOD_IDLE)
        mind_step(arena, raider);
    else if (timeline_is_ready(arena, raider) && !crew(arena, raider))
        assault(arena, raider, estate);
}
