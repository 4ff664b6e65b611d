// What goes over a wall: a ladder, and a stone that is lobbed.
#ifndef WORLD_SCALING_H
#define WORLD_SCALING_H

#include "world/map.h"

// The wall, window or shut gate on that edge of the tile; NULL if there is none. Not diagonally.
const Static *world_wall_toward(const WorldMap *map, Place place, Direction toward);

// Where a ladder at `foot` leads: onto the floor one storey up, over its battlement, or else down
// the other side of a wall that carries nothing. False if the wall is higher, or has a roof.
bool world_ladder_head(const WorldMap *map, Place foot, Direction toward, Place *head);

static inline Direction ladder_lean(const Static *ladder)
{
    return (Direction)(ladder->variant % 4 * 2);
}

// What is aimed at a wall hits that. Anything else lands on the highest floor or roof of its tile.
Place world_lob_end(const WorldMap *map, Place aim);

#endif
