// A meadow of four by four regions, with things to break, fight and buy at its corners.
#include "base/memory.h"
#include "trials/simulate/state.h"
#include "world/draft.h"

enum {
    SIDE = 4 * REGION_TILES
};

// Where characters start; one that shares a region with it; and one that shares none with it, so
// that regions are wanted and given up as players jump about.
static const Place CORNERS[] = {
    {REGION_TILES, REGION_TILES},
    {2 * REGION_TILES, 2 * REGION_TILES},
    {3 * REGION_TILES, REGION_TILES},
};

static const char *const TOWNS[COUNT_OF(CORNERS)] = {"First", "Second", "Third"};

Place simulation_any_corner(Rng *rng)
{
    return CORNERS[rng_chance(rng, 1, 3) ? 0 : rng_range(rng, 0, COUNT_OF(CORNERS) - 1)];
}

Place simulation_nearest_corner(Place place)
{
    Place nearest = CORNERS[0];
    for (size_t i = 1; i < COUNT_OF(CORNERS); i++)
        if (place_distance(place, CORNERS[i]) < place_distance(place, nearest))
            nearest = CORNERS[i];
    return nearest;
}

BakedWorld *simulation_world(Error *err)
{
    static const StaticKind BARREL = {.key = "barrel", .traits = STATIC_BLOCKS_TILE, .hits = 3};
    static const StaticKind ANVIL = {.key = "anvil"};
    static const StaticKind DOOR = {.key = "door_x", .traits = STATIC_WALL, .hits = 4};
    static const StaticKind HERB = {.key = "wild_ginseng", .hits = 1};
    static const StaticKind VEIN = {.key = "vein_granite", .traits = STATIC_BLOCKS_TILE, .hits = 4};
    Draft *draft = draft_create((TileBox){0, 0, SIDE, SIDE});
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        Place corner = CORNERS[i];
        draft_put(draft, &BARREL, (Place){corner.x + 1, corner.y - 1});
        draft_put(draft, &ANVIL, (Place){corner.x + 1, corner.y + 1});
        draft_put(draft, &DOOR, (Place){corner.x - 1, corner.y});
        draft_put(draft, &HERB, (Place){corner.x, corner.y + 1});
        draft_put(draft, &VEIN, (Place){corner.x - 2, corner.y - 1});
        townships_add_town(&draft->townships, TOWNS[i], corner, REGION_TILES / 4);
        townships_add_workplace(&draft->townships, "market_clerk",
                                (Place){corner.x - 1, corner.y + 1}, DIRECTION_S);
        townships_add_workplace(&draft->townships, "tailor", (Place){corner.x - 1, corner.y - 2},
                                DIRECTION_S);
        Place next = CORNERS[(i + 1) % COUNT_OF(CORNERS)];
        draft_add_passage(draft, (Passage){corner, next, PASSAGE_LADDER, "the next corner"});
        Spawn wolves = {
            "grey_wolf", {corner.x - 3, corner.y + 3}, .count = (uint8_t)i, .radius = 5};
        if (wolves.count > 0)
            draft_add_spawn(draft, wolves);
    }
    BakedWorld *world = draft_to_world(draft, CORNERS[0], err);
    draft_destroy(draft);
    return world;
}
