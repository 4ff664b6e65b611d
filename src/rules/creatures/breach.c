#include "rules/creatures/breach.h"

#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/strike.h"
#include "rules/creatures/footing.h"
#include "rules/creatures/repertoire.h"
#include "rules/movement.h"
#include "world/sight.h"
#include "world/step.h"

enum {
    RADIUS = 16, // of the square round the foe that is searched
    SIDE = 2 * RADIUS + 1,
    EXPANSIONS_MAX = 600,
    OPEN_MAX = 256,
    SEARCH_INTERVAL_MS = 2000,
    DETOUR_STEPS = 4, // a way round that is no longer than this is simply walked
    STEPS_PER_BLOW = 3,
    SAPPER_WALL_STEPS = 40, // so it goes a long way round to a door
    WAITING_RANGE = 4,
};

typedef struct Barrier {
    const Static *fixture; // NULL if the way is open
    Place doorstep;
} Barrier;

typedef struct Search {
    const Arena *arena;
    bool has_powder;
    Place goal;
    uint16_t cost[SIDE * SIDE]; // one more than the steps that it is worth; 0 if unseen
    uint8_t entered[SIDE * SIDE];
    uint16_t open[OPEN_MAX];
    int32_t open_count;
} Search;

static bool is_door(const Arena *arena, const Static *fixture)
{
    const PropDef *prop = catalog_prop(arena->desc.catalog, fixture->kind->key);
    return prop && prop->toggles[0];
}

static bool wants_powder(const Arena *arena, const Static *fixture)
{
    return (fixture->kind->traits & STATIC_WALL) || is_door(arena, fixture);
}

static const Static *static_with(const WorldMap *map, Place tile, unsigned trait)
{
    size_t count = 0;
    for (const Static *each = world_statics_at(map, tile, &count); count > 0; count--, each++)
        if (!each->broken && (each->kind->traits & trait))
            return each;
    return NULL;
}

// What must be broken first for a straight step that is closed; NULL if breaking would not do.
static const Static *barrier_toward(const Arena *arena, Place from, Direction direction)
{
    const WorldMap *map = arena->desc.map;
    Place to = place_toward(from, direction);
    const Static *edge =
        static_with(map, direction == DIRECTION_N || direction == DIRECTION_W ? from : to,
                    direction_dy(direction) ? STATIC_BLOCKS_NORTH : STATIC_BLOCKS_WEST);
    const Static *block = static_with(map, to, STATIC_BLOCKS_TILE);
    const PropDef *prop = block ? catalog_prop(arena->desc.catalog, block->kind->key) : NULL;
    if ((edge && !edge->kind->hits) ||
        (block ? !block->kind->hits || (prop && prop->blast[0]) : !world_can_stand(map, to)))
        return NULL;
    return edge ? edge : block;
}

// 0 if there is no getting through.
static int32_t step_cost(const Search *search, Place from, Direction direction)
{
    const Arena *arena = search->arena;
    Place to = place_toward(from, direction);
    if (world_is_guarded(arena->desc.map, to))
        return 0;
    if (world_step(arena->desc.map, from, direction, &to))
        return to.level == from.level;
    const Static *barrier = barrier_toward(arena, from, direction);
    if (!barrier)
        return 0;
    if (search->has_powder && wants_powder(arena, barrier))
        return is_door(arena, barrier) ? STEPS_PER_BLOW : SAPPER_WALL_STEPS;
    return 1 + STEPS_PER_BLOW * MIN(MAX(barrier->kind->hits - barrier->damage, 1), 20);
}

static int32_t index_of(const Search *search, Place tile)
{
    return (tile.y - search->goal.y + RADIUS) * SIDE + tile.x - search->goal.x + RADIUS;
}

static Place tile_of(const Search *search, int32_t index)
{
    return (Place){search->goal.x + index % SIDE - RADIUS, search->goal.y + index / SIDE - RADIUS,
                   search->goal.level};
}

static int32_t take_cheapest(Search *search)
{
    int32_t best = 0, least = INT32_MAX;
    for (int32_t i = 0; i < search->open_count; i++) {
        int32_t index = search->open[i];
        int32_t whole =
            search->cost[index] + abs(index % SIDE - RADIUS) + abs(index / SIDE - RADIUS);
        if (whole <= least) {
            least = whole;
            best = i;
        }
    }
    int32_t index = search->open[best];
    search->open[best] = search->open[--search->open_count];
    return index;
}

static void expand(Search *search, int32_t index)
{
    Place tile = tile_of(search, index);
    for (Direction direction = DIRECTION_N; direction < DIRECTION_COUNT; direction += 2) {
        Place next = place_toward(tile, direction);
        if (place_distance(next, search->goal) > RADIUS || search->open_count == OPEN_MAX)
            continue;
        int32_t at = index_of(search, next);
        if (search->cost[at] && search->cost[at] <= search->cost[index] + 1)
            continue;
        int32_t step = step_cost(search, tile, direction);
        if (!step || (search->cost[at] && search->cost[at] <= search->cost[index] + step))
            continue;
        search->cost[at] = (uint16_t)(search->cost[index] + step);
        search->entered[at] = (uint8_t)direction;
        search->open[search->open_count++] = (uint16_t)at;
    }
}

