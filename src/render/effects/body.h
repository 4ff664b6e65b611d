// The flight of one piece of debris, without regard to walls or to other pieces.
#ifndef RENDER_EFFECTS_BODY_H
#define RENDER_EFFECTS_BODY_H

#include <cglm/types-struct.h>

#include "render/view.h"

typedef struct BodyKind {
    float gravity; // metres a second squared; below 0 it rises
    float drag;    // the share of its speed that it loses in a second
    float bounce;  // the share of its fall that it gets back
    float flutter; // metres a second that it sways across the screen
} BodyKind;

typedef struct Body {
    const BodyKind *kind;
    WorldPoint position;
    vec3s velocity;  // metres a second
    int level;       // whose floor it lands on
    float clearance; // texels from its middle down to what it rests on
    float age, life; // seconds
    float turns;     // how far it has spun or swayed
    float spin;      // turns a second
    bool resting;
} Body;

void body_step(Body *body, const WorldMap *map, float seconds);

// Rises from 0 to 1 over the last so many seconds of its life.
float body_ending(const Body *body, float seconds);

#endif
