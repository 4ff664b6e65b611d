// The line of fire: what a shot between two tiles meets on its way.
#ifndef WORLD_FIRE_H
#define WORLD_FIRE_H

#include "catalog/catalog.h"
#include "world/map.h"

enum {
    FIRE_MAX_LOW_COVER = 4,
    FIRE_HIGH_GROUND = 24, // texels above its target from which a shot clears low cover on the way
};

typedef struct FireCover {
    const Static *fixture; // NULL if it is the ground, a floor or a roof
    Place before;          // the last tile that the shot reaches if it is stopped here
} FireCover;

typedef struct FireLine {
    bool clear;     // the same from either end: whoever can hit can be hit
    FireCover full; // unless it is clear

    // Nearest first, and short of the full cover. What touches the shooter is left out.
    FireCover low[FIRE_MAX_LOW_COVER];
    int32_t low_count;
} FireLine;

// Its statics last until the map changes.
FireLine world_line_of_fire(const WorldMap *map, const Catalog *catalog, Place from, Place to);

// The chance that a missile gets past all of it.
int32_t fire_line_percent(const FireLine *line, const Ruleset *ruleset);

#endif