static Barrier trace_back(const Search *search, Place start)
{
    Barrier first = {0};
    for (Place tile = search->goal; !place_equal(tile, start);) {
        Direction direction = search->entered[index_of(search, tile)];
        tile = place_toward(tile, direction_turned(direction, 4));
        if (!world_step(search->arena->desc.map, tile, direction, NULL))
            first = (Barrier){barrier_toward(search->arena, tile, direction), tile};
    }
    return first;
}

// The first thing to break on the quickest way to the foe, with blows counted as steps.
static Barrier find_barrier(const Turn *turn, bool has_powder)
{
    Search search = {turn->arena, has_powder, turn->foe->place, .open_count = 1};
    search.open[0] = (uint16_t)index_of(&search, turn->body->place);
    search.cost[search.open[0]] = 1;
    for (int32_t i = 0; i < EXPANSIONS_MAX && search.open_count; i++) {
        int32_t index = take_cheapest(&search);
        if (index == index_of(&search, search.goal))
            return trace_back(&search, turn->body->place);
        expand(&search, index);
        turn->arena->search_budget -= 4;
    }
    return (Barrier){0};
}

// Whether its last search for a way failed, or found a long one.
static bool is_hindered(const Turn *turn)
{
    const Route *route = &turn->body->route;
    return turn->arena->now < route->replan_at ||
           (int32_t)(route->count - route->taken) > turn->distance + DETOUR_STEPS;
}

static const Static *current_barrier(const Turn *turn, bool has_powder)
{
    Arena *arena = turn->arena;
    Tactics *tactics = &turn->body->tactics;
    bool had_one = tactics->barrier.key[0];
    const Static *barrier = had_one ? strike_find(arena, &tactics->barrier) : NULL;
    bool is_due = had_one ? !barrier || arena->now >= tactics->breaches_at
                          : arena->now >= tactics->breaches_at && (has_powder || is_hindered(turn));
    if (!is_due || arena->search_budget <= 0)
        return barrier;
    bool is_near = turn->distance < RADIUS && turn->foe->place.level == turn->body->place.level;
    Barrier found = is_near ? find_barrier(turn, has_powder) : (Barrier){0};
    tactics->breaches_at = arena->now + SEARCH_INTERVAL_MS;
    tactics->barrier = found.fixture ? strike_name(found.fixture) : (StaticName){0};
    tactics->doorstep = found.doorstep;
    return found.fixture;
}

static Move go_toward(const Turn *turn, PathRequest request)
{
    PlanOutcome plan = movement_approach(turn->arena, turn->body, request);
    return plan == PLAN_FOUND ? MOVE_WENT : plan == PLAN_FAILED ? MOVE_STUCK : MOVE_WAITED;
}

static Move hack_at(const Turn *turn, const Static *barrier)
{
    if (attack_try_static(turn->arena, turn->body, barrier))
        return MOVE_ACTED;
    return go_toward(
        turn,
        (PathRequest){.goal = barrier->place, .arrival = PATH_ARRIVE_AT_STATIC, .target = barrier});
}

static bool is_burning(const Turn *turn)
{
    return footing_find_keg(turn->arena, turn->body->tactics.doorstep, 2 * WAITING_RANGE);
}

static bool awaits_sapper(const Turn *turn)
{
    const Arena *arena = turn->arena;
    int32_t band = turn->body->creature.band;
    for (size_t i = 0; band && i < arena->bodies.count; i++) {
        const Body *mate = arena->bodies.items[i];
        if (mate->creature.band == band && mate->creature.mood == MOOD_CHASING &&
            !body_is_dead(mate) && repertoire_has_keg(mate))
            return true;
    }
    return false;
}

Move breach_by_force(const Turn *turn)
{
    const Static *barrier = current_barrier(turn, false);
    if (!barrier)
        return MOVE_NONE;
    if (!wants_powder(turn->arena, barrier) || !(awaits_sapper(turn) || is_burning(turn)))
        return hack_at(turn, barrier);
    Place doorstep = turn->body->tactics.doorstep;
    if (place_distance(turn->body->place, doorstep) > WAITING_RANGE)
        go_toward(turn, (PathRequest){.goal = doorstep, .range = WAITING_RANGE});
    return MOVE_WENT;
}

Move breach_by_powder(const Turn *turn)
{
    if (!repertoire_has_keg(turn->body))
        return breach_by_force(turn);
    const Static *barrier = current_barrier(turn, true);
    if (!barrier)
        return MOVE_NONE;
    if (!wants_powder(turn->arena, barrier))
        return hack_at(turn, barrier);
    if (is_burning(turn))
        return MOVE_WENT;
    Place doorstep = turn->body->tactics.doorstep;
    if (!world_in_melee_reach(turn->arena->desc.map, turn->body->place, doorstep))
        return go_toward(
            turn, (PathRequest){.goal = doorstep, .range = 1, .arrival = PATH_ARRIVE_IN_REACH});
    if (repertoire_plant_keg(turn, doorstep))
        return MOVE_ACTED;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (world_step(turn->arena->desc.map, doorstep, direction, NULL) &&
            repertoire_plant_keg(turn, place_toward(doorstep, direction)))
            return MOVE_ACTED;
    return hack_at(turn, barrier);
}
