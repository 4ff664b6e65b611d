// Breaking the world's statics, which count hits and not damage.
#ifndef RULES_COMBAT_STRIKE_H
#define RULES_COMBAT_STRIKE_H

#include "rules/arena.h"
#include "rules/outcome.h"
#include "world/shapes.h"

StaticName strike_name(const Static *fixture);
const Static *strike_find(const Arena *arena, const StaticName *name); // NULL unless it stands

Outcome strike_check_by(const Arena *arena, const Source *source, const StaticName *name);
Outcome strike_check(const Arena *arena, const Body *body, const StaticName *name);

// These spare what cannot be broken, and all that is on guarded ground.
void strike_in_passing(Arena *arena, const Source *source, const StaticName *name, int32_t hits,
                       int32_t delay_ms);
void strike_sweep(Arena *arena, const Effect *blow, int32_t reach); // the objects round a blow
void strike_area(Arena *arena, const Source *source, const Area *area, int32_t hits);

// On the side of the arena whose region holds the static.
void strike_apply(Arena *arena, const Effect *effect);

// The stored patch of a baked static, as it will be after this tick.
StaticPatch *strike_patch(Arena *arena, const Static *fixture);

#endif
