// A palette that the diffuse map keeps to.
#ifndef PAPERDOLL_DRAW_SWATCHES_H
#define PAPERDOLL_DRAW_SWATCHES_H

#include <cglm/types-struct.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    SWATCHES_MAX = 256,
    SWATCHES_MAX_FILE = 4 << 20,
};

typedef struct Swatches {
    int count;
    uint8_t colours[SWATCHES_MAX][3];
    vec3s places[SWATCHES_MAX]; // in Oklab
} Swatches;

// From the colours of a PNG, a GIMP palette, or lines of hex such as "#1a2b3c".
bool swatches_decode(const Buffer *file, Swatches *out, Error *err);

const uint8_t *swatches_nearest(const Swatches *swatches, vec3s light); // there must be one

#endif
