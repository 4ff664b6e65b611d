// A picture from a PNG or JPEG file.
#ifndef IMPORT_BITMAP_H
#define IMPORT_BITMAP_H

#include <stdint.h>
#include <stdlib.h>

#include "base/error.h"

typedef struct Bitmap {
    int width, height;
    uint8_t *rgba;  // sRGB with straight alpha, top row first
    bool has_alpha; // some pixel is not opaque
} Bitmap;

bool bitmap_decode(const void *bytes, size_t size, int max_side, Bitmap *out, Error *err);
void bitmap_free(Bitmap *bitmap); // accepts a zeroed one, and zeroes it

static inline size_t bitmap_size(const Bitmap *bitmap)
{
    return (size_t)bitmap->width * (size_t)bitmap->height * 4;
}

#endif
