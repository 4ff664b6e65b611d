#include "rules/movement.h"

#include <string.h>

#include "rules/arena_state.h"
#include "rules/combat/trap.h"
#include "rules/estate/footing.h"
#include "rules/journey.h"
#include "rules/skills/hiding.h"
#include "world/step.h"

enum {
    // A step that arrives this much late keeps the rhythm of those before it, so lag costs no
    // ground. Nothing is gained either: each step still moves the next one a whole step later.
    JITTER_ALLOWANCE_MS = 200,
    PLAYER_SEARCH_BUDGET = 8192,
    CREATURE_SEARCH_BUDGET = 1000,
    SEARCH_BACK_OFF_MS = 1000,
    BACK_OFF_DOUBLINGS = 2,
    CROWD_RADIUS = 4, // a creature plans round the bodies this near to it or to its goal
    CROWD_MAX = 32,
};

typedef struct Crowd {
    const Body *planner;
    Place goal;
    Place places[CROWD_MAX];
    size_t count;
} Crowd;

static bool is_overhanging(const Arena *arena, const Body *body, Direction direction)
{
    int32_t here = region_id_distance(arena->desc.region, body->place);
    int32_t there = region_id_distance(arena->desc.region, place_toward(body->place, direction));
    return there > ARENA_OVERHANG && there > here;
}

typedef struct TileQuery {
    Id asker;
    Place place;
} TileQuery;

static bool stands_on_tile(void *context, const Sighting *sighting)
{
    const TileQuery *query = context;
    return sighting->id != query->asker && !sighting->dead &&
           place_equal(sighting->place, query->place);
}

bool movement_creature_may_enter(const Arena *arena, const Body *creature, Place place)
{
    const WorldMap *map = arena->desc.map;
    const Keeping *keeping = &creature->creature.keeper;
    if (keeping->life != LIFE_POST && keeping->life < LIFE_GARRISON &&
        creature->creature.mood == MOOD_IDLE)
        return true;
    // One that a game master put in a town is free to move about there.
    if (world_is_guarded(map, place) && !world_is_guarded(map, creature->creature.home))
        return false;
    return !sighting_any(arena, stands_on_tile, &(TileQuery){creature->id, place});
}

static bool move(Arena *arena, Body *body, Direction direction)
{
    Place to;
    if (!world_step(arena->desc.map, body->place, direction, &to) ||
        is_overhanging(arena, body, direction) ||
        (!body->player && !movement_creature_may_enter(arena, body, to)))
        return false;
    body->place = to;
    body->sitting = false;
    trap_spring(arena, body);
    return true;
}

bool movement_step(Arena *arena, Body *body, Direction direction)
{
    if (fighter_has(body, CONDITION_ROOTED) || !move(arena, body, direction))
        return false;
    // Behind a raised guard one backs away or sidles, still facing the blows.
    if (body->fighter.stance != STANCE_GUARD) {
        body->facing = direction;
        fighter_set_stance(&body->fighter, STANCE_NONE);
    }
    bool in_rhythm = arena->now - body->ready_at <= JITTER_ALLOWANCE_MS;
    body->ready_at = (in_rhythm ? body->ready_at : arena->now) + body_step_ms(body, arena->now);
    if (fighter_has(body, CONDITION_HIDDEN))
        hiding_note_step(arena, body);
    return true;
}

bool movement_shove(Arena *arena, Body *body, Direction direction)
{
    if (!move(arena, body, direction))
        return false;
    body_clear_route(body);
    if (body->player)
        movement_cancel_steps(arena, body);
    return true;
}

bool movement_take_waiting_step(Arena *arena, Body *player)
{
    Player *state = player->player;
    if (!state->step_count)
        return false;
    WaitingStep step = state->steps[0];
    bool halted = is_overhanging(arena, player, step.direction);
    if (halted && !arena->store_failing)
        return true;
    state->step_count--;
    memmove(state->steps, state->steps + 1, state->step_count * sizeof step);

    if (movement_step(arena, player, step.direction)) {
        arena_reply(arena, player, step.seq, PROTO_OK, NULL);
        proto_reply_set_place(&ARRAY_LAST(&arena->out.replies)->reply, player->place);
    } else {
        // The steps behind it were meant to start from a tile that was never reached.
        arena_reply(arena, player, step.seq, halted ? PROTO_ERROR_UNAVAILABLE : PROTO_ERROR_BLOCKED,
                    halted ? MOVEMENT_HALTED : NULL);
        movement_cancel_steps(arena, player);
    }
    return true;
}

