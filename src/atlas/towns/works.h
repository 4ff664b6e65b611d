// A town while it is being built: what its stages share.
#ifndef ATLAS_TOWNS_WORKS_H
#define ATLAS_TOWNS_WORKS_H

#include "atlas/towns/charter.h"
#include "atlas/towns/settlement.h"

enum {
    STREET_WIDTH = 3,
    WALL_STAIR_TILES = 5,
    TOWER_REACH = 1, // tiles that a tower stands out on each side of its middle
};

// What a tile has been given to.
typedef enum Use {
    USE_OUTSIDE,
    USE_WET, // or otherwise not to be walked on
    USE_FREE,
    USE_STREET,
    USE_SQUARE,
    USE_QUAY,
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

// A straight stretch of wall.
typedef struct Curtain {
    Place first;
    Direction along, inward;
    int32_t length;
} Curtain;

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
    ARRAY(Curtain) curtains; // from tower to tower
    ARRAY(Place) piers;      // their feet
    Place craft;             // the heart of that district
    int32_t *showings;       // for each of the charter's scenes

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

District works_district(const Works *works, Place place);

// Draws from the entries that suit a place; NULL if none does.
const char *works_draw(Works *works, const Picks *picks, Place place);

// The _e twin of a prop that ends in _s; any other key as it is. Accepts NULL.
const char *works_turned(const Works *works, const char *key);

Terrain works_paving(const Works *works); // of its main streets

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
void walls_open_walks(Works *works);
void plots_divide(Works *works);
void streets_trim(Works *works); // back to the last plot
void seat_build(Works *works);
void plots_build(Works *works);
void squares_dress(Works *works);
void commons_dress(Works *works);

// Sets out a scene with its middle at most `reach` tiles from a place, on ground whose use is one
// of `uses`, a bit for each. There is a way all round it. Returns its box, empty if none fits.
TileBox scenes_set_near(Works *works, TownSpot spot, Place place, int32_t reach, unsigned uses);

// A tower round the tile, and a gateway three tiles wide between two of them.
void walls_put_tower(Works *works, int32_t x, int32_t y);
void walls_put_gatehouse(Works *works, Place middle, bool in_east_west_wall);

// Lays a walk on a stretch of wall, and a stair that rises along it from beside its tile `foot`.
// The stair takes the WALL_STAIR_TILES before that one.
void walls_put_walk(Works *works, Curtain curtain, int32_t foot);

// Builds a plot's premises within `box`, which it trims to their size. Returns the doorstep.
Place premises_raise(Works *works, const Plot *plot, TileBox *box);

// The sign, goods and paving round a building whose statics are the draft's from `first` on.
void frontage_dress(Works *works, const Plot *plot, TileBox walls, Place doorstep, size_t first);

// Fences the north side, or all four, with a gap.
void yard_lay(Works *works, const YardDef *yard, TileBox box, bool enclosed);

#endif
