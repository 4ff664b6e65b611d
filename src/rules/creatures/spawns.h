// Keeps a region's creatures in the world. Only the times at which the slain return are stored;
// living creatures move with their region to another node, and otherwise start afresh with it.
#ifndef RULES_CREATURES_SPAWNS_H
#define RULES_CREATURES_SPAWNS_H

#include "rules/arena.h"
#include "rules/creatures/chests.h"
#include "rules/stored.h"

// The place of one creature in one of the region's spawns.
typedef struct SpawnSlot {
    const SpeciesDef *species;
    Place place;
    int32_t radius;
    int32_t member; // of its band
    int32_t spawn;  // its index in the region
    Id body;        // 0 while it is empty
    int64_t seen_at;
    int64_t returns_at;
} SpawnSlot;

typedef struct Spawns {
    ARRAY(SpawnSlot) slots;
    ARRAY(Chest) chests;
    bool unsaved;
} Spawns;

void spawns_begin(Arena *arena);
bool spawns_read(Spawns *spawns, JsonValue state, Error *err);
void spawns_write(const Spawns *spawns, int64_t now, JsonWriter *json);

// Fills the slots that are due, and removes the strays whose home no longer knows them.
void spawns_step(Arena *arena);

// A creature that belongs to no spawn. NULL if there is no room for it.
Body *spawns_summon(Arena *arena, const SpeciesDef *species, Place near, int32_t radius);

void spawns_report_death(Arena *arena, const Body *creature); // wherever it died
void spawns_record_death(Arena *arena, Id creature);          // in its home

#endif
