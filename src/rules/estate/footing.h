// What building and breaking do to those who stand there: they fall, step aside, or are put out.
#ifndef RULES_ESTATE_FOOTING_H
#define RULES_ESTATE_FOOTING_H

#include "rules/arena.h"

void footing_keep(Arena *arena); // a few times a second

// For one who has logged in or leapt there. With no right to enter and no way to walk out, it is
// put outside the claim, as soon as this arena knows what stands there.
void footing_vet(Arena *arena, Body *player, bool leapt); // a game master leaps where it likes

bool footing_is_occupied(void *arena, Place place); // a PlaceTest

// Whether a claim covers the place, and its region has yet to say what stands on it.
bool footing_is_unknown(const Arena *arena, Place place);

#endif
