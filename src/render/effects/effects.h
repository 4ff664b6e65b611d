// Smoke, fire, fireflies, weather, destruction and spells, as the renderer calls them.
#ifndef RENDER_EFFECTS_EFFECTS_H
#define RENDER_EFFECTS_EFFECTS_H

#include "render/renderer.h"
#include "render/scene/scenery.h"
#include "render/stage/stage.h"

typedef struct Effects Effects;

// Needs a current GL context. Borrows the scenery.
Effects *effects_create(Scenery *scenery, Error *err);
void effects_destroy(Effects *effects); // accepts NULL

void effects_strike(Effects *effects, const StaticBlow *blow); // as renderer_strike

const FxDef *effects_fx(Effects *effects, const char *key); // as renderer_fx

// The light of a frame: its hour under its weather, or none in a dungeon.
Daylight effects_light(const Effects *effects, const RenderFrame *frame);

// Call it once the pieces have their looks and the stage is cleared, and before either is drawn.
// Returns whether no crack or break had to wait for a later frame.
bool effects_update(Effects *effects, Stage *stage, const Camera *camera, const RenderFrame *frame);

// Call it straight after passes_shade.
void effects_draw(Effects *effects, const Camera *camera, const RenderFrame *frame);

#endif
