// Props that the rules put into the world: conjured walls and fields, lit kegs, shut doors. The
// arena whose region holds one keeps it, and stores it with the region.
#ifndef RULES_COMBAT_PLACED_H
#define RULES_COMBAT_PLACED_H

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "rules/arena.h"
#include "rules/carrier.h"

enum {
    PLACED_MAX_TOUCHED = 8 // bodies in a second
};

typedef struct Placed {
    Effect cause;    // the EFFECT_PLACE, whose fixture names it
    int64_t ends_at; // 0 if it has no end
    int32_t damage;
    uint8_t variant;
    bool broken;

    // Those whom it has worked on, and leaves alone until it forgets them.
    Id touched[PLACED_MAX_TOUCHED];
    size_t touched_count;
    int64_t forgets_at;
} Placed;

typedef struct Placings {
    ARRAY(Placed) list;
    bool unsaved;
} Placings;

// Whether the prop may go there: on a free tile, and on guarded ground only if it is harmless.
bool placed_fits(const Arena *arena, const PropDef *prop, Place place);

// On the side of the arena whose region holds the tile.
void placed_apply(Arena *arena, const Effect *effect);
void placed_clear(Arena *arena, const StaticName *name); // if it has an end
void placed_put(Arena *arena, Placed placed);            // with no check
Placed *placed_find(const Arena *arena, const StaticName *name);
void placed_remove(Arena *arena, const Placed *placed);
void placed_set_damage(Arena *arena, Placed *placed, int32_t damage, bool broken);

// A prop's `blast`, if it has one.
void placed_set_off(Arena *arena, const StaticName *name, const Source *source);

// In an arena's first step it puts them all on the map again.
void placed_step(Arena *arena, bool first);

void placed_write(const Placings *placings, JsonWriter *json);
bool placed_read(Placings *placings, JsonValue state, Error *err);
void placed_carry(Carrier carrier, Placings *placings);

#endif
