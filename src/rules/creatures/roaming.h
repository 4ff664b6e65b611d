// What a creature does in peace: it strolls round its home, or walks its band's patrol.
#ifndef RULES_CREATURES_ROAMING_H
#define RULES_CREATURES_ROAMING_H

#include "rules/arena.h"

// Call it when the creature is ready.
void roaming_turn(Arena *arena, Body *body);

#endif
