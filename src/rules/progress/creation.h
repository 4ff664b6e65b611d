// The making of a new character, in the first arena to admit it.
#ifndef RULES_PROGRESS_CREATION_H
#define RULES_PROGRESS_CREATION_H

#include "rules/arena.h"

// Gives it the stats and skills of its calling or its points, its calling's kit, and the tools of
// its skills.
void creation_finish(Arena *arena, Body *player);

#endif
