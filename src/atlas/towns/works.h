// A town while it is being built: what its stages share.
#ifndef ATLAS_TOWNS_WORKS_H
#define ATLAS_TOWNS_WORKS_H

#include "atlas/towns/charter.h"
#include "atlas/towns/settlement.h"

enum {
    STREET_WIDTH = 3,
    TOWER_REACH = 1, // tiles that a tower stands out on each side of its middle
};

// What a tile has been given to.
typedef enum Use {
    USE_OUTSIDE,
    USE_WET, // or otherwise not to be walked on
    USE_FREE,
    USE_STREET,
    USE_SQUARE,
    USE_PLOT,
    USE_WALL,
} Use;

// Where a street that crosses the town meets its edge.
typedef struct Gate {
    Place place;
    Direction outward;
    bool main, open;
} Gate;

typedef struct Plot {
    TileBox box;
    const PremisesDef *premises; // NULL if it is not built on
    bool faces_east;             // else south
    bool required, for_sale;
    District district;
} Plot;

typedef struct Works {
    Town *town;
    const Charter *charter;
    const TierDef *tier;
    const CultureDef *culture;
    Settlement site;
    Rng rng;
    uint32_t first_building; // its id

    // The outline is an octagon: a square that reaches `half` tiles from the centre, less `cut`
    // tiles along each side from each corner.
    int32_t half, cut;
    uint8_t *uses; // a Use for each tile of the draft

    TileBox square, market, seat; // the last two may be empty
    ARRAY(TileBox) bands;         // each has a street along its south side
    ARRAY(Gate) gates;
    ARRAY(Plot) plots;
    Place craft; // the heart of that district

    Error error; // set by a building that cannot be made
} Works;

#define BOX_FOR_EACH(at, box)                                                               \
    for (Place at = {(box).x, (box).y, 0}; (box).width > 0 && at.y < (box).y + (box).depth; \
         at.x = at.x + 1 < (box).x + (box).width ? at.x + 1 : (at.y++, (box).x))

static inline Place box_middle(TileBox box)
{
    return (Place){box.x + box.width / 2, box.y + box.depth / 2, 0};
}

// How many tiles inside the outline: 0 on it, and negative beyond.
int32_t works_inset(const Works *works, int32_t x, int32_t y);

size_t works_index(const Works *works, Place place);     // of a tile of the draft
Use works_use(const Works *works, int32_t x, int32_t y); // USE_WET beyond the draft
bool works_is_all(const Works *works, TileBox box, Use use);
void works_claim(Works *works, TileBox box, Use use);

// Makes a street of a tile.
void works_pave(Works *works, Place place, Terrain terrain);

// Places a prop with a variant drawn by lot, or with the culture's.
void works_put(Works *works, const char *key, int32_t x, int32_t y);
void works_put_livery(Works *works, const char *key, int32_t x, int32_t y);

// The same as works_put, if its footprint lies within `room` and is neither taken nor kept clear.
bool works_furnish(Works *works, const char *key, int32_t x, int32_t y, TileBox room);

// The stages, in the order in which they run.
void streets_lay(Works *works);
void walls_raise(Works *works);
void lanes_lead_in(Works *works);
void harbour_build(Works *works);
void plots_divide(Works *works);
void seat_build(Works *works);
void plots_build(Works *works);
void squares_dress(Works *works);

// A tower round the tile, and a gateway three tiles wide between two of them.
void walls_put_tower(Works *works, int32_t x, int32_t y);
void walls_put_gatehouse(Works *works, Place middle, bool in_east_west_wall);

// Builds a plot's premises within `box`, which it trims to their size. Returns the doorstep.
Place premises_raise(Works *works, const Plot *plot, TileBox *box);

// Fences the north side, or all four, with a gap.
void yard_lay(Works *works, const YardDef *yard, TileBox box, bool enclosed);

#endif
