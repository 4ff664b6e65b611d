// PNG files as rows of RGBA bytes, top row first. Native only.
#ifndef BASE_PNG_H
#define BASE_PNG_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

bool png_save(const char *path, const uint8_t *rgba, int width, int height, Error *err);

// The caller frees the pixels. NULL on failure.
uint8_t *png_load(const char *path, int *width, int *height, Error *err);

#endif
