#include "rules/creatures/mind.h"

#include "base/memory.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/orders.h"
#include "rules/combat/threat.h"
#include "rules/combat/timeline.h"
#include "rules/movement.h"
#include "world/sight.h"

enum {
    LOOK_INTERVAL_MS = 500,
    PAUSE_MIN_MS = 2000,
    PAUSE_MAX_MS = 9000,
    STROLL_MAX_STEPS = 4,
    FLIGHT_MS = 3000,
    FLIGHT_INTERVAL_MS = 15000, // a hurt hunter that has run once turns and fights
    PATIENCE_MS = 8000,         // with a target that it cannot get at, or a way home that is shut
    PACK_CALL_RANGE = 12,
};

static void set_mood(Arena *arena, Body *body, Mood mood, int64_t lasting_ms)
{
    body->creature.mood = mood;
    body->creature.mood_until = arena->now + lasting_ms;
    body->creature.running = mood != MOOD_IDLE;
    body_clear_route(body);
}

static bool is_prey(const Body *body)
{
    return body->creature.species->behaviour == BEHAVIOUR_PREY;
}

static bool is_within_leash(const Body *body, Place place)
{
    return place_distance(place, body->creature.home) <= body->creature.species->leash_range;
}

static bool may_hunt_at(const Arena *arena, const Body *body, Place place)
{
    const WorldMap *map = arena->desc.map;
    return is_within_leash(body, place) &&
           (!world_is_guarded(map, place) || world_is_guarded(map, body->creature.home));
}

static void react_to(Arena *arena, Body *body, Id who)
{
    body->target = who;
    body->target_seen_at = arena->now;
    if (is_prey(body))
        set_mood(arena, body, MOOD_FLEEING, FLIGHT_MS);
    else
        set_mood(arena, body, MOOD_CHASING, PATIENCE_MS);
}

static void alert_pack(Arena *arena, Body *body, Id who)
{
    react_to(arena, body, who);
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *mate = arena->bodies.items[i];
        if (!mate->player && !body_is_dead(mate) && mate->creature.mood == MOOD_IDLE &&
            mate->creature.species == body->creature.species &&
            place_equal(mate->creature.home, body->creature.home) &&
            place_distance(mate->place, body->place) <= PACK_CALL_RANGE)
            react_to(arena, mate, who);
    }
}

static void give_up(Arena *arena, Body *body)
{
    body_forget_target(body);
    set_mood(arena, body, MOOD_RETURNING, PATIENCE_MS);
}

typedef struct Lookout {
    const Arena *arena;
    const Body *body;
    Id nearest;
    int32_t range;
} Lookout;

static bool consider(void *context, const Sighting *sighting)
{
    Lookout *lookout = context;
    const Body *body = lookout->body;
    int32_t distance = place_distance(body->place, sighting->place);
    if (sighting->is_player && !sighting->dead && !sighting->hidden && distance <= lookout->range &&
        (is_prey(body) || may_hunt_at(lookout->arena, body, sighting->place)) &&
        world_can_see(lookout->arena->desc.map, body->place, sighting->place)) {
        lookout->nearest = sighting->id;
        lookout->range = distance - 1;
    }
    return false;
}

static void look_for_players(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    if (arena->now < creature->looks_at || !creature->species->aggro_range)
        return;
    creature->looks_at = arena->now + LOOK_INTERVAL_MS;
    Lookout lookout = {.arena = arena, .body = body, .range = creature->species->aggro_range};
    sighting_any(arena, consider, &lookout);
    if (lookout.nearest)
        alert_pack(arena, body, lookout.nearest);
}

// A few steps in a straight line need no search; whatever is in the way just ends the stroll.
static void roam(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    if (movement_follow_route(arena, body) || arena->now < creature->mood_until)
        return;
    set_mood(arena, body, MOOD_IDLE, rng_range(&arena->rng, PAUSE_MIN_MS, PAUSE_MAX_MS));
    Direction direction = (Direction)rng_range(&arena->rng, 0, DIRECTION_COUNT - 1);
    if (place_distance(body->place, creature->home) >= creature->roam_radius)
        direction = direction_between(body->place, creature->home);
    int32_t steps = rng_range(&arena->rng, 1, STROLL_MAX_STEPS);
    for (int32_t i = 0; i < steps; i++)
        body->route.steps[body->route.count++] = (uint8_t)direction;
}

