#include "rules/creatures/roaming.h"

#include "rules/arena_state.h"
#include "rules/movement.h"

enum {
    PAUSE_MIN_MS = 2000,
    PAUSE_MAX_MS = 9000,
    STROLL_MAX_STEPS = 4,
    PATROL_LEG_MS = 40000,
    PATROL_RETRY_MS = 1000,
};

// Shard time says which waypoint is next, so a band keeps together with no leader to follow.
static bool find_waypoint(const Arena *arena, const Creature *creature, Place *waypoint)
{
    const Region *home =
        creature->round ? world_map_find(arena->desc.map, creature->home_region) : NULL;
    if (!home || (size_t)creature->round > home->spawns.count)
        return false;
    const Spawn *spawn = &home->spawns.items[creature->round - 1];
    int64_t leg = (arena->now + creature->band % PATROL_LEG_MS) / PATROL_LEG_MS;
    int32_t index = (int32_t)(leg % (spawn->waypoint_count + 1));
    *waypoint = index ? spawn->waypoints[index - 1] : spawn->place;
    return true;
}

static bool patrol(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    Place waypoint;
    if (!find_waypoint(arena, creature, &waypoint) ||
        place_distance(body->place, waypoint) <= creature->roam_radius + 1)
        return false;
    PathRequest request = {.goal = waypoint, .range = creature->roam_radius};
    PlanOutcome plan = movement_plan(arena, body, request);
    if (plan != PLAN_FAILED)
        creature->mood_until = arena->now + PATROL_RETRY_MS;
    return plan != PLAN_FAILED;
}

// A few steps in a straight line need no search; whatever is in the way just ends the stroll.
static void stroll(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    creature->mood_until = arena->now + rng_range(&arena->rng, PAUSE_MIN_MS, PAUSE_MAX_MS);
    body_clear_route(body);
    Direction direction = (Direction)rng_range(&arena->rng, 0, DIRECTION_COUNT - 1);
    if (place_distance(body->place, creature->home) >= creature->roam_radius)
        direction = direction_between(body->place, creature->home);
    int32_t steps = rng_range(&arena->rng, 1, STROLL_MAX_STEPS);
    for (int32_t i = 0; i < steps; i++)
        body->route.steps[body->route.count++] = (uint8_t)direction;
}

void roaming_turn(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    if (movement_follow_route(arena, body)) {
        // A patrol's leash goes with it, as far as its home can keep it in view.
        if (creature->round && region_id_of(body->place) == creature->home_region)
            creature->home = body->place;
    } else if (arena->now >= creature->mood_until && !patrol(arena, body)) {
        stroll(arena, body);
    }
}
