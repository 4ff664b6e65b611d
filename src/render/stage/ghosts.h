// Puts a frame's ghosts on the stage, where they hide and are hidden like anything else.
#ifndef RENDER_STAGE_GHOSTS_H
#define RENDER_STAGE_GHOSTS_H

#include "base/idmap.h"
#include "render/frame.h"
#include "render/scene/likeness.h"
#include "render/stage/stage.h"

// Set the two borrowed parts and leave the rest zeroed.
typedef struct Ghosts {
    Pack *pack;
    Likenesses *likenesses;
    IdMap images; // a SpriteImage for each likeness that has been shown
} Ghosts;

void ghosts_free(Ghosts *ghosts);

// False if a sprite is still to come.
bool ghosts_enter(Ghosts *ghosts, Stage *stage, const Camera *camera, const RenderFrame *frame);

#endif
