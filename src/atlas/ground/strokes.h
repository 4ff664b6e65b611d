// Rivers and roads as short straight pieces, sorted by the regions that they may touch.
#ifndef ATLAS_GROUND_STROKES_H
#define ATLAS_GROUND_STROKES_H

#include "base/array.h"
#include "world/tile_box.h"

enum {
    STROKE_REACH = 7 // tiles beyond its edge that a stroke may affect
};

typedef struct StrokePoint {
    float x, y; // in tiles
    float half_width;
    float level; // of a river, in texels
} StrokePoint;

typedef struct Stroke {
    StrokePoint from, to;
    int32_t style; // its owner's to define
} Stroke;

// Zeroed when empty.
typedef struct Strokes {
    ARRAY(Stroke) all;
    int32_t side;     // in regions
    uint32_t *firsts; // by region, into `listed`
    uint32_t *listed;
} Strokes;

void strokes_index(Strokes *strokes, int32_t world_size); // after the last is added
void strokes_free(Strokes *strokes);

// The point that is `along` of the way through a curve which is drawn towards `bend`.
StrokePoint strokes_curve_point(StrokePoint from, StrokePoint bend, StrokePoint to, float along);
StrokePoint strokes_midpoint(StrokePoint a, StrokePoint b);

// What is known of a tile from the stroke whose edge is nearest.
typedef struct StrokeHit {
    float distance; // outside that edge; STROKE_REACH if none is nearer
    float level;
    int32_t style;
} StrokeHit;

// One for each tile of the box, row by row, which the caller frees. NULL if no stroke is near.
StrokeHit *strokes_measure(const Strokes *strokes, TileBox box);

#endif
