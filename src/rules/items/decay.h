// What is left on the ground decays, with all that is in it. The time is stored with the item, so
// it also passes while the region sleeps.
#ifndef RULES_ITEMS_DECAY_H
#define RULES_ITEMS_DECAY_H

#include "rules/arena.h"

// The ground at a place, for what is to decay there.
ItemSpot decay_spot(Arena *arena, Place place);

void decay_step(Arena *arena);

#endif
