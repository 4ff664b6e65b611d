// A power between being let go and working: missiles, delays, and finding the bodies in its shape.
// All of this happens in the arena from which it was let go.
#ifndef RULES_POWERS_FLIGHT_H
#define RULES_POWERS_FLIGHT_H

#include "rules/arena.h"
#include "world/shapes.h"

// Takes an EFFECT_BURST, which works now or when it arrives.
void flight_launch(Arena *arena, Effect cast);

void flight_advance(Arena *arena, const Effect *missile);
void flight_burst(Arena *arena, const Effect *burst);

Area flight_area(const Effect *effect);

#endif
