// Working the ground, a tile at a time. The tile's own region does it, and each stroke commits with
// what it took and gave.
#ifndef RULES_GROUND_WORKING_H
#define RULES_GROUND_WORKING_H

#include "catalog/earthworks.h"
#include "rules/progress/task.h"

Outcome working_begin(Arena *arena, Body *player, const EarthworkDef *work, Place tile,
                      int32_t height);
Outcome working_finish_stroke(Arena *arena, Body *player, Task *task);

#endif
