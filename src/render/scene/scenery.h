// The statics, lamps and ground around the view. It is gathered again when the camera has moved a
// page, or a region, patch or sprite has arrived.
#ifndef RENDER_SCENE_SCENERY_H
#define RENDER_SCENE_SCENERY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "render/camera.h"
#include "render/light/lamps.h"
#include "render/scene/piece.h"
#include "world/map.h"

enum {
    SCENERY_MAX_PEEPHOLES = 32,
    SCENERY_MIRROR_HEIGHT = 59, // texels; taller things are not mirrored in water
    SCENERY_SQUARE = 4,         // tiles a side
    SCENERY_SQUARES = REGION_TILES / SCENERY_SQUARE,
};

typedef struct RegionGround {
    TileBox box;
    // By squares, so that digging has little painted again.
    struct {
        uint32_t shape, water; // hashes: of terrain and heights; of where the water is
    } squares[SCENERY_SQUARES * SCENERY_SQUARES];
} RegionGround;

// Set the three borrowed parts and leave the rest zeroed.
typedef struct Scenery {
    const WorldMap *map;
    Pack *pack;
    Likenesses *source;

    uint64_t edition; // rises each time it is gathered
    uint64_t inputs;  // a hash of what it was gathered from
    bool complete;    // no sprite is still to come
    int depth;        // the dungeon level that it shows, or 0 for the surface and all above it

    ARRAY(Piece) pieces;
    ARRAY(Likeness *) likenesses; // each one that the pieces use, once
    Lamps lamps;
    ARRAY(RegionGround) grounds;
    int lowest, highest; // of the ground

    Peephole peepholes[SCENERY_MAX_PEEPHOLES];
    size_t peephole_count;
} Scenery;

void scenery_free(Scenery *scenery);

// Pieces point into the map: call this after it changes, before they are used again.
void scenery_update(Scenery *scenery, const Camera *camera, int viewer_level);

// Where a static's sprite stands, and what it looks like: NULL while its chunks are on their way.
WorldPoint scenery_origin(const Static *fixture);
Likeness *scenery_likeness(const Scenery *scenery, const Static *fixture);

// Changes when the ground that was painted from a box does, or a region of it comes or goes.
uint64_t scenery_ground_hash(const Scenery *scenery, TileBox box);

#endif
