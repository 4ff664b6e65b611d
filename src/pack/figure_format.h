// A figure as the bytes of a PACK_BLOB_FIGURE.
#ifndef PACK_FIGURE_FORMAT_H
#define PACK_FIGURE_FORMAT_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "pack/figure.h"

enum { FIGURE_FORMAT = 1 };

// Appends to `out`.
void figure_encode(const Figure *figure, Buffer *out);

// Any bytes are safe: a figure that decodes can be drawn in every look, clip and frame. Keeps no
// pointer into them. The caller destroys the figure.
Figure *figure_decode(const void *bytes, size_t size, Error *err);

#endif
