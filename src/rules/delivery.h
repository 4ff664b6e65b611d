// Gets each effect to the arena that must apply it, at the time when it is due.
#ifndef RULES_DELIVERY_H
#define RULES_DELIVERY_H

#include "rules/arena.h"

// A missile in flight, a fuse, or an effect whose target is between two arenas.
typedef struct PendingEffect {
    Effect effect;
    int64_t due_at;
} PendingEffect;

// Applies it at once, or sends it next door. A body here may be dead afterwards, the actor too.
void delivery_now(Arena *arena, const Effect *effect);

// With no delay, it is applied when the next step begins.
void delivery_later(Arena *arena, const Effect *effect, int32_t delay_ms);

void delivery_step(Arena *arena);

#endif
