// Elite bands and bosses: the statuses that make a creature more than its species.
#ifndef RULES_CREATURES_ELITE_H
#define RULES_CREATURES_ELITE_H

#include "rules/arena.h"

// Call it on a new creature whose danger and band are set. The band alone decides whether it is
// elite and how, so all its members are alike, each time that they return.
void elite_endow(Arena *arena, Body *creature, int32_t band_size);

// Raises a boss to the danger of its lair.
void elite_raise_boss(Arena *arena, Body *creature);

int32_t elite_modifier_count(const Body *creature);

// Such as "Hasted Vampiric grey wolf"; a modifier that would not fit is left out.
void elite_title(const Body *creature, char *out, size_t size);

#endif
