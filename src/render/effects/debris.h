// What flies from a static: chunks that tumble, bounce and sink, and leaves, sparks, chips and
// dust.
#ifndef RENDER_EFFECTS_DEBRIS_H
#define RENDER_EFFECTS_DEBRIS_H

#include <stdint.h>

#include "render/effects/air.h"
#include "render/settings.h"
#include "world/map.h"

enum {
    DEBRIS_MAX_CHUNKS = 400, // past these, the oldest go
    DEBRIS_MAX_BITS = 1500,
};

#define IMPACT_FLASH_SECONDS 0.07f

// A static at the moment of a blow.
typedef struct Impact {
    const SpriteImage *image;
    const SpriteImage *bare; // without its leaves, or NULL
    uint64_t seed;           // of its cracks
    WorldPoint origin;
    int level;
    WorldPoint from; // where the attacker stands
} Impact;

typedef struct Debris Debris;

// Borrows the map, for the ground that things land on.
Debris *debris_create(const WorldMap *map);
void debris_destroy(Debris *debris); // accepts NULL

// Neither keeps a pointer into the impact. A blow knocks off a few chips and leaves; the last one
// turns the whole static into debris.
void debris_chip(Debris *debris, const Impact *impact);
void debris_shatter(Debris *debris, const Impact *impact, const RenderSettings *settings);

// Moves everything on, in fixed steps, so the frame rate changes nothing.
void debris_advance(Debris *debris, double seconds);

// The sprites' images last until the next call that changes the debris.
void debris_show(const Debris *debris, Air *air);

#endif
