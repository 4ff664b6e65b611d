// Small maps for tests of the world's rules.
#ifndef SUPPORT_SKETCH_H
#define SUPPORT_SKETCH_H

#include "base/rng.h"
#include "world/draft.h"

extern const StaticKind SKETCH_WALL_X, SKETCH_WALL_Y;   // block steps and sight
extern const StaticKind SKETCH_FENCE_X, SKETCH_FENCE_Y; // block steps only
extern const StaticKind SKETCH_TREE;                    // blocks its tile and sight
extern const StaticKind SKETCH_BARREL;                  // blocks its tile
extern const StaticKind SKETCH_WAGON;                   // blocks 3 by 2 tiles
extern const StaticKind SKETCH_FLOOR;

// A walled house of 8 by 8 tiles with a doorway south of (3, 7). On each storey but the last, a
// flight climbs east from (1, 1) to (4, 1); or from (1, 3), on the odd ones.
void sketch_house(Draft *draft, Place corner, int storeys);

// Flat grass of 2 by 2 regions.
Draft *sketch_create(void);

// Destroys the draft.
WorldMap *sketch_finish(Draft *draft);

// The tiles of a tangle: a box where the four regions meet.
#define SKETCH_TANGLE ((TileBox){52, 52, 24, 24})

// Random walls, fences, trees, water and cliffs on `percent` of SKETCH_TANGLE, with sea all round.
WorldMap *sketch_tangle(Rng *rng, int percent);
Place sketch_tangle_place(Rng *rng);

#endif
