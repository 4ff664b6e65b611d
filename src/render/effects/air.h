// What the effects put into one frame. Making it needs no graphics driver.
#ifndef RENDER_EFFECTS_AIR_H
#define RENDER_EFFECTS_AIR_H

#include <cglm/types-struct.h>

#include "base/array.h"
#include "render/stage/stage.h"

// shaders/mote.frag.glsl draws them.
typedef enum MoteShape {
    MOTE_PUFF,   // a lumpy disc of smoke or dust
    MOTE_GLOW,   // a point of light in a halo
    MOTE_STREAK, // a raindrop, from the top left corner to the bottom right
    MOTE_SPLASH, // a ring on water and a spatter on anything else
    MOTE_FLAKE,
} MoteShape;

// Something translucent, blended over the lit picture. Puffs and glows are hidden by what stands
// before them. The others are weather, which falls before everything but the inside of a room.
typedef struct Mote {
    MoteShape shape;
    TexelRect rect;
    float height; // in texels
    float phase;  // from 0 to 1: a splash's age, or which way a puff's lumps lie
    vec4s colour; // sRGB in full light, and opacity
} Mote;

typedef enum WashKind {
    WASH_LIGHT,
    WASH_STAIN
} WashKind;

// A moving light, or a blot on the ground.
typedef struct Wash {
    WashKind kind;
    WorldPoint at;
    float radius; // texels
    vec4s colour; // sRGB, and its strength or opacity
    float squash, rough, phase;
} Wash;

// A zeroed Air is empty.
typedef struct Air {
    ARRAY(StageSprite) sprites;
    ARRAY(StageSpeck) specks;
    ARRAY(Mote) motes;
    ARRAY(Wash) washes;
} Air;

void air_clear(Air *air);
void air_free(Air *air);

// A square mote around a point.
void air_add_round(Air *air, Mote mote, WorldPoint middle, int radius);

// Moves a point by so many texels right, and up, on the screen.
WorldPoint air_drifted(WorldPoint point, float right, float up);

#endif
