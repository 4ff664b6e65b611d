// What has been taken from each source in a region, and when it will be whole again. This is
// stored with the region, in the commit that creates the yield.
#ifndef RULES_GATHERING_REGROWTH_H
#define RULES_GATHERING_REGROWTH_H

#include "catalog/harvests.h"
#include "rules/arena.h"
#include "rules/carrier.h"
#include "rules/stored.h"

// A static; or with no key, the corner of a stretch of water; or a carcass.
typedef struct NodeName {
    StaticName fixture;
    Id entity;
} NodeName;

typedef struct Regrowing {
    NodeName name;
    int32_t left; // strokes that will still yield
    int64_t at;
    char stand_in[KEY_SIZE]; // the prop that is shown in its place, if any
} Regrowing;

typedef struct Regrowth {
    ARRAY(Regrowing) list;
    bool unsaved;
} Regrowth;

// Also if too many others in the region are growing back.
bool regrowth_is_spent(const Arena *arena, const NodeName *name);

// Counts a stroke that yielded, and returns whether it was the last.
bool regrowth_draw(Arena *arena, const NodeName *name, const HarvestDef *harvest);

void regrowth_note_broken(Arena *arena, const StaticName *name); // if it yields, it returns

// In an arena's first step it puts the stand-ins on the map again.
void regrowth_step(Arena *arena, bool first);

void regrowth_write(const Regrowth *regrowth, JsonWriter *json);
bool regrowth_read(Regrowth *regrowth, JsonValue state, Error *err);
void regrowth_carry(Carrier carrier, Regrowth *regrowth);

#endif
