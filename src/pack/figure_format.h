// A figure as the bytes of a PACK_BLOB_FIGURE.
#ifndef PACK_FIGURE_FORMAT_H
#define PACK_FIGURE_FORMAT_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "pack/figure.h"

enum {
    FIGURE_FORMAT = 1,
    FIGURE_MAX_SIZE = 4 << 20, // bytes
    FIGURE_MAX_METRES = 15,    // of any coordinate
};

// Every number is stored as a whole count of steps, so none can be infinite or not a number.
enum {
    FIGURE_METRE_STEPS = 2048,     // lengths, and other 16-bit values
    FIGURE_ROTATION_STEPS = 32767, // quaternions
    FIGURE_NORMAL_STEPS = 127,
    FIGURE_WEIGHT_STEPS = 127,
    FIGURE_TONE_STEPS = 16,
    FIGURE_LABEL_STEPS = 16,
};

// Appends to `out`. Bones must be unrotated and unscaled at rest, and each key lie on a frame.
void figure_encode(const Figure *figure, Buffer *out);

// Any bytes are safe: a figure that decodes can be drawn in every look, clip and frame. Keeps no
// pointer into them. The caller destroys the figure.
Figure *figure_decode(const void *bytes, size_t size, Error *err);

#endif
