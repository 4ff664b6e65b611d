// A delve is all that is built for one dungeon, above ground and below. It is kept small, since a
// world's delves are all in memory while its regions are made.
#ifndef ATLAS_DUNGEONS_DELVE_H
#define ATLAS_DUNGEONS_DELVE_H

#include "atlas/dungeons/style.h"
#include "atlas/places/places.h"
#include "world/draft.h"

typedef struct DelvePiece {
    const PropDef *prop;
    uint16_t x, y;
    int8_t level;
    uint8_t variant;
} DelvePiece;

typedef struct Delve {
    Place mouth;
    int32_t radius;
    int32_t height; // of the yard; each floor lies flat, a storey below the last
    uint64_t seed;
    Terrain ground;
    bool ruins;
    int32_t floors;

    ARRAY(DelvePiece) pieces;
    ARRAY(Spawn) spawns;
    ARRAY(Passage) passages;
    ARRAY(Place) rooms; // a free tile in each
    Place lair;         // that of the boss's room
} Delve;

// The result depends on nothing but the arguments, and borrows props from the catalog.
Delve *delve_create(const Dungeon *dungeon, int32_t height, const DungeonStyle *style,
                    const Catalog *catalog);
void delve_destroy(Delve *delve); // accepts NULL

void delve_put(Delve *delve, const PropDef *prop, Place place);

// Adds to a draft the part of the delve that lies in it.
void delve_stamp(const Delve *delve, Draft *draft);

#endif
