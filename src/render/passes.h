// The passes that cover the whole picture: light, bloom, finish and present.
#ifndef RENDER_PASSES_H
#define RENDER_PASSES_H

#include <stdbool.h>

#include "base/error.h"
#include "pack/palette.h"
#include "render/camera.h"
#include "render/detail.h"
#include "render/frame.h"

typedef struct Passes Passes;

// No frame may ask for less detail than `least_detail`.
Passes *passes_create(const Palette *palette, Detail least_detail, Error *err);
void passes_destroy(Passes *passes); // accepts NULL

// Lights what is bound to the backdrop's, the stage's and the shadows' units, onto UNIT_LIT.
void passes_light(Passes *passes, const Camera *camera, const RenderSettings *settings,
                  const DetailMap *details);

// Leaves the finished picture bound as the target, for whatever is blended over it. Its alpha must
// be left alone.
void passes_finish(Passes *passes, const DetailMap *details, bool anything_glows);

// Enlarges the finished picture into framebuffer 0.
void passes_present(Passes *passes, const Camera *camera, const RenderFrame *frame);

#endif
