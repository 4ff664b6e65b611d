// What each archetype does with a turn of a fight. The same tactics play creatures and builds.
#ifndef RULES_CREATURES_TACTICS_H
#define RULES_CREATURES_TACTICS_H

#include "rules/creatures/turn.h"

// Call these when the body is ready, and has no order waiting. The second takes no step.
Move tactics_fight(Arena *arena, Body *body, const Sighting *foe);
Move tactics_strike_from_here(Arena *arena, Body *body, const Sighting *foe);

// A foe in sight that the archetype would rather fight than its target; else the target's id.
Id tactics_prefer(const Arena *arena, const Body *body, const Sighting *target);

// The nearest foe that it can see within a range and that `fits` (optional); 0 if there is none.
typedef bool (*FoeTest)(const Arena *arena, const Body *body, const Sighting *foe);
Id tactics_spot(const Arena *arena, const Body *body, int32_t range, FoeTest fits);

#endif
