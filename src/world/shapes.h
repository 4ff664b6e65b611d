// The tiles that a power reaches. The rules pick targets by this, and a client draws it.
#ifndef WORLD_SHAPES_H
#define WORLD_SHAPES_H

#include "catalog/powers.h"
#include "world/map.h"

enum {
    AREA_ROW_MAX = 15
};

// A power that is used at `from` and lands at, or points to, `aim`.
typedef struct Area {
    const PowerDef *power;
    Place from, aim;
    int32_t length; // of a cone or a line
} Area;

Place area_origin(const Area *area); // what it spreads from
TileBox area_bounds(const Area *area);

// By shape alone, and then also in sight of the origin.
bool area_holds(const Area *area, Place tile);
bool area_reaches(const WorldMap *map, const Area *area, Place tile);

// One of a row of `count` tiles that has its middle at the aim and lies across the line to it.
Place area_row_tile(const Area *area, int32_t index, int32_t count);

#endif
