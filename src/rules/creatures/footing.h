// Where a fighter would rather stand: out of reach, behind cover, away from a lit keg.
#ifndef RULES_CREATURES_FOOTING_H
#define RULES_CREATURES_FOOTING_H

#include "rules/creatures/turn.h"

// Goes on to the footing that an earlier turn chose.
Move footing_go_on(const Turn *turn);

// Steps out of a harmful field, runs from a lit keg, and waits outside its blast.
Move footing_shun_hazards(const Turn *turn);

// Backs away from a foe that is near. One that is outrun stands and fights for a while.
Move footing_keep_distance(const Turn *turn);

// Moves behind low cover from which it still has a line.
Move footing_take_cover(const Turn *turn);

// For a creature with no way to its foe: it comes as near as it can, to be there when one opens.
Move footing_press(const Turn *turn);

// Both apply only indoors. The first puts the room between it and a lit keg; the second looks
// for a window to shoot through, and never leaves.
Move footing_fall_back(const Turn *turn);
Move footing_hold_house(const Turn *turn);

// A lit keg within so many tiles; NULL if there is none.
const Static *footing_find_keg(const Arena *arena, Place around, int32_t radius);

#endif
