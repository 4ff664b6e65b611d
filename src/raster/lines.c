// What a pixel artist adds by hand: a dark line under and beside what overlaps, a light top edge.
#include "base/projection.h"
#include "raster/canvas.h"

static const float DEFAULT_LINE_DEPTH = 0.075f; // metres
static const float LINE_SHADE = -1;
static const float HIGHLIGHT = 0.6f;
static const float LEDGE_HEIGHT = 0.7f; // texels above what is behind, for a top edge
static const float CREASE_TURN = 0.6f;  // loss of a normal's z from one texel to the next below

static bool overlaps(const Cell *other, const Cell *cell, float depth)
{
    return other->covered && other->part != cell->part && other->front > cell->front + depth;
}

static bool is_top_edge(const Cell *cell, const Cell *above, const Cell *below)
{
    return !above->covered ||
           (above->part != cell->part && above->front < cell->front - LEDGE_HEIGHT) ||
           (below->covered && below->part == cell->part &&
            cell->normal.z > below->normal.z + CREASE_TURN);
}

void canvas_draw_lines(Raster *raster)
{
    float metres = raster->options->line_depth;
    float depth = (metres > 0 ? metres : DEFAULT_LINE_DEPTH) * TEXELS_PER_METRE;
    ARRAY_FOR_EACH (Cell, cell, &raster->cells) {
        if (!cell->covered || raster->scene->paints[cell->paint].glow != SPRITE_GLOW_NONE)
            continue;
        const Cell *above = cell - raster->width, *below = cell + raster->width;
        if (overlaps(above, cell, depth) || overlaps(cell - 1, cell, depth) ||
            overlaps(cell + 1, cell, depth))
            cell->tone += LINE_SHADE;
        else if (is_top_edge(cell, above, below))
            cell->tone += HIGHLIGHT;
    }
}
