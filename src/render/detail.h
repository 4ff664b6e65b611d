// Which parts of the view need the dearer shaders. A software driver runs both sides of every
// branch, so most of a frame is drawn by programs from which the rare cases are compiled out.
#ifndef RENDER_DETAIL_H
#define RENDER_DETAIL_H

#include <stdint.h>

#include "base/array.h"
#include "render/texel.h"

// Each includes those before it.
typedef enum Detail {
    DETAIL_STILL, // the backdrop alone
    DETAIL_STAGE, // what moves, and its shade
    DETAIL_FULL,  // water and snow
    DETAIL_COUNT
} Detail;

// A zeroed map is empty.
typedef struct DetailMap {
    TexelRect view;
    Detail least;
    int columns, rows;
    ARRAY(uint8_t) cells;
} DetailMap;

void detail_map_free(DetailMap *map);

// Starts a frame, with the whole view at `least`.
void detail_map_begin(DetailMap *map, TexelRect view, Detail least);
void detail_map_raise(DetailMap *map, TexelRect rect, Detail detail);

// Draws the triangle that covers the target, but only where the detail is from `least` to `most`.
void detail_map_cover(const DetailMap *map, Detail least, Detail most);

#endif
