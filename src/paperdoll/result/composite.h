// Lays a body and its equipment over each other by depth, and lights them: what a game would do
// with the atlases.
#ifndef PAPERDOLL_RESULT_COMPOSITE_H
#define PAPERDOLL_RESULT_COMPOSITE_H

#include "paperdoll/draw/maps.h"

// After the kinds of map, each of which shows the nearest layer's pixel as it is stored.
enum {
    COMPOSITE_LIT = MAP_KIND_COUNT,
    COMPOSITE_MODE_COUNT
};

typedef struct CompositeDesc {
    const Maps *layers; // at equal depth the earlier shows
    size_t layer_count;
    int left, top, width, height; // the cell, which is in the same place in each
    int mode;                     // a MapKind, or COMPOSITE_LIT
    float azimuth, elevation;     // of the light, in degrees from the viewer: right, and up
} CompositeDesc;

// A pixel's colour is the nearest layer's, and its alpha the greatest of any: where a sword's edge
// crosses the body, the body is still behind it.
void composite_draw(const CompositeDesc *desc, uint8_t *rgba);

#endif
