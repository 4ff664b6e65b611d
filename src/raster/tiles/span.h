// The tiler's inner loop: one triangle over one tile.
#ifndef RASTER_TILES_SPAN_H
#define RASTER_TILES_SPAN_H

#include "raster/tiles/tiler.h"

enum {
    SPAN_LANES = 8
};

// All is measured from the tile's [0][0]. A sample is inside where no edge is negative. Its depth
// is (depth + y * depth_per_y) + x * depth_per_x, worked out in that order.
typedef struct Span {
    int32_t edges[3], edges_per_x[3], edges_per_y[3];
    float depth, depth_per_x, depth_per_y;
    int first_column, end_column, first_row, end_row; // the first column is a multiple of 8
    int32_t id;
} Span;

// With `holes`, asks it about each sample before drawing it.
void span_fill(const Span *span, const TilerDesc *holes, TilerTile *tile);

void span_fill_avx2(const Span *span, TilerTile *tile); // only if tiler_has_avx2()

#endif
