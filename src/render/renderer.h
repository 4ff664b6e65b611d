// Draws the world with OpenGL ES 3.0. docs/rendering.md explains how.
#ifndef RENDER_RENDERER_H
#define RENDER_RENDERER_H

#include <stdbool.h>

#include "base/error.h"
#include "pack/pack.h"
#include "render/frame.h"
#include "world/map.h"

typedef struct Renderer Renderer;

typedef enum PickKind {
    PICK_NOTHING,
    PICK_GROUND,
    PICK_STATIC,
    PICK_ACTOR
} PickKind;

typedef struct Pick {
    PickKind kind;
    Place place;        // the tile of the ground, or of the static; not set for an actor
    char key[KEY_SIZE]; // the static's
    Id actor;
    Place floor; // where to walk: the ground or floor at that pixel, whatever stands before it
} Pick;

// A blow that landed on a static. Cracks and absence come from the map's patches.
typedef struct StaticBlow {
    Place place;
    const char *key;
    WorldPoint from; // where the attacker stands: chunks fly away from there
    bool broken;
} StaticBlow;

// Needs a current GL context. Borrows the pack and the map, which must outlive it, and notices by
// itself when chunks, regions and patches arrive in them.
Renderer *renderer_create(Pack *pack, const WorldMap *map, Error *err);
void renderer_destroy(Renderer *renderer); // accepts NULL

// Medium on a software driver, otherwise high.
RenderQuality renderer_default_quality(const Renderer *renderer);

// NULL while the figure's chunks are wanted from the pack, or if the pack has no such figure.
// The figure lives as long as the renderer.
const Figure *renderer_figure(Renderer *renderer, const char *key);

// Likewise for an effect.
const FxDef *renderer_fx(Renderer *renderer, const char *key);

// Fills framebuffer 0. Leaves it bound with a full viewport, and blending, depth and scissor
// tests off; assumes nothing about the state it finds.
void renderer_draw(Renderer *renderer, const RenderFrame *frame);

// Whether the last frame showed everything in view, with no region, chunk or pose still to come.
bool renderer_is_complete(const Renderer *renderer);

// What the last frame showed at a pixel, exact to the texel.
Pick renderer_pick(Renderer *renderer, ScreenPoint pixel);

// Shakes and flashes a static, or breaks it. Call it before the next renderer_draw after the
// patch that removes a broken one.
void renderer_strike(Renderer *renderer, const StaticBlow *blow);

#endif
