// The scrolling G-buffer of all that stands still: ground and statics, with their lamplight. Its
// pages are drawn on the CPU as they come into view or change, so a forest costs a frame no more
// than a meadow does.
#ifndef RENDER_SCENE_BACKDROP_H
#define RENDER_SCENE_BACKDROP_H

#include <stdbool.h>

#include "render/detail.h"
#include "render/frame.h"
#include "render/gpu/texture.h"
#include "render/ground/ground.h"
#include "render/pages.h"
#include "render/scene/scenery.h"

typedef struct KeptPage KeptPage;

// Set `ground`, which it borrows, and leave the rest zeroed.
typedef struct Backdrop {
    Ground *ground;
    PageGrid grid;
    Texture texture;
    KeptPage *kept;  // one for each page of the grid
    uint64_t inputs; // a hash of all that the pages were last signed with
    bool has_ground; // its recipes have arrived
} Backdrop;

void backdrop_free(Backdrop *backdrop);

void backdrop_update(Backdrop *backdrop, const Scenery *scenery, const Camera *camera,
                     const RenderFrame *frame);

void backdrop_mark_water(const Backdrop *backdrop, DetailMap *details);

// The bare ground at a texel that the camera saw.
SceneTexel backdrop_ground_at(const Backdrop *backdrop, int x, int y);

#endif
