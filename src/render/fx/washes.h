// Blends moving lights, stains and marked tiles over the finished picture. Each finds the surface
// that a texel shows from its height, so it lies on slopes and floors and behind what stands there.
#ifndef RENDER_FX_WASHES_H
#define RENDER_FX_WASHES_H

#include "base/error.h"
#include "render/effects/air.h"
#include "render/frame.h"

enum {
    WASHES_MAX_LIGHTS = 12, // the brightest
    WASHES_MAX_STAINS = 256,
};

typedef struct Washes Washes;

Washes *washes_create(Error *err);
void washes_destroy(Washes *washes); // accepts NULL

// Call it straight after passes_finish. It reorders the air's washes.
void washes_draw(Washes *washes, const Camera *camera, Air *air, const RenderFrame *frame);

#endif
