// What an arena knows of its neighbours, and what it still has to tell them.
#ifndef RULES_BORDER_H
#define RULES_BORDER_H

#include "rules/arena.h"

// A body here or next door, as far as others need to know it.
typedef struct Sighting {
    Id id;
    RegionId owner;
    Place place;
    Id master;
    Side side;
    bool is_player, dead, hidden;
    int32_t defence; // combat skill, in tenths
    int32_t evasion;
    int32_t hits, max_hits; // neither above 65,535
    Standing standing;
} Sighting;

typedef struct MirroredItem {
    Id id;
    Place place;    // of its outermost container
    bool contained; // so it cannot be seen from afar
} MirroredItem;

typedef struct NumberedEffect {
    uint64_t number;
    int64_t made_at;
    Effect effect;
} NumberedEffect;

typedef struct Neighbour {
    RegionId region;

    // What it last told us.
    uint64_t lineage; // 0 until it has spoken
    int64_t heard_at;
    ARRAY(Sighting) bodies;
    ARRAY(MirroredItem) items;
    uint64_t applied; // the number of its last effect that was applied here

    // What we tell it.
    ARRAY(NumberedEffect) unconfirmed;
    uint64_t last_number;
    uint64_t told_hash;
    int64_t told_at;
} Neighbour;

typedef ARRAY(Neighbour) Neighbours;

typedef struct Mirror {
    int32_t x, y;
    uint32_t end; // of its bytes, which follow the last one's
} Mirror;

// An arena's own bodies and then its ground items, packed once for all its neighbours.
typedef struct Mirrors {
    Buffer bytes;
    ARRAY(Mirror) records;
    size_t body_count;
} Mirrors;

void border_free(Neighbours *neighbours);
void border_pack_mirrors(Arena *arena);

// Forgets the mirrors of neighbours that have gone quiet, and effects too old to matter.
void border_expire(Arena *arena);

const Neighbour *border_neighbour(const Arena *arena, RegionId region); // NULL unless it is live
void border_send(Arena *arena, RegionId to, const Effect *effect);

Sighting sighting_of(const Arena *arena, const Body *body);
bool sighting_find(const Arena *arena, Id id, Sighting *out);

// Unless it is hidden from the viewer, or out of its view: too far, or on another floor
// underground.
bool sighting_find_visible(const Arena *arena, const Body *viewer, Id id, Sighting *out);

// With everything but its owner.
void sighting_pack(const Sighting *sighting, Buffer *out);
bool sighting_unpack(Reader *in, Sighting *out); // false at the 0 that ends a list

// Calls `visit` for every body, here or mirrored, until it returns true; then returns true.
typedef bool (*SightingTest)(void *context, const Sighting *sighting);
bool sighting_any(const Arena *arena, SightingTest visit, void *context);

// NULL unless a neighbour has the item on its ground.
const MirroredItem *border_find_item(const Arena *arena, Id id, RegionId *owner);

#endif
