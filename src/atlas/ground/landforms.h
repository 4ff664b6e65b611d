// Small shapes worked into the ground.
#ifndef ATLAS_GROUND_LANDFORMS_H
#define ATLAS_GROUND_LANDFORMS_H

#include <stdint.h>

#include "world/draft.h"

enum {
    POND_BANK_HEIGHT = 5, // texels from the water up to the land
    POND_BANK_WIDTH = 4,  // tiles over which the land eases down to its bank
};

// An oval with an uneven outline. All of it can be seen from its centre, so it encloses nothing.
typedef struct Blob {
    float x, y;
    float radius_x, radius_y;
    uint64_t seed;
    float lobes; // about 1 for a smooth shape, 2 for one with bays
} Blob;

// The furthest from its centre that it can reach.
float blob_reach(const Blob *blob);

// The tiles within `margin` of its reach that lie in the draft.
TileBox blob_box(const Blob *blob, int32_t margin, const Draft *draft);

// About how many tiles outside the outline a tile's centre lies; negative inside.
float blob_distance(const Blob *blob, int32_t x, int32_t y);

// `land_height` is that of the ground around it.
void landform_pond(Draft *draft, const Blob *blob, int32_t land_height);

// A knoll of bare rock.
void landform_crag(Draft *draft, const Blob *blob);

#endif
