// Feeding, stabling and reviving: the orders of the `pet` command that cost something.
#ifndef RULES_PETS_CARE_H
#define RULES_PETS_CARE_H

#include "rules/arena.h"
#include "rules/outcome.h"

Outcome care_feed(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked);
Outcome care_stable(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked);
Outcome care_claim(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked);
Outcome care_revive(Arena *arena, Body *master, Pet *pet, const ProtoPetOrder *asked);

Outcome care_finish_revival(Arena *arena, Body *master, Task *task);

#endif
