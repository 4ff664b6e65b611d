// Blends fog and motes over the finished picture, at the size of its texels.
#ifndef RENDER_EFFECTS_VEIL_H
#define RENDER_EFFECTS_VEIL_H

#include "base/error.h"
#include "render/effects/air.h"

typedef struct Veil Veil;

Veil *veil_create(Error *err);
void veil_destroy(Veil *veil); // accepts NULL

// Call it straight after passes_shade. `fog` runs from 0 to 1.
// Fog keeps out of rooms that are open to view, but hangs before one that is seen through its door.
void veil_draw(Veil *veil, const Camera *camera, const Air *air, float fog, bool rooms_open);

#endif
