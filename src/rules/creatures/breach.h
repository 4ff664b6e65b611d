// Getting at a foe through what stands in the way.
#ifndef RULES_CREATURES_BREACH_H
#define RULES_CREATURES_BREACH_H

#include "rules/creatures/turn.h"

// Hacks at whatever it is quicker to break than to walk round. It leaves a door or a wall to a
// sapper of its band, while that has a keg.
Move breach_by_force(const Turn *turn);

// Likewise, but it makes for a door, and plants a keg at it.
Move breach_by_powder(const Turn *turn);

#endif
