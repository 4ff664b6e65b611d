// What a slain creature leaves.
#ifndef RULES_CREATURES_REMAINS_H
#define RULES_CREATURES_REMAINS_H

#include "rules/arena.h"

void remains_leave(Arena *arena, const Body *creature);

#endif
