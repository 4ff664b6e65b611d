// A player's corpse, and the way back to it.
#ifndef RULES_COMBAT_CORPSE_RUN_H
#define RULES_COMBAT_CORPSE_RUN_H

#include "rules/arena.h"

// Leaves a corpse. In a lawless region all that the player carries stays on it, for anyone.
void corpse_run_begin(Arena *arena, Body *player, Demise demise);

// Call each tick for a living player that has a fall. Beside its corpse it is made whole, and gets
// back what is left there.
void corpse_run_step(Arena *arena, Body *player);

#endif
