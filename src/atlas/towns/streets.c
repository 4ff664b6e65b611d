// The bastide plan. The camera never turns, so bands of plots run east and west and each fronts
// south onto its street; cross streets cut them at uneven gaps.
#include "atlas/towns/works.h"

enum {
    GLACIS = 8,     // tiles outside a wall where no tree grows
    RING_INSET = 2, // of the ring road's outer side
    SHALLOWEST_BAND = 8,
    SEAT_MARGIN = 8,      // for the walls and the ways round a keep
    LARGE_SEAT_HALF = 56, // the least of a capital whose seat takes two bands
    MARKET_HALF = 38,     // of a town with a market
    CRAMPED_HALF = 30,    // a town no larger has no ring road
};

static Terrain surface(const Works *works, Terrain terrain)
{
    return works->culture->unpaved && terrain != TERRAIN_GRASS ? TERRAIN_DIRT : terrain;
}

static void survey(Works *works)
{
    Draft *draft = works->site.draft;
    BOX_FOR_EACH (at, draft->box) {
        DraftTile *tile = &draft->tiles[works_index(works, at)];
        int32_t inset = works_inset(works, at.x, at.y);
        if (inset >= -2 && !terrain_is_walkable((Terrain)tile->terrain) &&
            tile->terrain != TERRAIN_WATER)
            tile->terrain = TERRAIN_DIRT;
        if (inset >= 0 && (tile->terrain == TERRAIN_FURROWS || tile->terrain == TERRAIN_FOREST ||
                           tile->terrain == TERRAIN_SWAMP))
            tile->terrain = TERRAIN_GRASS;
        if (inset >= (works->tier->walled ? -GLACIS : 0))
            tile->marks |= DRAFT_NO_TREES;
        Use dry = inset > 0 ? USE_FREE : USE_OUTSIDE;
        works->uses[works_index(works, at)] =
            (uint8_t)(terrain_is_walkable((Terrain)tile->terrain) ? dry : USE_WET);
    }
}

// Paves from a tile outwards, as far as the outline or the water. Returns the last tile paved.
static Place run_street(Works *works, Place from, Direction way, Terrain terrain)
{
    Place last = from;
    for (Place at = from; works_inset(works, at.x, at.y) > 0; at = place_toward(at, way)) {
        if (works_use(works, at.x, at.y) == USE_WET)
            break;
        last = at;
        for (int32_t side = -1; side <= 1; side++) {
            Place tile = {at.x + side * direction_dy(way), at.y + side * direction_dx(way), 0};
            // Paving carries on across a dirt lane.
            Use use = works_use(works, tile.x, tile.y);
            if (use == USE_FREE || (use == USE_STREET && terrain != TERRAIN_DIRT))
                works_pave(works, tile, terrain);
        }
    }
    return last;
}

static void lay_through_street(Works *works, Place from, Direction way, bool main)
{
    Terrain terrain = surface(works, main ? works->tier->street : works->tier->lane);
    for (int end = 0; end < 2; end++, way = direction_turned(way, 4)) {
        Place edge = place_toward(run_street(works, from, way, terrain), way);
        Place centre = works->town->centre;
        int32_t aside = direction_dx(way) ? edge.y - centre.y : edge.x - centre.x;
        // A gatehouse needs a straight stretch of dry wall, clear of the corner towers.
        if (works_inset(works, edge.x, edge.y) == 0 &&
            abs(aside) <= works->half - works->cut - (main ? 0 : 8) &&
            works_use(works, edge.x, edge.y) != USE_WET)
            ARRAY_PUSH(&works->gates, (Gate){.place = edge, .outward = way, .main = main});
    }
}

// Bands are deep near the middle, for the great buildings, and shallower further out.
static int32_t band_depth(Works *works, int32_t y)
{
    int32_t nearness = works->half - abs(y - works->town->centre.y);
    return works->tier->band + nearness / 20 + rng_range(&works->rng, 0, 1);
}

static void draw_bands(Works *works)
{
    Place centre = works->town->centre;
    TileBox band = {centre.x - works->half, works->square.y, 2 * works->half + 1,
                    works->square.depth};
    ARRAY_PUSH(&works->bands, band);
    while (band.y - STREET_WIDTH - SHALLOWEST_BAND > centre.y - works->half) {
        band.depth = works->bands.count == 1 ? works->tier->high_band : band_depth(works, band.y);
        band.y -= band.depth + STREET_WIDTH;
        ARRAY_PUSH(&works->bands, band);
    }
    int32_t last_row = centre.y + works->half - STREET_WIDTH - (works->tier->walled ? 1 : 0);
    for (band = works->bands.items[0];;) {
        band.y += band.depth + STREET_WIDTH;
        band.depth = band_depth(works, band.y);
        if (band.y + SHALLOWEST_BAND > last_row)
            break;
        if (band.y + band.depth + STREET_WIDTH + SHALLOWEST_BAND > last_row)
            band.depth = MIN(last_row - band.y, band.depth + 6);
        ARRAY_PUSH(&works->bands, band);
    }
}

static void reserve(Works *works, TileBox box, Use use)
{
    works_claim(works, box, use);
    // A green is whatever ground was there.
    if (works->tier->square != TERRAIN_GRASS)
        draft_paint(works->site.draft, box, surface(works, works->tier->square));
}

