// Joins the roads to the streets, and a port's streets to the sea.
#include "atlas/towns/works.h"
#include "base/memory.h"
#include "world/step.h"

enum {
    PIER_LENGTH = 13,
    PIER_GAP = 12,
    QUAY_HALF = 10, // tiles along the shore from a pier
    QUAY_DEPTH = 7,
    PIER_MAX_LANE = 30, // tiles from a street to a pier's foot
    PIER_HEIGHT = 5,    // texels
};

typedef ARRAY(Place) Queue;

// Steps to a street that the square can be reached from, plus one; 0 where there is no way.
typedef uint16_t Steps;

static bool is_open(Use use)
{
    return use == USE_OUTSIDE || use == USE_FREE || use == USE_STREET || use == USE_SQUARE ||
           use == USE_QUAY;
}

static bool is_paved(Use use)
{
    return use == USE_STREET || use == USE_SQUARE;
}

static bool is_not_built(Use use)
{
    return use != USE_WALL && use != USE_PLOT;
}

// Spreads from all that is in the queue to the tiles that `admits`, each `cost` further on.
static void spread(const Works *works, Queue *queue, Steps *steps, bool (*admits)(Use), int cost)
{
    for (size_t head = 0; head < queue->count; head++) {
        Place from = queue->items[head];
        for (int turn = 0; turn < DIRECTION_COUNT; turn += 2) {
            Place to = place_toward(from, direction_turned(DIRECTION_N, turn));
            if (!draft_tile(works->site.draft, to.x, to.y) || steps[works_index(works, to)] ||
                !admits(works_use(works, to.x, to.y)))
                continue;
            steps[works_index(works, to)] = (Steps)(steps[works_index(works, from)] + cost);
            ARRAY_PUSH(queue, to);
        }
    }
}

// The caller frees it. Ways through water are counted only where there is no dry one.
static Steps *measure(const Works *works)
{
    TileBox box = works->site.draft->box;
    Steps *steps = MEMORY_NEW_ARRAY(Steps, (size_t)box.width * (size_t)box.depth);
    Queue queue = {0};
    ARRAY_PUSH(&queue, works->town->centre);
    steps[works_index(works, works->town->centre)] = 1;
    spread(works, &queue, steps, is_paved, 0);
    spread(works, &queue, steps, is_open, 1);
    spread(works, &queue, steps, is_not_built, 1);
    ARRAY_FREE(&queue);
    return steps;
}

// Turns at each step if it can, so that a lane runs slantwise and not round a right angle.
static Place step_nearer(const Works *works, const Steps *steps, Place from, int *turn)
{
    for (int tries = 0; tries < 4; tries++) {
        *turn += 2;
        Place to = place_toward(from, direction_turned(DIRECTION_N, *turn % DIRECTION_COUNT));
        if (draft_tile(works->site.draft, to.x, to.y) &&
            steps[works_index(works, to)] + 1 == steps[works_index(works, from)])
            return to;
    }
    return from;
}

static void lead_lane(Works *works, const Steps *steps, Place from, Terrain terrain)
{
    Draft *draft = works->site.draft;
    int turn = 0;
    int32_t height = draft->tiles[works_index(works, from)].height;
    for (Place at = from; steps[works_index(works, at)] > 1;
         at = step_nearer(works, steps, at, &turn)) {
        DraftTile *tile = &draft->tiles[works_index(works, at)];
        height = maths_clamp(tile->height, height - STEP_MAX_RISE / 2, height + STEP_MAX_RISE / 2);
        tile->height = (int16_t)height;
        works_pave(works, at, tile->terrain == TERRAIN_WATER ? TERRAIN_SAND : terrain);
        TileBox verge = tile_box_around(at.x, at.y, 1);
        BOX_FOR_EACH (beside, verge) {
            Use use = works_use(works, beside.x, beside.y);
            if (use == USE_OUTSIDE || use == USE_FREE)
                works_pave(works, beside, terrain);
        }
    }
}

void lanes_lead_in(Works *works)
{
    Steps *steps = measure(works);
    // Streets that water has cut off from the square would only lure plots onto them.
    BOX_FOR_EACH (at, works->site.draft->box)
        if (works_use(works, at.x, at.y) == USE_STREET && steps[works_index(works, at)] != 1)
            works->uses[works_index(works, at)] = USE_OUTSIDE;
    ARRAY_FOR_EACH (const Approach, approach, &works->town->approaches)
        if (draft_tile(works->site.draft, approach->place.x, approach->place.y))
            lead_lane(works, steps, approach->place,
                      approach->rank == ROAD_HIGHWAY ? TERRAIN_COBBLESTONES : TERRAIN_DIRT);
    free(steps);
}

