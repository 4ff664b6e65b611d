#include "atlas/ground/strokes.h"

#include <math.h>

#include "base/memory.h"
#include "world/region.h"

static TileBox stroke_box(const Stroke *stroke)
{
    int32_t x = maths_floor(fminf(stroke->from.x, stroke->to.x));
    int32_t y = maths_floor(fminf(stroke->from.y, stroke->to.y));
    TileBox line = {x, y, maths_floor(fmaxf(stroke->from.x, stroke->to.x)) - x + 1,
                    maths_floor(fmaxf(stroke->from.y, stroke->to.y)) - y + 1};
    float half_width = fmaxf(stroke->from.half_width, stroke->to.half_width);
    return tile_box_grown(line, maths_floor(half_width) + 1 + STROKE_REACH);
}

static TileBox regions_under(const Strokes *strokes, TileBox box)
{
    int32_t tiles = strokes->side * REGION_TILES;
    box = tile_box_intersection(box, (TileBox){0, 0, tiles, tiles});
    return box.width && box.depth ? region_span(box) : (TileBox){0};
}

// With `listed` absent it only counts.
static void sort_into_regions(Strokes *strokes, uint32_t *cursors)
{
    for (size_t i = 0; i < strokes->all.count; i++) {
        TileBox span = regions_under(strokes, stroke_box(&strokes->all.items[i]));
        for (int32_t row = span.y; row < span.y + span.depth; row++) {
            for (int32_t column = span.x; column < span.x + span.width; column++) {
                uint32_t at = cursors[row * strokes->side + column]++;
                if (strokes->listed)
                    strokes->listed[at] = (uint32_t)i;
            }
        }
    }
}

void strokes_index(Strokes *strokes, int32_t world_size)
{
    strokes->side = (world_size + REGION_TILES - 1) / REGION_TILES;
    size_t regions = (size_t)strokes->side * (size_t)strokes->side;
    strokes->firsts = MEMORY_NEW_ARRAY(uint32_t, regions + 1);
    sort_into_regions(strokes, strokes->firsts + 1);
    for (size_t i = 0; i < regions; i++)
        strokes->firsts[i + 1] += strokes->firsts[i];

    strokes->listed = MEMORY_NEW_ARRAY(uint32_t, strokes->firsts[regions] + 1);
    uint32_t *cursors = memory_copy(strokes->firsts, regions * sizeof *cursors);
    sort_into_regions(strokes, cursors);
    free(cursors);
}

void strokes_free(Strokes *strokes)
{
    ARRAY_FREE(&strokes->all);
    free(strokes->firsts);
    free(strokes->listed);
}

static StrokePoint mix(StrokePoint a, StrokePoint b, float along)
{
    return (StrokePoint){maths_lerp(a.x, b.x, along), maths_lerp(a.y, b.y, along),
                         maths_lerp(a.half_width, b.half_width, along),
                         maths_lerp(a.level, b.level, along)};
}

StrokePoint strokes_midpoint(StrokePoint a, StrokePoint b)
{
    return mix(a, b, 0.5f);
}

StrokePoint strokes_curve_point(StrokePoint from, StrokePoint bend, StrokePoint to, float along)
{
    return mix(mix(from, bend, along), mix(bend, to, along), along);
}

static void measure_stroke(const Stroke *stroke, TileBox box, StrokeHit *hits)
{
    TileBox near = tile_box_intersection(box, stroke_box(stroke));
    float dx = stroke->to.x - stroke->from.x, dy = stroke->to.y - stroke->from.y;
    float inverse = 1 / (dx * dx + dy * dy + 1e-6f);
    for (int32_t y = near.y; y < near.y + near.depth; y++) {
        for (int32_t x = near.x; x < near.x + near.width; x++) {
            float east = (float)x + 0.5f - stroke->from.x, south = (float)y + 0.5f - stroke->from.y;
            float along = maths_clampf((east * dx + south * dy) * inverse, 0, 1);
            east -= dx * along;
            south -= dy * along;
            StrokeHit own = {sqrtf(east * east + south * south) -
                                 maths_lerp(stroke->from.half_width, stroke->to.half_width, along),
                             maths_lerp(stroke->from.level, stroke->to.level, along),
                             stroke->style};
            // Ties are settled by value, so that the order of the strokes makes no difference.
            StrokeHit *hit = &hits[(y - box.y) * box.width + x - box.x];
            if (own.distance < hit->distance ||
                (own.distance == hit->distance &&
                 own.level + (float)own.style > hit->level + (float)hit->style))
                *hit = own;
        }
    }
}

StrokeHit *strokes_measure(const Strokes *strokes, TileBox box)
{
    StrokeHit *hits = NULL;
    size_t count = (size_t)box.width * (size_t)box.depth;
    TileBox span = regions_under(strokes, box);
    for (int32_t n = 0; n < span.width * span.depth; n++) {
        int32_t column = span.x + n % span.width, row = span.y + n / span.width;
        const uint32_t *first = &strokes->firsts[row * strokes->side + column];
        for (uint32_t at = first[0]; at < first[1]; at++) {
            const Stroke *stroke = &strokes->all.items[strokes->listed[at]];
            // One that is listed in several regions is measured from the first of them.
            TileBox shared = regions_under(strokes, tile_box_intersection(box, stroke_box(stroke)));
            if (!shared.width || shared.x != column || shared.y != row)
                continue;
            if (!hits) {
                hits = MEMORY_NEW_ARRAY(StrokeHit, count);
                for (size_t i = 0; i < count; i++)
                    hits[i].distance = STROKE_REACH;
            }
            measure_stroke(stroke, box, hits);
        }
    }
    return hits;
}