static void reserve_blocks(Works *works)
{
    TileBox square = works->square;
    reserve(works, square, USE_SQUARE);
    ARRAY_FOR_EACH (const TileBox, band, &works->bands) {
        TileBox below = {square.x, band->y, square.width, band->depth};
        if (works->tier->market && works->half >= MARKET_HALF &&
            band->y == square.y + square.depth + STREET_WIDTH &&
            works_is_all(works, below, USE_FREE))
            reserve(works, works->market = below, USE_SQUARE);
    }
    if (works->town->tier != TIER_CAPITAL || works->bands.count < 3)
        return;
    // North of the square, over any street between its bands.
    int32_t top = works->bands.items[works->half >= LARGE_SEAT_HALF ? 2 : 1].y;
    TileBox seat = {square.x, top, square.width, square.y - STREET_WIDTH - top};
    const BuildingKind *keep =
        charter_building_kind(works->charter, charter_premises(works->charter, "keep"));
    if (seat.width >= keep->min_frontage + SEAT_MARGIN &&
        seat.depth >= keep->min_depth + SEAT_MARGIN && works_is_all(works, seat, USE_FREE))
        works_claim(works, works->seat = seat, USE_PLOT);
}

// Every other one runs only from street to street, and misses some bands.
static void lay_cross_streets(Works *works, int32_t x, int32_t sign)
{
    Place centre = works->town->centre;
    for (int n = 0; abs(x - centre.x) < works->half - (n ? 14 : 0); n++) {
        if (n % 2 == 0)
            lay_through_street(works, (Place){x, centre.y, 0}, DIRECTION_N, n == 0);
        for (size_t i = 0; n % 2 && i < works->bands.count; i++) {
            TileBox piece = {x - 1, works->bands.items[i].y, STREET_WIDTH,
                             works->bands.items[i].depth};
            if (rng_chance(&works->rng, 1, 4) || !works_is_all(works, piece, USE_FREE))
                continue;
            BOX_FOR_EACH (at, piece)
                works_pave(works, at, surface(works, works->tier->lane));
        }
        x += sign * (works->tier->block + rng_range(&works->rng, -5, 6));
    }
}

static void lay_ring_road(Works *works)
{
    BOX_FOR_EACH (at, works->site.draft->box) {
        int32_t inset = works_inset(works, at.x, at.y);
        if (inset <= RING_INSET + 1 && inset >= RING_INSET - 1 &&
            works_use(works, at.x, at.y) == USE_FREE)
            works_pave(works, at, surface(works, works->tier->lane));
    }
}

void streets_lay(Works *works)
{
    const TierDef *tier = works->tier;
    Place centre = works->town->centre;
    survey(works);
    int32_t width = MIN(tier->square_width, works->half * 2 / 3) | 1;
    int32_t depth = MAX(MIN(tier->square_depth, works->half / 2), 9);
    works->square = (TileBox){centre.x - width / 2, centre.y - depth / 2, width, depth};
    // No two alike; but within a wall there is no room to spare.
    if (!tier->walled) {
        works->square.x += rng_range(&works->rng, -width / 3, width / 3);
        works->square.y += rng_range(&works->rng, -depth / 4, depth / 4);
        works->square.width += 2 * rng_range(&works->rng, 0, 2);
    }
    draw_bands(works);
    reserve_blocks(works);

    TileBox square = works->square;
    for (size_t i = 0; i < works->bands.count; i++) {
        TileBox band = works->bands.items[i];
        lay_through_street(works, (Place){centre.x, band.y + band.depth + 1, 0}, DIRECTION_E,
                           i < 2);
    }
    lay_cross_streets(works, square.x - 2, -1);
    if (works->half > CRAMPED_HALF)
        lay_cross_streets(works, square.x + square.width + 1, 1);
    if (tier->walled && works->half > CRAMPED_HALF)
        lay_ring_road(works);
}

static bool is_unused(const Works *works, Place place)
{
    Use use = works_use(works, place.x, place.y);
    return use == USE_FREE || use == USE_OUTSIDE;
}

// Takes up the street's whole width at a tile if nothing lies beyond it or beside it.
static bool take_up_end(Works *works, Place middle, Direction way)
{
    int32_t dx = direction_dy(way), dy = direction_dx(way);
    for (int32_t side = -2; side <= 2; side++) {
        Place at = {middle.x + side * dx, middle.y + side * dy, 0};
        bool paved =
            works_use(works, at.x, at.y) == USE_STREET && works_inset(works, at.x, at.y) > 0;
        if (abs(side) == 2
                ? !is_unused(works, at)
                : !(paved || is_unused(works, at)) || !is_unused(works, place_toward(at, way)))
            return false;
    }
    TileBox end = {middle.x - abs(dx), middle.y - abs(dy), 1 + 2 * abs(dx), 1 + 2 * abs(dy)};
    uint8_t beside = draft_tile(works->site.draft, middle.x + 2 * dx, middle.y + 2 * dy)->terrain;
    bool any = false;
    BOX_FOR_EACH (at, end) {
        if (is_unused(works, at))
            continue;
        any = true;
        works->uses[works_index(works, at)] = USE_FREE;
        DraftTile *tile = draft_tile(works->site.draft, at.x, at.y);
        tile->terrain = beside;
        tile->marks &= (uint8_t) ~(DRAFT_KEPT_CLEAR | DRAFT_BARE);
    }
    return any;
}

void streets_trim(Works *works)
{
    if (works->tier->walled)
        return;
    BOX_FOR_EACH (tile, works->site.draft->box) {
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            Place at = tile;
            while (take_up_end(works, at, way))
                at = place_toward(at, direction_turned(way, 4));
        }
    }
}
