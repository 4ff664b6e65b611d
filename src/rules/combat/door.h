// Doors are baked standing open. Shutting one hides that static and places its shut twin.
#ifndef RULES_COMBAT_DOOR_H
#define RULES_COMBAT_DOOR_H

#include "rules/arena.h"
#include "rules/outcome.h"

Outcome door_check(const Arena *arena, const Body *body, const StaticName *name);

// Opens or shuts it. Call it when the body is ready.
void door_work(Arena *arena, Body *body, const StaticName *name);

// On the side of the arena whose region holds the door.
void door_apply(Arena *arena, const Effect *effect);

#endif
