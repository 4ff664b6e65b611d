#include "raster/tiles/tiler.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include <cglm/struct.h>

#include "base/array.h"
#include "base/error.h"
#include "base/maths.h"
#include "base/memory.h"
#include "raster/tiles/span.h"

enum {
    STEPS = 16,          // corners snap to this many places across a sample
    MAX_SPREAD = 8192,   // samples; a wider triangle is cut up, so that its edges fit in 32 bits
    MAX_REACH = 1 << 20, // samples
    EDGE_LIMIT = 1 << 30 // an edge as large as this keeps its sign all over a tile
};

typedef struct Snapped {
    int32_t x[3], y[3];                    // in steps, and clockwise
    int32_t left, top, right, bottom;      // the samples that it may cover, inclusive
    float depth, depth_per_x, depth_per_y; // from its first corner, for each sample
    int32_t id;
    bool has_holes;
} Snapped;

typedef ARRAY(uint32_t) Bin;

struct Tiler {
    TilerDesc desc;
    bool avx2;
    ARRAY(Snapped) triangles;
    Bin bins[TILER_MAX_TILES][TILER_MAX_TILES];
};

Tiler *tiler_create(void)
{
    return MEMORY_NEW(Tiler);
}

void tiler_destroy(Tiler *tiler)
{
    if (!tiler)
        return;
    for (int row = 0; row < TILER_MAX_TILES; row++)
        for (int column = 0; column < TILER_MAX_TILES; column++)
            ARRAY_FREE(&tiler->bins[row][column]);
    ARRAY_FREE(&tiler->triangles);
    free(tiler);
}

void tiler_begin(Tiler *tiler, const TilerDesc *desc)
{
    ASSERT(MAX(desc->width, desc->height) <= TILER_MAX_TILES * TILER_SIDE);
    tiler->desc = *desc;
    tiler->avx2 = !desc->portable && tiler_has_avx2();
    tiler->triangles.count = 0;
    for (int row = 0; row * TILER_SIDE < desc->height; row++)
        for (int column = 0; column * TILER_SIDE < desc->width; column++)
            tiler->bins[row][column].count = 0;
}

// False if it has no area, or lies between the samples.
static bool snap(const vec3s corners[3], Snapped *out)
{
    int32_t x[3], y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = maths_round(corners[i].x * STEPS);
        y[i] = maths_round(corners[i].y * STEPS);
    }
    out->left = -maths_floor_div(STEPS / 2 - MIN(MIN(x[0], x[1]), x[2]), STEPS);
    out->top = -maths_floor_div(STEPS / 2 - MIN(MIN(y[0], y[1]), y[2]), STEPS);
    out->right = maths_floor_div(MAX(MAX(x[0], x[1]), x[2]) - STEPS / 2, STEPS);
    out->bottom = maths_floor_div(MAX(MAX(y[0], y[1]), y[2]) - STEPS / 2, STEPS);
    int64_t area = (int64_t)(x[1] - x[0]) * (y[2] - y[0]) - (int64_t)(y[1] - y[0]) * (x[2] - x[0]);
    if (area == 0 || out->left > out->right || out->top > out->bottom)
        return false;

    float to_b = corners[1].z - corners[0].z, to_c = corners[2].z - corners[0].z;
    float scale = STEPS / (float)area;
    out->depth = corners[0].z;
    out->depth_per_x = (to_b * (float)(y[2] - y[0]) - to_c * (float)(y[1] - y[0])) * scale;
    out->depth_per_y = (to_c * (float)(x[1] - x[0]) - to_b * (float)(x[2] - x[0])) * scale;
    for (int i = 0; i < 3; i++) {
        int from = area > 0 ? i : (3 - i) % 3;
        out->x[i] = x[from];
        out->y[i] = y[from];
    }
    return true;
}

static void file_in_bins(Tiler *tiler, const Snapped *triangle)
{
    int last_x = tiler->desc.width - 1, last_y = tiler->desc.height - 1;
    // A sample beside a tile is in that tile too.
    int left = maths_clamp(triangle->left - 1, 0, last_x) / TILER_SIDE;
    int right = maths_clamp(triangle->right + 1, 0, last_x) / TILER_SIDE;
    int top = maths_clamp(triangle->top - 1, 0, last_y) / TILER_SIDE;
    int bottom = maths_clamp(triangle->bottom + 1, 0, last_y) / TILER_SIDE;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            ARRAY_PUSH(&tiler->bins[row][column], (uint32_t)tiler->triangles.count);
    ARRAY_PUSH(&tiler->triangles, *triangle);
}

