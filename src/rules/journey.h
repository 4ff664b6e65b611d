// A player's `walk`. An arena sees only the regions round it, so a far goal is reached in legs:
// along the roads as far as they help, and otherwise straight at it.
#ifndef RULES_JOURNEY_H
#define RULES_JOURNEY_H

#include "rules/movement.h"

// Both replace the player's route, unless they fail.
PlanOutcome journey_begin(Arena *arena, Body *player, Place goal);
PlanOutcome journey_go_on(Arena *arena, Body *player); // at the end of a route that is `onward`

#endif
