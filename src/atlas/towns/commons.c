// Dresses what belongs to nobody: streets, gates, quays and waste ground.
#include "atlas/towns/works.h"

enum {
    LAMP_GAP = 12,
    VERGE_GAP = 3,
    VERGE_PERCENT = 50,
    OVERHEAD_PERCENT = 35,
    LITTER_ONE_IN = 22,
    GATE_REACH = 5,
    QUAY_REACH = 6,
    GREEN_GAP = 7,
    UNBUILT = 1u << USE_FREE | 1u << USE_OUTSIDE,
};

// Whether a tile is on the near side of a straight street, with a plot's back or side beyond it.
// No door opens there, and two tiles of the street are left to walk on.
static bool is_verge(const Works *works, Place at, Direction beyond)
{
    bool south = beyond == DIRECTION_S;
    TileBox street = south ? (TileBox){at.x - 1, at.y - 2, 4, STREET_WIDTH}
                           : (TileBox){at.x - 2, at.y - 1, STREET_WIDTH, 4};
    TileBox plot =
        south ? (TileBox){at.x - 1, at.y + 1, 4, 1} : (TileBox){at.x + 1, at.y - 1, 1, 4};
    if (!works_is_all(works, street, USE_STREET) || !works_is_all(works, plot, USE_PLOT))
        return false;
    TileBox both = tile_box_union(street, plot);
    BOX_FOR_EACH (near, both) {
        bool paved = tile_box_contains(street, near.x, near.y);
        bool opposite =
            south ? near.x >= at.x && near.x <= at.x + 1 : near.y >= at.y && near.y <= at.y + 1;
        unsigned marks = draft_tile(works->site.draft, near.x, near.y)->marks;
        if (paved ? marks & DRAFT_OCCUPIED : opposite && marks & DRAFT_KEPT_CLEAR)
            return false;
    }
    return true;
}

static void put_if_any(Works *works, const char *key, Place at)
{
    if (key)
        works_put(works, key, at.x, at.y);
}

static void dress_verge(Works *works, Place at, Direction beyond)
{
    const Commons *commons = &works->charter->commons;
    bool south = beyond == DIRECTION_S;
    int32_t along = south ? at.x : at.y;
    if (along % VERGE_GAP || !is_verge(works, at, beyond))
        return;
    if (along % LAMP_GAP == 0 && works->tier->lamps) {
        put_if_any(works, works->culture->lamp, at);
    } else if (along % LAMP_GAP == LAMP_GAP / 2 && rng_chance(&works->rng, OVERHEAD_PERCENT, 100)) {
        const char *key = works_draw(works, &commons->overhead, at);
        Place far_side = {at.x - (south ? 0 : 2), at.y - (south ? 2 : 0), 0};
        put_if_any(works, south ? works_turned(works, key) : key, far_side);
    } else if (rng_chance(&works->rng, VERGE_PERCENT, 100)) {
        const char *key = works_draw(works, &commons->verge, at);
        put_if_any(works, south ? key : works_turned(works, key), at);
    }
}

static void dress_streets(Works *works)
{
    Draft *draft = works->site.draft;
    BOX_FOR_EACH (at, draft->box) {
        Use use = works_use(works, at.x, at.y);
        if (use == USE_STREET) {
            dress_verge(works, at, DIRECTION_S);
            dress_verge(works, at, DIRECTION_E);
        }
        if ((use == USE_STREET || use == USE_SQUARE) && rng_chance(&works->rng, 1, LITTER_ONE_IN) &&
            !(draft_tile(draft, at.x, at.y)->marks & DRAFT_OCCUPIED))
            put_if_any(works, works_draw(works, &works->charter->commons.litter, at), at);
    }
}

// On both sides of the way, as it comes up to the gate.
static void dress_gates(Works *works)
{
    ARRAY_FOR_EACH (const Gate, gate, &works->gates) {
        int32_t dx = direction_dx(gate->outward), dy = direction_dy(gate->outward);
        int32_t out = works->tier->walled ? GATE_REACH : 0;
        for (int32_t side = -4; gate->open && side <= 4; side += 8) {
            Place beside = {gate->place.x + out * dx + side * dy,
                            gate->place.y + out * dy + side * dx, 0};
            scenes_set_near(works, TOWN_SPOT_GATE, beside, GATE_REACH, UNBUILT);
            // For a town that had no room for its workshop within.
            scenes_set_near(works, TOWN_SPOT_CRAFTS, beside, 2 * GATE_REACH, 1u << USE_OUTSIDE);
        }
    }
}

static void dress_waste(Works *works)
{
    const Commons *commons = &works->charter->commons;
    TileBox box = works->site.draft->box;
    BOX_FOR_EACH (at, box)
        if (at.x % GREEN_GAP == 0 && at.y % GREEN_GAP == 0 && works_inset(works, at.x, at.y) > 0)
            scenes_set_near(works, TOWN_SPOT_GREEN, at, GREEN_GAP / 2, 1u << USE_FREE);
    BOX_FOR_EACH (at, box) {
        TileBox around = tile_box_around(at.x, at.y, 1);
        if (!works_is_all(works, around, USE_FREE) || !rng_chance(&works->rng, 1, 7))
            continue;
        const Picks *picks = rng_chance(&works->rng, 1, 3) ? &commons->trees : &commons->plants;
        if (works_furnish(works, works_draw(works, picks, at), at.x, at.y, around))
            works_claim(works, around, USE_PLOT);
    }
}

void commons_dress(Works *works)
{
    ARRAY_FOR_EACH (const Place, foot, &works->piers)
        for (int i = 0; i < 5; i++)
            scenes_set_near(works, TOWN_SPOT_QUAY, *foot, QUAY_REACH + i, 1u << USE_QUAY);
    dress_gates(works);
    dress_streets(works);
    dress_waste(works);
}