static void add_halves(Tiler *tiler, const vec3s corners[3], int32_t id, bool has_holes)
{
    int longest = 0;
    float most = 0;
    for (int i = 0; i < 3; i++) {
        float length = glms_vec2_distance2(glms_vec2(corners[i]), glms_vec2(corners[(i + 1) % 3]));
        longest = length > most ? i : longest;
        most = MAX(most, length);
    }
    vec3s from = corners[longest], to = corners[(longest + 1) % 3];
    vec3s apex = corners[(longest + 2) % 3], middle = glms_vec3_center(from, to);
    tiler_add(tiler, (vec3s[]){from, middle, apex}, id, has_holes);
    tiler_add(tiler, (vec3s[]){middle, to, apex}, id, has_holes);
}

void tiler_add(Tiler *tiler, const vec3s corners[3], int32_t id, bool has_holes)
{
    for (int i = 0; i < 3; i++)
        if (!(fabsf(corners[i].x) + fabsf(corners[i].y) < MAX_REACH) || !isfinite(corners[i].z))
            return;
    vec3s low = glms_vec3_minv(glms_vec3_minv(corners[0], corners[1]), corners[2]);
    vec3s high = glms_vec3_maxv(glms_vec3_maxv(corners[0], corners[1]), corners[2]);
    if (high.x < -1 || high.y < -1 || low.x > (float)tiler->desc.width + 1 ||
        low.y > (float)tiler->desc.height + 1)
        return;
    Snapped triangle = {.id = id, .has_holes = has_holes};
    if (high.x - low.x > MAX_SPREAD || high.y - low.y > MAX_SPREAD)
        add_halves(tiler, corners, id, has_holes);
    else if (snap(corners, &triangle))
        file_in_bins(tiler, &triangle);
}

static Span span_of(const Snapped *triangle, const TilerTile *tile)
{
    Span span = {
        .depth_per_x = triangle->depth_per_x,
        .depth_per_y = triangle->depth_per_y,
        .first_column = MAX(triangle->left - tile->left, 0) / SPAN_LANES * SPAN_LANES,
        .end_column = MIN(triangle->right - tile->left + 1, TILER_COLUMNS),
        .first_row = MAX(triangle->top - tile->top, 0),
        .end_row = MIN(triangle->bottom - tile->top + 1, TILER_ROWS),
        .id = triangle->id,
    };
    int32_t x = tile->left * STEPS + STEPS / 2, y = tile->top * STEPS + STEPS / 2;
    span.depth = triangle->depth + ((float)(x - triangle->x[0]) * triangle->depth_per_x +
                                    (float)(y - triangle->y[0]) * triangle->depth_per_y) /
                                       STEPS;
    for (int i = 0; i < 3; i++) {
        int32_t across = triangle->x[(i + 1) % 3] - triangle->x[i];
        int32_t down = triangle->y[(i + 1) % 3] - triangle->y[i];
        bool owns_its_line = down < 0 || (down == 0 && across > 0); // a left or a top edge
        int64_t edge = (int64_t)across * (y - triangle->y[i]) -
                       (int64_t)down * (x - triangle->x[i]) - !owns_its_line;
        span.edges[i] = (int32_t)MIN(MAX(edge, -EDGE_LIMIT), EDGE_LIMIT);
        span.edges_per_x[i] = -down * STEPS;
        span.edges_per_y[i] = across * STEPS;
    }
    return span;
}

bool tiler_draw(const Tiler *tiler, int column, int row, TilerTile *tile)
{
    const Bin *bin = &tiler->bins[row][column];
    if (bin->count == 0)
        return false;
    tile->left = column * TILER_SIDE - 1;
    tile->top = row * TILER_SIDE - 1;
    tile->first_row = TILER_ROWS;
    tile->end_row = 0;
    memset(tile->ids, TILER_NOTHING, sizeof tile->ids);
    for (int y = 0; y < TILER_ROWS; y++)
        for (int x = 0; x < TILER_COLUMNS; x++)
            tile->depths[y][x] = FLT_MAX;

    ARRAY_FOR_EACH (const uint32_t, index, bin) {
        const Snapped *triangle = &tiler->triangles.items[*index];
        Span span = span_of(triangle, tile);
        tile->first_row = MIN(tile->first_row, span.first_row);
        tile->end_row = MAX(tile->end_row, span.end_row);
        if (tiler->avx2 && !triangle->has_holes)
            span_fill_avx2(&span, tile);
        else
            span_fill(&span, triangle->has_holes ? &tiler->desc : NULL, tile);
    }
    return true;
}
