// One arena, driven by hand with no shard round it: for duels, benches and tests of the rules.
#ifndef TRIALS_RING_H
#define TRIALS_RING_H

#include "rules/arena.h"
#include "world/draft.h"

// The middle of the ring's region. Bodies stay in it, or within ARENA_OVERHANG of it.
#define RING_CENTRE ((Place){96, 96, 0})

typedef struct Ring {
    const Catalog *catalog; // borrowed
    WorldMap *map;
    Pathfinder *pathfinder;
    Arena *arena;
    Townships townships; // the draft's
    Gazette *gazette;    // empty, unless a test writes in it
    int64_t now;
    Id last_id;
    bool keeps_events;
    ARRAY(ProtoEvent) events;
} Ring;

// A meadow that covers the region and its rim, to build on. The caller destroys it.
Draft *ring_draft(void);

// With no draft, the meadow as it is.
Ring *ring_create(const Catalog *catalog, const Draft *draft, uint64_t seed);
void ring_destroy(Ring *ring);
void ring_restart(Ring *ring, uint64_t seed); // as if it were new, but without making its map again

// The ring owns the bodies. A creature's is freed at the end of the tick in which it dies.
// A player starts with `learns_nothing`, so that it stays what it was made.
Body *ring_add_player(Ring *ring, const char *name, Place place); // new, and with the starting kit
Body *ring_add_player_as(Ring *ring, const char *name, Place place, const char *calling);
Body *ring_add_creature(Ring *ring, const SpeciesDef *species, Place place);

// Each fails if there is no such item or no room. Wearing destroys what was in the slot, and a
// weapon for two hands the shield.
bool ring_give(Ring *ring, Body *player, const char *key, int32_t amount);
bool ring_wear(Ring *ring, Body *player, const char *key);

// Of a skill in tenths, or of strength, dexterity or intelligence. It also restores the player.
void ring_train(Ring *ring, Body *player, const char *key, int32_t value);

void ring_tick(Ring *ring);
void ring_take_output(Ring *ring); // the end of a tick, for one who steps the arena by hand
void ring_run(Ring *ring, int64_t ms);

#endif
