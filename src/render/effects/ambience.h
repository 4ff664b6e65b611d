// Smoke, flames, fireflies, rain and snow. None keeps any state: each particle's place follows from
// a hash and the time, so a chimney is already smoking when it scrolls into view.
#ifndef RENDER_EFFECTS_AMBIENCE_H
#define RENDER_EFFECTS_AMBIENCE_H

#include "render/effects/air.h"
#include "world/map.h"

// `seed` keeps neighbours out of step.
void ambience_smoke(Air *air, WorldPoint mouth, uint64_t seed, double seconds, float wind);

// Tongues and embers over a fire that stands on `foot`, in the colours of a ramp.
void ambience_fire(Air *air, WorldPoint foot, uint8_t ramp, uint64_t seed, double seconds);

// Each of these fills the view. `amount` runs from 0 to 1.
void ambience_fireflies(Air *air, const Camera *camera, const WorldMap *map, double seconds,
                        float amount);
void ambience_rain(Air *air, const Camera *camera, double seconds, float amount);
void ambience_snow(Air *air, const Camera *camera, double seconds, float amount);

#endif
