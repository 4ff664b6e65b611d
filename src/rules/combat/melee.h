// Blows on the tempo timeline: a swing is rolled when it starts, lands one action point later,
// and costs the weapon's recovery.
#ifndef RULES_COMBAT_MELEE_H
#define RULES_COMBAT_MELEE_H

#include "rules/border.h"

// The body's target if it is alive and was lately in view. Forgets one that is not.
bool melee_find_target(Arena *arena, Body *body, Sighting *target);

// Swings at the target if it is within reach. Call it when the body is ready.
bool melee_try_swing(Arena *arena, Body *body, const Sighting *target);

// Starts a swing whose outcome is already known.
void melee_begin_swing(Arena *arena, Body *body, Place toward, Effect blow);

// Sends the blow that is on its way to its target, once its time has come.
void melee_land_blow(Arena *arena, Body *body);

// Armour, wounds and death, on the target's own side.
void melee_take_blow(Arena *arena, Body *target, const Effect *blow);

// A search for a tile from which the body can hit something at `goal`.
PathRequest melee_approach_request(const Body *body, Place goal);

// Tactics scales a player's roll from a half up; 100 Strength or Anatomy each add a fifth.
int64_t melee_scale_damage(int64_t damage, int64_t tactics, int64_t strength, int64_t anatomy);

#endif