static void chase(Arena *arena, Body *body, const Sighting *target)
{
    Creature *creature = &body->creature;
    // Whoever it can hit from where it stands it does, so nobody fights it from a safe spot.
    if (attack_try(arena, body, target)) {
        creature->mood_until = arena->now + PATIENCE_MS;
        return;
    }
    if (!may_hunt_at(arena, body, target->place) || !is_within_leash(body, body->place) ||
        arena->now >= creature->mood_until) {
        give_up(arena, body);
        return;
    }
    if (movement_approach(arena, body, attack_approach_request(arena, body, target->place)) ==
        PLAN_FOUND)
        creature->mood_until = arena->now + PATIENCE_MS;
}

static bool step_away(Arena *arena, Body *body, Place danger)
{
    static const int turns[] = {0, 1, -1, 2, -2};
    Direction away = direction_between(danger, body->place);
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        Direction direction = direction_turned(away, turns[i]);
        if (is_within_leash(body, place_toward(body->place, direction)) &&
            movement_step(arena, body, direction))
            return true;
    }
    return false;
}

static void flee(Arena *arena, Body *body, const Sighting *danger)
{
    bool scared = arena->now < body->creature.mood_until;
    if (scared && step_away(arena, body, danger->place))
        return;
    if (!is_prey(body)) {
        set_mood(arena, body, MOOD_CHASING, PATIENCE_MS);
    } else if (!scared) {
        body_forget_target(body);
        set_mood(arena, body, MOOD_IDLE, PAUSE_MIN_MS);
    }
}

static void recover(Body *body)
{
    fighter_restore(body);
    threat_clear(body);
    body->fight_until = 0;
}

static void go_home(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    bool home = body->place.level == creature->home.level &&
                place_distance(body->place, creature->home) <= creature->roam_radius + 1;
    if (home || arena->now >= creature->mood_until) {
        set_mood(arena, body, MOOD_IDLE, PAUSE_MIN_MS);
        return;
    }
    PathRequest request = {.goal = creature->home, .range = creature->roam_radius + 1};
    if (movement_approach(arena, body, request) == PLAN_FOUND)
        creature->mood_until = arena->now + PATIENCE_MS;
}

static void deal_with_target(Arena *arena, Body *body)
{
    Id chosen = threat_choose(body);
    if (chosen != body->target)
        body->target_seen_at = arena->now;
    body->target = chosen;
    Sighting target;
    if (!attack_find_target(arena, body, &target)) {
        if (body->target)
            return;
        threat_forget(body, chosen);
        if (!threat_choose(body))
            give_up(arena, body);
    } else if (body->creature.mood == MOOD_CHASING) {
        chase(arena, body, &target);
    } else {
        flee(arena, body, &target);
    }
}

void mind_step(Arena *arena, Body *creature)
{
    if (creature->creature.mood == MOOD_IDLE) {
        look_for_players(arena, creature);
        if (creature->creature.mood == MOOD_IDLE && creature->fight_until &&
            !body_is_fighting(creature, arena->now))
            recover(creature);
    }
    if (!timeline_is_ready(arena, creature) || order_take_next(arena, creature))
        return;
    switch (creature->creature.mood) {
    case MOOD_IDLE:
        roam(arena, creature);
        break;
    case MOOD_CHASING:
    case MOOD_FLEEING:
        deal_with_target(arena, creature);
        break;
    case MOOD_RETURNING:
        go_home(arena, creature);
        break;
    case MOOD_COUNT:
        break;
    }
}

void mind_suffer_attack(Arena *arena, Body *creature, Id attacker)
{
    Creature *state = &creature->creature;
    if (is_prey(creature) || !creature->target)
        alert_pack(arena, creature, attacker);

    const SpeciesDef *species = state->species;
    bool hurt =
        (int64_t)creature->hits * 100 < (int64_t)creature->fighter.max_hits * species->flee_percent;
    if (species->behaviour == BEHAVIOUR_PACK && hurt && arena->now >= state->flees_again_at) {
        state->flees_again_at = arena->now + FLIGHT_INTERVAL_MS;
        set_mood(arena, creature, MOOD_FLEEING, FLIGHT_MS);
    }
}
