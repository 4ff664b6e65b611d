// Chooses the statics that show an estate, as the building generator does for its own: posts where
// walls turn, frames for doors, railings round stairs, roofs and gables for any outline, chimneys
// over fires, and the rooms that the renderer cuts away.
#ifndef WORLD_ESTATE_DRESS_H
#define WORLD_ESTATE_DRESS_H

#include "base/idmap.h"
#include "world/estate/estate.h"
#include "world/region.h"

enum {
    DRESS_ON_GROUND = INT16_MIN, // in place of a static's height: that of its tile
    DRESS_FAR = UINT8_MAX,

    // Static.built is one more than the slot of the piece that it shows, or else this.
    DRESS_TRIM = ESTATE_SLOT_COUNT + 1,
};

// Keeps the kinds that dressed statics point to. Start zeroed but for the catalog.
typedef struct Wardrobe {
    const Catalog *catalog; // borrowed
    IdMap kinds;
} Wardrobe;

typedef struct DressedTile {
    uint8_t from_footing; // tiles to the nearest that is built on, and so must be level
    bool cleared;         // of what grew there
} DressedTile;

// Start zeroed.
typedef struct Dressed {
    ARRAY(Static) statics; // in a region's order. What is ruined is there, and broken
    ARRAY(Building) rooms;
    TileBox box;        // the claim and a tile all round
    DressedTile *tiles; // row by row
} Dressed;

void wardrobe_free(Wardrobe *wardrobe);

// Replaces what `out` held. With `plans`, what is planned or ruined is shown as if it stood.
void estate_dress(const Estate *estate, Wardrobe *wardrobe, bool plans, Dressed *out);
void dressed_free(Dressed *dressed);

#endif
