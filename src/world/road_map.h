// The world's roads as a graph, for journeys that are too long to plan tile by tile. Nothing
// changes one after road_map_link, so threads may share it.
#ifndef WORLD_ROAD_MAP_H
#define WORLD_ROAD_MAP_H

#include <stdint.h>

#include "base/array.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/place.h"

enum {
    ROAD_MAP_MAX_POINTS = 1 << 18,
    ROAD_ROUTE_MAX = 8,
};

// On the ground. Each road is a run of points, and roads meet where they have a tile in common.
typedef struct RoadPoint {
    uint16_t x, y;
    bool first;    // of its road
    uint32_t twin; // the next point on the same tile, round a ring; itself if there is none
} RoadPoint;

// A zeroed one has no roads.
typedef struct RoadMap {
    ARRAY(RoadPoint) points;
} RoadMap;

void road_map_add(RoadMap *roads, Place place, bool first);
void road_map_link(RoadMap *roads); // after the last point is added
RoadMap road_map_copy(const RoadMap *roads);
void road_map_free(RoadMap *roads);

// The member "roads": a list of roads, each [x, y, dx, dy, dx, dy, ...]. It may be absent.
bool road_map_parse(RoadMap *roads, JsonValue root, int32_t world_size, Error *err);
void road_map_write(const RoadMap *roads, JsonWriter *json);

Place road_map_place(const RoadMap *roads, uint32_t point);
uint32_t road_map_nearest(const RoadMap *roads, Place place); // there must be a point

// How the shortest way between two points begins.
typedef struct RoadRoute {
    uint32_t points[ROAD_ROUTE_MAX]; // from the first on
    size_t count;                    // 0 if no roads join them
    uint32_t spent;                  // points that the search looked at
} RoadRoute;

RoadRoute road_map_route(const RoadMap *roads, uint32_t from, uint32_t to);

#endif
