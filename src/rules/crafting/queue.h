// Works through a player's jobs in order, as one task whose kind is "craft_" and the craft's key.
#ifndef RULES_CRAFTING_QUEUE_H
#define RULES_CRAFTING_QUEUE_H

#include "rules/arena.h"
#include "rules/progress/task.h"

#define QUEUE_TASK_PREFIX "craft_"

Outcome queue_finish_round(Arena *arena, Body *player, Task *task);
void queue_carry(Carrier carrier, Player *player);

#endif
