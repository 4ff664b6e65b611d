// Ambient occlusion: the scene is drawn as a depth map from many points of the sky, and a cell
// darkens by the share of them that it cannot see.
#include <float.h>

#include <cglm/struct/vec3.h>

#include "base/maths.h"
#include "raster/canvas.h"
#include "raster/scan.h"

enum {
    SKY_DIRECTIONS = 24,
    MAX_MAP_SIDE = 256,
};

static const float GOLDEN_ANGLE = 2.39996323f;
static const float MAP_POINTS_PER_METRE = 20;
static const float LEAF_WIDTH = 0.2f;    // metres of sky that one stamp hides
static const float SURFACE_GAP = 0.05f;  // metres by which a cell looks from above its surface
static const float UNSHADED_SKY = 0.88f; // a cell that sees this much sky is not darkened

typedef struct SkyMap {
    vec3s centre, right, up, toward; // toward the sky
    float scale;                     // points to a metre
    int side;
    float *depths;
} SkyMap;

static vec3s map_point(const SkyMap *map, vec3s position)
{
    vec3s offset = glms_vec3_sub(position, map->centre);
    float middle = (float)map->side / 2;
    return (vec3s){{glms_vec3_dot(offset, map->right) * map->scale + middle,
                    glms_vec3_dot(offset, map->up) * map->scale + middle,
                    glms_vec3_dot(offset, map->toward)}};
}

// Centres the map on the cells that need it: what lies outside them cannot shade them.
static bool fit_map(const Raster *raster, SkyMap *map)
{
    vec3s low = {{FLT_MAX, FLT_MAX, FLT_MAX}}, high = glms_vec3_negate(low);
    ARRAY_FOR_EACH (const Cell, cell, &raster->cells) {
        if (cell->covered && !cell->open_to_sky) {
            low = glms_vec3_minv(low, cell->position);
            high = glms_vec3_maxv(high, cell->position);
        }
    }
    if (low.x > high.x)
        return false;
    float across = glms_vec3_distance(low, high) + 4 * LEAF_WIDTH;
    map->centre = glms_vec3_center(low, high);
    map->scale = MIN(MAP_POINTS_PER_METRE, MAX_MAP_SIDE / across);
    map->side = maths_clamp(maths_round(across * map->scale), 1, MAX_MAP_SIDE);
    return true;
}

static void aim_map(SkyMap *map, int direction)
{
    float z = maths_lerp(0.12f, 0.98f, ((float)direction + 0.5f) / SKY_DIRECTIONS);
    float angle = (float)direction * GOLDEN_ANGLE, flat = sqrtf(1 - z * z);
    map->toward = (vec3s){{cosf(angle) * flat, sinf(angle) * flat, z}};
    map->right = (vec3s){{sinf(angle), -cosf(angle), 0}};
    map->up = glms_vec3_cross(map->toward, map->right);
}

static void draw_triangle(SkyMap *map, const RasterScene *scene, const RasterTriangle *triangle)
{
    vec3s corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = map_point(map, scene->vertices[triangle->corners[i]].position);
    Scan scan;
    if (!scan_begin(&scan, corners[0], corners[1], corners[2], map->side, map->side))
        return;
    for (int y = scan.first_row; y < scan.end_row; y++) {
        ScanRow row = scan_row(&scan, y);
        float *depths = &map->depths[y * map->side];
        for (int x = row.first; x < row.end; x++, row.depth += scan.depth_per_x)
            depths[x] = MAX(depths[x], row.depth);
    }
}

static void draw_leaf(SkyMap *map, vec3s position)
{
    vec3s point = map_point(map, position);
    float half = LEAF_WIDTH * map->scale / 2;
    int left = scan_point_from(point.x - half, map->side);
    int right = scan_point_from(point.x + half, map->side);
    int bottom = scan_point_from(point.y + half, map->side);
    for (int y = scan_point_from(point.y - half, map->side); y < bottom; y++)
        for (int x = left; x < right; x++)
            map->depths[y * map->side + x] = MAX(map->depths[y * map->side + x], point.z);
}

static void draw_map(const Raster *raster, SkyMap *map)
{
    const RasterScene *scene = raster->scene;
    for (int i = 0; i < map->side * map->side; i++)
        map->depths[i] = -FLT_MAX;
    for (size_t i = 0; i < scene->triangle_count; i++)
        if (canvas_shows(raster, scene->triangles[i].paint))
            draw_triangle(map, scene, &scene->triangles[i]);
    for (size_t i = 0; i < scene->stamp_count; i++) {
        const RasterStamp *stamp = &scene->stamps[i];
        if (stamp->style == RASTER_STAMP_LEAF && canvas_shows(raster, stamp->paint))
            draw_leaf(map, stamp->position);
    }
}

static bool sees_sky(const SkyMap *map, const Cell *cell)
{
    float spacing = 1 / map->scale;
    float gap = (cell->stamped ? LEAF_WIDTH : SURFACE_GAP) + 0.7f * spacing;
    vec3s point = map_point(map, glms_vec3_muladds(cell->normal, gap, cell->position));
    int x = maths_clamp((int)point.x, 0, map->side - 1);
    int y = maths_clamp((int)point.y, 0, map->side - 1);
    return map->depths[y * map->side + x] < point.z + spacing;
}

void canvas_occlude(Raster *raster)
{
    SkyMap map;
    if (!fit_map(raster, &map))
        return;
    size_t count = raster->cells.count;
    float *seen = canvas_scratch(raster, 2 * count + (size_t)map.side * (size_t)map.side);
    float *faced = seen + count;
    map.depths = faced + count;

    for (int direction = 0; direction < SKY_DIRECTIONS; direction++) {
        aim_map(&map, direction);
        draw_map(raster, &map);
        for (size_t i = 0; i < count; i++) {
            const Cell *cell = &raster->cells.items[i];
            if (!cell->covered || cell->open_to_sky)
                continue;
            float weight = glms_vec3_dot(cell->normal, map.toward) + 0.1f;
            if (weight > 0) {
                faced[i] += weight;
                seen[i] += sees_sky(&map, cell) ? weight : 0;
            }
        }
    }
    // A cell that faces little sky has too few directions to judge by, and is left light.
    const float doubt = 0.2f;
    for (size_t i = 0; i < count; i++) {
        float hidden = MAX(0, UNSHADED_SKY - (seen[i] + doubt) / (faced[i] + doubt));
        raster->cells.items[i].tone -= roundf(hidden * raster->options->occlusion * 2) / 2;
    }
}
