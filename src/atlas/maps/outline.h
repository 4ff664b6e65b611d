// Turns the cells that pass a test into the smooth closed curves of an SVG path.
#ifndef ATLAS_MAPS_OUTLINE_H
#define ATLAS_MAPS_OUTLINE_H

#include "atlas/land/chart.h"
#include "base/buffer.h"

typedef struct OutlineGrid {
    const Chart *chart;
    TileBox cells;
    int32_t stride; // cells from one that is tested to the next
} OutlineGrid;

typedef bool (*OutlineTest)(const OutlineGrid *grid, int32_t index, int32_t value);

// Appends a <path> with those attributes, in tiles, unless no cell passes.
void outline_write(const OutlineGrid *grid, OutlineTest test, int32_t value, const char *attributes,
                   Buffer *svg);

#endif
