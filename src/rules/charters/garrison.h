// A town's hired guards. Each has the owner for its master, so its foes are the owner's foes.
#ifndef RULES_CHARTERS_GARRISON_H
#define RULES_CHARTERS_GARRISON_H

#include "rules/estate/tenure.h"

void garrison_tend(Arena *arena, Tenure *tenure);
void garrison_step(Arena *arena, Body *guard);

#endif