static void put_on_pier(Works *works, const char *key, Place place, int32_t height)
{
    const DraftTile *tile = draft_tile(works->site.draft, place.x, place.y);
    if (tile && key)
        settlement_add(&works->site, key,
                       (DraftStatic){.place = place,
                                     .lift = (int16_t)(height - tile->height),
                                     .variant = (uint8_t)((place.x & 3) + 4 * (place.y & 3))});
}

// Three planks wide, with cargo and mooring posts along the outer two.
static void build_pier(Works *works, Place foot)
{
    const Commons *commons = &works->charter->commons;
    Direction sea = works->town->sea;
    int32_t shore = works->site.draft->tiles[works_index(works, foot)].height;
    int32_t length = PIER_LENGTH + rng_range(&works->rng, -3, 2);
    Place at = foot;
    for (int32_t i = 1; i <= length; i++) {
        at = place_toward(at, sea);
        int32_t height = MAX(PIER_HEIGHT, shore - i * STEP_MAX_RISE / 2);
        for (int32_t side = -1; side <= 1; side++) {
            Place plank = {at.x + side * direction_dy(sea), at.y + side * direction_dx(sea), 0};
            if (works_use(works, plank.x, plank.y) != USE_WET)
                continue;
            put_on_pier(works, direction_dx(sea) ? "wharf_x" : "wharf_y", plank, height);
            if (side && (length - i) % 4 == 0)
                put_on_pier(works, "mooring_post", plank, height);
            else if (side && rng_chance(&works->rng, 1, 5))
                put_on_pier(works, works_draw(works, &commons->cargo, plank), plank, height);
        }
    }
}

// On each side of the pier, where there is water enough.
static void moor_boats(Works *works, Place foot)
{
    int32_t dx = direction_dx(works->town->sea), dy = direction_dy(works->town->sea);
    for (int32_t side = -3; side <= 3; side += 6) {
        int32_t out = rng_range(&works->rng, 5, 8);
        Place at = {foot.x + out * dx + side * dy, foot.y + out * dy + side * dx, 0};
        const char *key = works_draw(works, &works->charter->commons.boats, at);
        TileBox berth = dx ? (TileBox){at.x - 1, at.y, 5, 1} : (TileBox){at.x, at.y - 1, 1, 5};
        if (works_is_all(works, berth, USE_WET))
            put_on_pier(works, dx ? key : works_turned(works, key), at, 0);
    }
}

static void pave_quay(Works *works, Place foot)
{
    int32_t dx = direction_dx(works->town->sea), dy = direction_dy(works->town->sea);
    TileBox around = tile_box_around(foot.x, foot.y, QUAY_HALF);
    BOX_FOR_EACH (at, around) {
        Use use = works_use(works, at.x, at.y);
        int32_t inland = (foot.x - at.x) * dx + (foot.y - at.y) * dy;
        if ((use == USE_OUTSIDE || use == USE_FREE) && inland < QUAY_DEPTH) {
            TileBox tile = {at.x, at.y, 1, 1};
            works_claim(works, tile, USE_QUAY);
            draft_paint(works->site.draft, tile, works_paving(works));
            draft_mark(works->site.draft, tile, DRAFT_NO_TREES);
        }
    }
}

void harbour_build(Works *works)
{
    const Town *town = works->town;
    if (!town->port)
        return;
    Steps *steps = measure(works);
    int32_t dx = direction_dx(town->sea), dy = direction_dy(town->sea);
    int32_t wanted = MAX(works->half / 20, 1);
    for (int32_t n = 0; n < 9 && wanted > 0; n++) {
        int32_t aside = (n + 1) / 2 * (n % 2 ? PIER_GAP : -PIER_GAP);
        Place foot = {town->centre.x + aside * dy, town->centre.y + aside * dx, 0};
        while (works_use(works, foot.x + dx, foot.y + dy) != USE_WET)
            foot = place_toward(foot, town->sea);
        const DraftTile *water = draft_tile(works->site.draft, foot.x + 4 * dx, foot.y + 4 * dy);
        if (!water || water->terrain != TERRAIN_WATER ||
            !is_open(works_use(works, foot.x, foot.y)) ||
            steps[works_index(works, foot)] > PIER_MAX_LANE)
            continue;
        lead_lane(works, steps, foot, works_paving(works));
        build_pier(works, foot);
        moor_boats(works, foot);
        ARRAY_PUSH(&works->piers, foot);
        wanted--;
    }
    ARRAY_FOR_EACH (const Place, foot, &works->piers)
        pave_quay(works, *foot);
    free(steps);
}
