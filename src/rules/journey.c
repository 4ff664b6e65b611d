#include "rules/journey.h"

#include "rules/arena_state.h"

enum {
    LEG_MAX = 52, // with the overhang, still inside the regions that the map must hold
    LEG_SLACK = 4,
    ROAD_SLACK = 1,
    ROAD_JOINING_TILES = 24, // a walker joins the road at the last of its points that is this near
};

static bool is_near(Place a, Place b)
{
    return place_distance(a, b) <= LEG_MAX + LEG_SLACK;
}

static bool is_by_road(const RoadMap *roads, uint32_t point, Place place)
{
    return place_distance(place, road_map_place(roads, point)) <= ROAD_JOINING_TILES;
}

// As many as fit. False if that is not all.
static bool add_steps(Route *route, const Path *path)
{
    size_t count = MIN(path->count, BODY_ROUTE_MAX - route->count);
    for (size_t i = 0; i < count; i++)
        route->steps[route->count++] = (uint8_t)path->steps[i];
    return count == path->count;
}

// The whole way, if it lies in the regions round the arena.
static bool plan_last_leg(Arena *arena, Body *player, Route *route)
{
    if (!tile_box_contains(movement_surroundings(arena), route->goal.x, route->goal.y) ||
        !world_can_stand(arena->desc.map, route->goal))
        return false;
    Path path =
        movement_search(arena, player, (PathRequest){.from = player->place, .goal = route->goal});
    if (path.outcome != PATH_FOUND)
        return false;
    route->onward = !add_steps(route, &path);
    route->road = 0;
    return true;
}

// Each such leg must end nearer than it began, or a walk could go round for ever.
static bool plan_straight_leg(Arena *arena, Body *player, Route *route, Place toward)
{
    Place from = player->place;
    int32_t distance = place_distance(from, toward);
    if (is_near(from, toward))
        return false;
    Place aim = {from.x + (toward.x - from.x) * LEG_MAX / distance,
                 from.y + (toward.y - from.y) * LEG_MAX / distance, MIN(from.level, 0)};
    Path path = movement_search(
        arena, player,
        (PathRequest){.from = from, .goal = aim, .range = LEG_SLACK, .or_nearest = true});
    bool nearer = place_distance(path.end, toward) < distance - LEG_SLACK;
    bool came_down = path.end.level < from.level;
    return (nearer || came_down) && add_steps(route, &path);
}

// Goes from point to point while they are near. One that cannot be reached is passed by.
static bool plan_road_leg(Arena *arena, Body *player, Route *route, const RoadRoute *way,
                          uint32_t last)
{
    const RoadMap *roads = arena->desc.roads;
    Place at = player->place;
    size_t next = 0;
    for (size_t i = 1; i < way->count && next + 1 == i; i++)
        if (place_distance(at, road_map_place(roads, way->points[i])) <= ROAD_JOINING_TILES)
            next = i;
    route->road = way->points[next] + 1;
    if (!is_near(at, road_map_place(roads, way->points[next])))
        return plan_straight_leg(arena, player, route, road_map_place(roads, way->points[next]));

    for (; next < way->count; next++) {
        Place point = road_map_place(roads, way->points[next]);
        route->road = way->points[next] + 1;
        if (!is_near(player->place, point))
            break;
        Path path = movement_search(
            arena, player,
            (PathRequest){.from = at, .goal = point, .range = ROAD_SLACK, .or_nearest = true});
        if (!add_steps(route, &path))
            break;
        at = path.end;
        if (way->points[next] == last)
            route->road = 0;
    }
    return true;
}

static bool plan_leg(Arena *arena, Body *player, Route *route)
{
    // On the road, a goal that is near as the crow flies may still be across a river.
    bool may_be_last = !route->road || is_near(player->place, route->goal);
    if (may_be_last && plan_last_leg(arena, player, route))
        return true;
    const RoadMap *roads = arena->desc.roads;
    if (route->road && roads && route->road <= roads->points.count) {
        uint32_t last = road_map_nearest(roads, route->goal);
        RoadRoute way = road_map_route(roads, route->road - 1, last);
        arena->search_budget -= way.spent;
        if (way.count > 0)
            return plan_road_leg(arena, player, route, &way, last);
        // Roads that do not meet are on different islands: better to say so now than at the shore.
        if (is_by_road(roads, route->road - 1, player->place) &&
            is_by_road(roads, last, route->goal))
            return plan_last_leg(arena, player, route);
    }
    route->road = 0;
    return plan_straight_leg(arena, player, route, route->goal);
}

// A far goal is chosen unseen, from a map, and may turn out to be a tree or a pond.
static bool plan_nearest_leg(Arena *arena, Body *player, Route *route)
{
    if (!is_near(player->place, route->goal))
        return false;
    Path path = movement_search(
        arena, player,
        (PathRequest){.from = player->place, .goal = route->goal, .range = 1, .or_nearest = true});
    int32_t left = place_distance(path.end, route->goal);
    bool arrives = left <= LEG_SLACK && path.end.level == route->goal.level;
    route->road = 0;
    route->onward = !add_steps(route, &path) || !arrives;
    return arrives || left < place_distance(player->place, route->goal);
}

static PlanOutcome plan(Arena *arena, Body *player, Place goal, uint32_t road, bool under_way)
{
    // No stair joins the surface to what lies under it: that takes a passage.
    if ((goal.level < 0) != (player->place.level < 0))
        return PLAN_FAILED;
    if (!under_way && is_near(player->place, goal) && !world_can_stand(arena->desc.map, goal))
        return PLAN_FAILED;
    const Route blank = {.goal = goal, .onward = true, .road = road};
    Route route = blank;
    if (!plan_leg(arena, player, &route)) {
        route = blank;
        if (!under_way || !plan_nearest_leg(arena, player, &route))
            return PLAN_FAILED;
    }
    player->route = route;
    return PLAN_FOUND;
}

// As Route.road. Roads help if getting to them and from them is less than the whole way.
static uint32_t choose_road(Arena *arena, Place from, Place goal)
{
    const RoadMap *roads = arena->desc.roads;
    if (!roads || roads->points.count == 0 || from.level < 0 || is_near(from, goal))
        return 0;
    uint32_t first = road_map_nearest(roads, from), last = road_map_nearest(roads, goal);
    Place joining = road_map_place(roads, first);
    if (place_distance(from, joining) + place_distance(road_map_place(roads, last), goal) >=
        place_distance(from, goal))
        return 0;
    // One who has already passed the nearest point does not go back to it.
    RoadRoute way = road_map_route(roads, first, last);
    arena->search_budget -= way.spent;
    Place next = road_map_place(roads, way.count > 1 ? way.points[1] : first);
    bool passed = place_distance(from, next) < place_distance(joining, next);
    return (passed ? way.points[1] : first) + 1;
}

PlanOutcome journey_begin(Arena *arena, Body *player, Place goal)
{
    if (arena->search_budget <= 0)
        return PLAN_POSTPONED;
    return plan(arena, player, goal, choose_road(arena, player->place, goal), false);
}

PlanOutcome journey_go_on(Arena *arena, Body *player)
{
    if (arena->search_budget <= 0)
        return PLAN_POSTPONED;
    return plan(arena, player, player->route.goal, player->route.road, true);
}
