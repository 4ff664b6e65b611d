// An OpenGL ES 3.0 context that needs no display, for screenshots, tests and benchmarks.
#ifndef PLATFORM_OFFSCREEN_H
#define PLATFORM_OFFSCREEN_H

#include "base/error.h"

typedef struct Offscreen Offscreen;

// Makes the context current on this thread. Framebuffer 0 is RGBA8 of this size, with no depth.
// On failure returns NULL, and err names the driver that is missing.
Offscreen *offscreen_create(int width, int height, Error *err);
void offscreen_destroy(Offscreen *offscreen); // accepts NULL

#endif
