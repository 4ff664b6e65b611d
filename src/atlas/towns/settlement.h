// How the atlas and the planner of a settlement share the work. The atlas picks the spot and hands
// over its ground; the planner builds on it; the atlas then leads roads to its gates and lets
// nature grow wherever the planner has not forbidden it.
#ifndef ATLAS_TOWNS_SETTLEMENT_H
#define ATLAS_TOWNS_SETTLEMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "world/draft.h"

enum {
    SETTLEMENT_SPAN = 96,   // tiles a side of the draft
    SETTLEMENT_RADIUS = 28, // build and guard within this many tiles of the centre, on each axis
};

typedef struct Settlement {
    // Given by the atlas.
    uint64_t seed;
    const char *content_folder;
    const Catalog *catalog;
    Place centre;
    // Dry grass, level within SETTLEMENT_RADIUS, with nothing on it. Paint it with draft_paint
    // and draft_tile, build with settlement_add, and use draft_mark for DRAFT_GUARDED ground and
    // for where nature must hold back (DRAFT_NO_TREES, DRAFT_BARE). Wild plants only ever grow on
    // grass and forest floor, and keep off buildings and props.
    Draft *draft;
    Lots *lots; // optional: where settlement_enrol lists what is built

    // Filled in by the planner.
    char name[WORLD_NAME_SIZE];
    Place start;       // where new characters appear
    Place coast_gate;  // the street's end on the east side: a road goes on from it to the sea
    Place forest_gate; // the street's end on the west side: a road goes on into the forest

    char unknown_key[KEY_SIZE]; // the first prop asked for that the catalog lacks
} Settlement;

// Places a prop, taking its kind from the catalog and all else from `fixture`. An unknown key
// fails the bake once the planner returns.
void settlement_add(Settlement *settlement, const char *key, DraftStatic fixture);

// Lists a building, or a free plot if `kind` is empty.
void settlement_enrol(Settlement *settlement, const char *kind, TileBox box, Place door);

// Digs an oval pond with an uneven shore, `radius_x` by `radius_y` tiles. Nature later adds its
// reeds, lily pads and stones.
void settlement_dig_pond(Settlement *settlement, Place centre, int radius_x, int radius_y);

// The planner of a village.
bool village_plan(Settlement *settlement, Error *err);

// Gives a script `cottage`, `put`, `ground` and `pond`, which build round the centre.
typedef struct Script Script;
void village_declare_layout(Settlement *settlement, Script *script);

#endif
