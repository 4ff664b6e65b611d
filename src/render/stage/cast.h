// Puts a frame's actors on the stage. Figures are decoded once, and each pose is rasterised once
// and kept until the memory is wanted.
#ifndef RENDER_STAGE_CAST_H
#define RENDER_STAGE_CAST_H

#include <stdbool.h>

#include "render/frame.h"
#include "render/scene/likeness.h"
#include "render/stage/stage.h"

typedef struct Cast Cast;

// Borrows both.
Cast *cast_create(Pack *pack, Likenesses *likenesses);
void cast_destroy(Cast *cast); // accepts NULL

const Figure *cast_figure(Cast *cast, const char *key); // as renderer_figure

// Call it just after stage_clear. Only so many new poses are made in a frame; an actor that must
// wait keeps its last one. Returns whether every actor got its own.
bool cast_enter(Cast *cast, Stage *stage, const Camera *camera, const RenderFrame *frame);

#endif
