// Props with `harm` hurt whoever steps on them. They are never spent.
#ifndef RULES_COMBAT_TRAP_H
#define RULES_COMBAT_TRAP_H

#include "rules/arena.h"

// Call when a body has stepped. The blow lands in the next tick, with the body as its own actor.
void trap_spring(Arena *arena, Body *body);

#endif
