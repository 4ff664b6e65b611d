#include "atlas/roads.h"

#include <math.h>

#include "base/maths.h"
#include "base/noise.h"

#define POINT_SPACING 0.5f // tiles
#define ROAD_HALF_WIDTH 1.3f
#define TRAIL_HALF_WIDTH 0.9f
#define BEND_LENGTH 14.0f // tiles from one bend to the next
#define BEND_ANGLE 1.05f  // the most that a road strays from its bearing; below a right angle

#define EAST 0.0f
#define SOUTH (MATHS_PI / 2)
#define WEST MATHS_PI
#define NORTH (MATHS_PI * 1.5f)

typedef struct RoadDesc {
    RoadPoint from;
    float bearing;
    float half_width;
    float length;     // at most
    float min_inland; // it stops where the sea is nearer than this
} RoadDesc;

static Road wander(const Geography *geography, RoadName name, RoadDesc desc)
{
    uint64_t seed = geography_seed(geography, "roads") + name;
    Road road = {0};
    RoadPoint at = desc.from;
    for (int step = 0; step <= (int)(desc.length / POINT_SPACING); step++) {
        float along = (float)step * POINT_SPACING;
        float bend = 2 * noise_value(along / BEND_LENGTH, 0, seed) - 1;
        at.angle = maths_lerp(desc.from.angle, desc.bearing + bend * BEND_ANGLE,
                              maths_smoothstep(0, BEND_LENGTH * 0.7f, along));
        at.half_width = desc.half_width * (0.88f + 0.3f * noise_value(along / 5, 7, seed));
        ARRAY_PUSH(&road.points, at);
        if (geography_inland(geography, at.x, at.y) < desc.min_inland)
            break;
        at.x += cosf(at.angle) * POINT_SPACING;
        at.y += sinf(at.angle) * POINT_SPACING;
    }
    return road;
}

static RoadPoint gate_point(Place gate, float angle)
{
    return (RoadPoint){.x = (float)gate.x + 0.5f, .y = (float)gate.y + 0.5f, .angle = angle};
}

// A trail that leaves a road `along` tiles from its start, at a slant.
static RoadDesc fork_from(const Road *road, float along, float bearing, float length)
{
    const float clearing_to_sea = 26;
    ASSERT(road->points.count > 0);
    size_t index = (size_t)(along / POINT_SPACING);
    RoadPoint from = road->points.items[MIN(index, road->points.count - 1)];
    from.angle = maths_lerp(from.angle, bearing, 0.7f);
    return (RoadDesc){from, bearing, TRAIL_HALF_WIDTH, length, clearing_to_sea};
}

Roads roads_plan(const Geography *geography, Place coast_gate, Place forest_gate)
{
    float size = (float)geography->size;
    float reach = MIN(size / 4, 220);
    Roads roads = {0};
    Road *all = roads.all;
    all[ROAD_COAST] = wander(
        geography, ROAD_COAST,
        (RoadDesc){gate_point(coast_gate, EAST), EAST, ROAD_HALF_WIDTH, size, .min_inland = 3});
    all[ROAD_FOREST] = wander(
        geography, ROAD_FOREST,
        (RoadDesc){gate_point(forest_gate, WEST), WEST, ROAD_HALF_WIDTH, reach, .min_inland = 20});
    all[ROAD_NORTH_TRAIL] = wander(geography, ROAD_NORTH_TRAIL,
                                   fork_from(&all[ROAD_FOREST], 44, NORTH - 0.25f, reach * 0.6f));
    all[ROAD_SOUTH_TRAIL] =
        wander(geography, ROAD_SOUTH_TRAIL,
               fork_from(&all[ROAD_FOREST], reach * 0.45f, SOUTH + 0.25f, reach * 0.7f));
    all[ROAD_MEADOW_TRAIL] = wander(geography, ROAD_MEADOW_TRAIL,
                                    fork_from(&all[ROAD_FOREST], 12, SOUTH + 0.3f, reach * 0.45f));
    return roads;
}

void roads_free(Roads *roads)
{
    for (int i = 0; i < ROAD_COUNT; i++)
        ARRAY_FREE(&roads->all[i].points);
}

static bool is_within(const RoadPoint *point, float x, float y, float distance)
{
    return (point->x - x) * (point->x - x) + (point->y - y) * (point->y - y) <= distance * distance;
}

bool roads_pass_near(const Roads *roads, float x, float y, float distance)
{
    for (int i = 0; i < ROAD_COUNT; i++)
        ARRAY_FOR_EACH (const RoadPoint, point, &roads->all[i].points)
            if (is_within(point, x, y, distance))
                return true;
    return false;
}

static void paint_point(const RoadPoint *point, Draft *draft)
{
    TileBox box = tile_box_intersection(
        draft->box, tile_box_around(maths_floor(point->x), maths_floor(point->y), 2));
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            DraftTile *tile = draft_tile(draft, x, y);
            if (!is_within(point, (float)x + 0.5f, (float)y + 0.5f, point->half_width))
                continue;
            tile->marks |= DRAFT_NO_TREES | DRAFT_KEPT_CLEAR;
            if (tile->terrain == TERRAIN_GRASS)
                tile->terrain = TERRAIN_DIRT;
        }
    }
}

void roads_paint(const Roads *roads, Draft *draft)
{
    for (int i = 0; i < ROAD_COUNT; i++)
        ARRAY_FOR_EACH (const RoadPoint, point, &roads->all[i].points)
            paint_point(point, draft);
}
