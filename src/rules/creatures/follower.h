// The mind of a summoned creature. It attacks what its master attacks, then whoever has harmed it,
// then, if its species has an aggro range, the nearest foe. Otherwise it keeps to heel.
#ifndef RULES_CREATURES_FOLLOWER_H
#define RULES_CREATURES_FOLLOWER_H

#include "rules/arena.h"

// False if the turn is left to its species' own mind, because a creature summoned it.
bool follower_step(Arena *arena, Body *body);

// A turn of its fight, for a pet too, which never picks one. False if it has no foe to go for.
bool follower_fight(Arena *arena, Body *body, Place master);

void follower_hear(Arena *arena, Body *body, const Effect *bid);
void follower_fade(Arena *arena, Body *body); // it leaves no remains

#endif
