#include "world/road_map.h"

#include "base/idmap.h"
#include "base/memory.h"
#include "world/path_search.h"

enum {
    COST_SHIFT = 4 // path costs are coarsened by this many bits, so that any journey's fits
};

void road_map_add(RoadMap *roads, Place place, bool first)
{
    uint32_t index = (uint32_t)roads->points.count;
    ARRAY_PUSH(&roads->points,
               (RoadPoint){(uint16_t)place.x, (uint16_t)place.y, first || index == 0, index});
}

void road_map_link(RoadMap *roads)
{
    IdMap by_tile = {0};
    for (uint32_t i = 0; i < roads->points.count; i++) {
        RoadPoint *point = &roads->points.items[i];
        uint64_t tile = 1 + (point->x | (uint64_t)point->y << 16);
        RoadPoint *other = idmap_get(&by_tile, tile);
        point->twin = other ? other->twin : i;
        if (other)
            other->twin = i;
        else
            idmap_put(&by_tile, tile, point);
    }
    idmap_free(&by_tile);
}

RoadMap road_map_copy(const RoadMap *roads)
{
    RoadMap copy = {0};
    ARRAY_FOR_EACH (const RoadPoint, point, &roads->points)
        ARRAY_PUSH(&copy.points, *point);
    return copy;
}

void road_map_free(RoadMap *roads)
{
    ARRAY_FREE(&roads->points);
}

static bool parse_road(RoadMap *roads, JsonValue road, int32_t world_size, Error *err)
{
    if (!json_get_array(road, NULL, &road, err))
        return false;
    if (json_count(road) % 2 || roads->points.count + json_count(road) / 2 > ROAD_MAP_MAX_POINTS)
        return json_fail(road, err, "is not pairs of numbers, or the roads have too many");
    Place at = {0};
    bool first = true;
    for (JsonValue x = json_first(road); json_exists(x); x = json_next(json_next(x))) {
        int32_t dx = 0, dy = 0;
        if (!json_get_int32(x, NULL, -at.x, world_size - 1 - at.x, &dx, err) ||
            !json_get_int32(json_next(x), NULL, -at.y, world_size - 1 - at.y, &dy, err))
            return false;
        at = (Place){at.x + dx, at.y + dy, 0};
        road_map_add(roads, at, first);
        first = false;
    }
    return true;
}

bool road_map_parse(RoadMap *roads, JsonValue root, int32_t world_size, Error *err)
{
    JsonValue list;
    if (!json_has(root, "roads"))
        return true;
    if (!json_get_array(root, "roads", &list, err))
        return false;
    for (JsonValue road = json_first(list); json_exists(road); road = json_next(road))
        if (!parse_road(roads, road, world_size, err))
            return false;
    road_map_link(roads);
    return true;
}

void road_map_write(const RoadMap *roads, JsonWriter *json)
{
    const RoadPoint *points = roads->points.items;
    json_begin_array(json, "roads");
    for (size_t i = 0; i < roads->points.count; i++) {
        if (points[i].first)
            json_begin_array(json, NULL);
        json_put_int(json, NULL, points[i].x - (points[i].first ? 0 : points[i - 1].x));
        json_put_int(json, NULL, points[i].y - (points[i].first ? 0 : points[i - 1].y));
        if (i + 1 == roads->points.count || points[i + 1].first)
            json_end_array(json);
    }
    json_end_array(json);
}

Place road_map_place(const RoadMap *roads, uint32_t point)
{
    return (Place){roads->points.items[point].x, roads->points.items[point].y, 0};
}

static uint32_t cost_between(const RoadMap *roads, uint32_t point, Place place)
{
    const RoadPoint *from = &roads->points.items[point];
    return path_open_cost((TileBox){place.x, place.y, 1, 1}, from->x, from->y) >> COST_SHIFT;
}

uint32_t road_map_nearest(const RoadMap *roads, Place place)
{
    uint32_t nearest = 0, least = UINT32_MAX;
    for (uint32_t i = 0; i < roads->points.count; i++) {
        uint32_t cost = cost_between(roads, i, place);
        nearest = cost < least ? i : nearest;
        least = MIN(cost, least);
    }
    return nearest;
}

typedef struct Visit {
    uint32_t cost; // one more than that of the best way so far; 0 before the first
    uint32_t onward;
    bool closed;
} Visit;

// A* backwards from the journey's end, so that each point learns which comes next.
typedef struct Search {
    const RoadMap *roads;
    Place start;
    Visit *visits;
    PathHeap open;
} Search;

static void offer(Search *search, uint32_t point, uint32_t onward)
{
    const RoadMap *roads = search->roads;
    Visit *visit = &search->visits[point];
    uint32_t cost = MAX(search->visits[onward].cost, 1) +
                    cost_between(roads, point, road_map_place(roads, onward));
    if (visit->closed || (visit->cost && visit->cost <= cost))
        return;
    *visit = (Visit){cost, onward};
    uint64_t total = (uint64_t)cost + cost_between(roads, point, search->start);
    path_heap_push(&search->open, (PathCandidate){total << 32 | point, point});
}

RoadRoute road_map_route(const RoadMap *roads, uint32_t from, uint32_t to)
{
    const RoadPoint *points = roads->points.items;
    Search search = {roads, road_map_place(roads, from),
                     MEMORY_NEW_ARRAY(Visit, roads->points.count)};
    RoadRoute route = {0};
    offer(&search, to, to);
    while (search.open.count > 0 && !search.visits[from].closed) {
        uint32_t at = path_heap_pop(&search.open).node;
        if (search.visits[at].closed)
            continue;
        search.visits[at].closed = true;
        route.spent++;
        offer(&search, points[at].twin, at);
        if (!points[at].first)
            offer(&search, at - 1, at);
        if (at + 1 < roads->points.count && !points[at + 1].first)
            offer(&search, at + 1, at);
    }
    for (uint32_t at = from; search.visits[from].closed && route.count < ROAD_ROUTE_MAX;) {
        uint32_t onward = search.visits[at].onward;
        // Of the points on one tile, only the last counts.
        if (at == to || !place_equal(road_map_place(roads, at), road_map_place(roads, onward)))
            route.points[route.count++] = at;
        if (at == to)
            break;
        at = onward;
    }
    free(search.visits);
    ARRAY_FREE(&search.open);
    return route;
}
