// Props that yield something: gathering them, and their growing back. The times are stored with the
// region, in the commit that creates the yield.
#ifndef RULES_REGROWTH_H
#define RULES_REGROWTH_H

#include "rules/arena.h"
#include "rules/carrier.h"
#include "rules/outcome.h"
#include "rules/stored.h"

typedef struct Regrowing {
    StaticName name;
    int64_t at;
} Regrowing;

typedef struct Regrowth {
    ARRAY(Regrowing) list;
    bool unsaved;
} Regrowth;

// The prop is in this arena's region, and within the player's reach.
Outcome regrowth_gather(Arena *arena, Body *player, const StaticName *name);

void regrowth_begin(Arena *arena, const StaticName *name); // it broke; if it yields, it returns
void regrowth_step(Arena *arena);

void regrowth_write(const Regrowth *regrowth, JsonWriter *json);
bool regrowth_read(Regrowth *regrowth, JsonValue state, Error *err);
void regrowth_carry(Carrier carrier, Regrowth *regrowth);

#endif
