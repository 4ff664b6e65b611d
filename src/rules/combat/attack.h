// Weapons, fists and bites. A swing is rolled when it starts, lands or is loosed one action point
// later, and costs the weapon's recovery.
#ifndef RULES_COMBAT_ATTACK_H
#define RULES_COMBAT_ATTACK_H

#include "rules/border.h"
#include "rules/outcome.h"

// The body's target if it is alive, lawful and was lately in view. Forgets one that is not.
bool attack_find_target(Arena *arena, Body *body, Sighting *target);

// Whether a blow carries that far by hand; and whether the body's own weapon does, bows too.
bool attack_carries(const Arena *arena, Place from, Place to, int32_t reach);
bool attack_reaches(const Arena *arena, const Body *body, Place to);

// A search for a tile from which the body can hit something at `goal`.
PathRequest attack_approach_request(const Arena *arena, const Body *body, Place goal);

Outcome attack_check_ammunition(const Body *body);
void attack_spend_ammunition(Arena *arena, Body *body);

// The body as a source, with its weapon's damage and a critical rolled.
Source attack_roll(Arena *arena, const Body *body);

// Each swings if it is within reach. Call them when the body is ready and has ammunition.
bool attack_try(Arena *arena, Body *body, const Sighting *target);
bool attack_try_static(Arena *arena, Body *body, const Static *fixture);

void attack_land_blow(Arena *arena, Body *body);                       // at its blow_at
void attack_take_blow(Arena *arena, Body *target, const Effect *blow); // on the target's side

#endif
