// Puts a frame's actors on the stage. Figures are decoded once, and each pose is rasterised once
// and kept until the memory is wanted.
#ifndef RENDER_STAGE_CAST_H
#define RENDER_STAGE_CAST_H

#include <stdbool.h>

#include "render/chores.h"
#include "render/frame.h"
#include "render/scene/likeness.h"
#include "render/stage/stage.h"

typedef struct Cast Cast;

// Borrows both.
Cast *cast_create(Pack *pack, Likenesses *likenesses);
void cast_destroy(Cast *cast); // accepts NULL

const Figure *cast_figure(Cast *cast, const char *key); // as renderer_figure

// Orders the poses that the frame lacks, but only so many: an actor that must wait keeps its last.
void cast_plan(Cast *cast, const Camera *camera, const RenderFrame *frame, const Sun *sun,
               Chores *chores);

// Call it once the chores are done. Returns whether every actor got its own pose.
bool cast_enter(Cast *cast, Stage *stage, const Camera *camera, const RenderFrame *frame);

#endif
