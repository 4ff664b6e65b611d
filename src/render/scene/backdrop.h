// The scrolling G-buffer of all that stands still: ground and statics, with their lamplight. Its
// pages are drawn on the CPU as they come into view or change, so a forest costs a frame no more
// than a meadow does.
#ifndef RENDER_SCENE_BACKDROP_H
#define RENDER_SCENE_BACKDROP_H

#include <stdbool.h>

#include "render/chores.h"
#include "render/detail.h"
#include "render/frame.h"
#include "render/gpu/texture.h"
#include "render/ground/ground.h"
#include "render/pages.h"
#include "render/scene/scenery.h"

typedef struct KeptPage KeptPage;
typedef struct PageOrder PageOrder;

// Set the two borrowed parts and leave the rest zeroed.
typedef struct Backdrop {
    Ground *ground;
    const Scenery *scenery;

    RenderSettings settings;
    PageGrid grid;
    Texture texture;
    KeptPage *kept;  // one for each page of the grid
    uint64_t inputs; // a hash of all that the pages were last signed with
    bool has_ground; // its recipes have arrived
    ARRAY(PageOrder) orders;
} Backdrop;

void backdrop_free(Backdrop *backdrop);

// Each frame plans, runs the chores and uploads. The scenery may not change in between.
void backdrop_plan(Backdrop *backdrop, const Camera *camera, const RenderFrame *frame,
                   Chores *chores);
void backdrop_upload(Backdrop *backdrop);

void backdrop_mark_water(const Backdrop *backdrop, DetailMap *details);

// The bare ground at a texel that the camera saw.
SceneTexel backdrop_ground_at(const Backdrop *backdrop, int x, int y);

#endif