void movement_cancel_steps(Arena *arena, Body *player)
{
    for (size_t i = 0; i < player->player->step_count; i++)
        arena_reply(arena, player, player->player->steps[i].seq, PROTO_ERROR_CANCELLED, NULL);
    player->player->step_count = 0;
}

static bool join_crowd(void *context, const Sighting *sighting)
{
    Crowd *crowd = context;
    bool near = place_distance(sighting->place, crowd->planner->place) <= CROWD_RADIUS ||
                place_distance(sighting->place, crowd->goal) <= CROWD_RADIUS;
    if (near && !sighting->dead && sighting->id != crowd->planner->id)
        crowd->places[crowd->count++] = sighting->place;
    return crowd->count == CROWD_MAX;
}

TileBox movement_surroundings(const Arena *arena)
{
    return tile_box_grown(region_box(arena->desc.region), REGION_TILES - 1);
}

static int64_t *budget_of(Arena *arena, const Body *body)
{
    return body->player ? &arena->search_budget : &arena->creature_search_budget;
}

Path movement_search(Arena *arena, const Body *body, PathRequest request)
{
    Crowd crowd = {.planner = body, .goal = request.goal};
    request.within = movement_surroundings(arena);
    request.budget = body->player ? PLAYER_SEARCH_BUDGET : CREATURE_SEARCH_BUDGET;
    if (!body->player) {
        sighting_any(arena, join_crowd, &crowd);
        request.avoid = crowd.places;
        request.avoid_count = crowd.count;
        request.avoid_guarded = !world_is_guarded(arena->desc.map, body->creature.home);
    }
    Path path = pathfinder_find(arena->pathfinder, arena->desc.map, &request);
    *budget_of(arena, body) -= path.spent;
    return path;
}

PlanOutcome movement_plan(Arena *arena, Body *body, PathRequest request)
{
    if (*budget_of(arena, body) <= 0)
        return PLAN_POSTPONED;
    request.from = body->place;
    Path path = movement_search(arena, body, request);
    if (path.outcome != PATH_FOUND || path.count > BODY_ROUTE_MAX)
        return PLAN_FAILED;

    body->route = (Route){.count = path.count, .goal = request.goal};
    for (size_t i = 0; i < path.count; i++)
        body->route.steps[i] = (uint8_t)path.steps[i];
    return PLAN_FOUND;
}

bool movement_follow_route(Arena *arena, Body *body)
{
    Route *route = &body->route;
    if (route->taken == route->count && route->onward &&
        journey_go_on(arena, body) == PLAN_FAILED) {
        arena_notify(arena, body, proto_error_message(PROTO_ERROR_NO_ROUTE));
        body_clear_route(body);
    }
    if (route->taken == route->count)
        return false;
    Direction direction = route->steps[route->taken];
    if (body->player && is_overhanging(arena, body, direction)) {
        if (!arena->store_failing)
            return true;
        arena_notify(arena, body, MOVEMENT_HALTED);
        body->pursuing = false;
    }
    if (movement_step(arena, body, direction)) {
        route->taken++;
        return true;
    }
    body_clear_route(body);
    return false;
}

PlanOutcome movement_approach(Arena *arena, Body *body, PathRequest request)
{
    if (place_equal(body->route.goal, request.goal) && movement_follow_route(arena, body))
        return PLAN_FOUND;
    if (arena->now < body->route.replan_at)
        return PLAN_POSTPONED;
    PlanOutcome outcome = movement_plan(arena, body, request);
    if (outcome == PLAN_FOUND && !movement_follow_route(arena, body))
        outcome = PLAN_FAILED;
    if (outcome == PLAN_FAILED) {
        Route *route = &body->route;
        route->replan_at = arena->now + (SEARCH_BACK_OFF_MS << route->failures);
        route->failures = body->player ? 0 : MIN(route->failures + 1, BACK_OFF_DOUBLINGS);
    }
    return outcome;
}

void movement_jump(Arena *arena, Body *player, Place to)
{
    movement_cancel_steps(arena, player);
    body_forget_target(player);
    body_clear_route(player);
    player->player->jump = to;
    player->player->jumping = region_id_of(to) != arena->desc.region;
    if (player->player->jumping)
        return;
    movement_land(arena, player, to);
    footing_vet(arena, player, true);
}

void movement_land(Arena *arena, Body *body, Place near)
{
    body->sitting = false;
    // Where nothing is free the body stays on the spot: the step rule lets it walk out.
    if (!world_nearest_free(arena->desc.map, near, ARENA_OVERHANG, NULL, NULL, &body->place))
        body->place = near;
}
