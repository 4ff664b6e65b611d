// Furniture goes in piece by piece, each only where it leaves the rest of the floor connected.
#include "buildings/plan.h"

#include "base/memory.h"

enum {
    MAX_TILES = COTTAGE_MAX_SIDE * COTTAGE_MAX_SIDE,
    ANY_VARIANT = 11, // a multiple of every piece's number of variants, less one
};

typedef enum Siting {
    SITING_BACK_WALL, // against a north or west wall, facing the camera: the key gets _s or _e
    SITING_CORNER,
} Siting;

typedef struct Furnishing {
    const char *key;
    Siting siting;
    int32_t reach;     // tiles out from the wall
    int32_t min_floor; // smaller cottages do without it
    bool tall;
    bool coloured; // its variant is the cottage's colour
} Furnishing;

static const Furnishing FURNISHINGS[] = {
    {.key = "shelves", .siting = SITING_BACK_WALL, .reach = 1, .tall = true},
    {.key = "chest", .siting = SITING_BACK_WALL, .reach = 1},
    {.key = "candles", .siting = SITING_CORNER, .reach = 1},
    {.key = "bed", .siting = SITING_BACK_WALL, .reach = 2, .min_floor = 36, .coloured = true},
    {.key = "barrel", .siting = SITING_CORNER, .reach = 1, .min_floor = 20},
    {.key = "shelves", .siting = SITING_BACK_WALL, .reach = 1, .min_floor = 28, .tall = true},
    {.key = "sacks", .siting = SITING_CORNER, .reach = 1, .min_floor = 28},
};

static const Direction SIDES[] = {DIRECTION_N, DIRECTION_E, DIRECTION_S, DIRECTION_W};

// The way a piece faces when its back is to a wall that runs along the axis.
static Direction facing_from(Axis wall)
{
    return wall == AXIS_X ? DIRECTION_S : DIRECTION_E;
}

static Place inside_door(const Plan *plan)
{
    return place_toward(plan->cottage->doorstep, direction_turned(facing_from(plan->front), 4));
}

static bool is_open(Plan *plan, Place place)
{
    return plan_is_inside(plan, place) && *plan_use(plan, place) < TILE_FURNISHED;
}

static size_t list_open_tiles(Plan *plan, Place tiles[MAX_TILES])
{
    TileBox plot = plan->spec->plot;
    size_t count = 0;
    for (int32_t i = 0; i < plot.width * plot.depth; i++) {
        Place place = {plot.x + i % plot.width, plot.y + i / plot.width, 0};
        if (is_open(plan, place))
            tiles[count++] = place;
    }
    return count;
}

// Takes a copy of the plan, whose tiles it fills as it floods them from the door.
static bool is_connected(Plan plan)
{
    Place reached[MAX_TILES];
    size_t open_count = list_open_tiles(&plan, reached);
    size_t count = 0;
    reached[count++] = inside_door(&plan);
    *plan_use(&plan, reached[0]) = TILE_FURNISHED;
    for (size_t i = 0; i < count; i++) {
        for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
            Place next = place_toward(reached[i], SIDES[side]);
            if (is_open(&plan, next)) {
                *plan_use(&plan, next) = TILE_FURNISHED;
                reached[count++] = next;
            }
        }
    }
    return count == open_count;
}

// Claims `reach` tiles in a line, unless one is taken or that would cut off part of the floor.
static bool claim(Plan *plan, Place place, Direction facing, int32_t reach, TileUse use)
{
    Plan trial = *plan;
    for (int32_t i = 0; i < reach; i++, place = place_toward(place, facing)) {
        if (!plan_is_inside(&trial, place) || *plan_use(&trial, place) != TILE_FREE)
            return false;
        *plan_use(&trial, place) = use;
    }
    if (!is_connected(trial))
        return false;
    *plan = trial;
    return true;
}

static bool has_wall(const Plan *plan, Place place, Direction side)
{
    return !plan_is_inside(plan, place_toward(place, side));
}

static bool try_back_wall(Plan *plan, const Furnishing *piece, Place place, Direction facing)
{
    Place before = place_toward(place, facing);
    bool is_short = piece->reach == 1;
    if (!has_wall(plan, place, direction_turned(facing, 4)) || !is_open(plan, before) ||
        !claim(plan, place, facing, piece->reach,
               piece->tall ? TILE_FURNISHED_TALL : TILE_FURNISHED))
        return false;
    if (is_short)
        *plan_use(plan, before) = TILE_KEPT_CLEAR;
    int32_t variant =
        piece->coloured ? (int32_t)plan->spec->colour : rng_range(&plan->rng, 0, ANY_VARIANT);
    plan_add(plan, place, variant, "%s_%s", piece->key, direction_name(facing));
    return true;
}

static bool try_corner(Plan *plan, const Furnishing *piece, Place place)
{
    bool is_corner = (has_wall(plan, place, DIRECTION_N) || has_wall(plan, place, DIRECTION_S)) &&
                     (has_wall(plan, place, DIRECTION_W) || has_wall(plan, place, DIRECTION_E));
    if (!is_corner || !claim(plan, place, DIRECTION_S, 1, TILE_FURNISHED))
        return false;
    plan_add(plan, place, rng_range(&plan->rng, 0, ANY_VARIANT), "%s", piece->key);
    return true;
}

// Tries every open tile, from a random one on.
static void furnish(Plan *plan, const Furnishing *piece)
{
    Place tiles[MAX_TILES];
    size_t count = list_open_tiles(plan, tiles);
    size_t first = (size_t)rng_range(&plan->rng, 0, MAX_TILES);
    for (size_t i = 0; i < count; i++) {
        Place place = tiles[(first + i) % count];
        if (piece->siting == SITING_CORNER ? try_corner(plan, piece, place)
                                           : try_back_wall(plan, piece, place, DIRECTION_S) ||
                                                 try_back_wall(plan, piece, place, DIRECTION_E))
            return;
    }
}

static void add_hearth(Plan *plan)
{
    Direction facing = facing_from(plan->main.ridge);
    Place hearth = axis_place(plan->main.ridge, plan->hearth_along, plan->main.across.start);
    Place rug = place_toward(hearth, facing);
    *plan_use(plan, hearth) = TILE_FURNISHED_TALL;
    *plan_use(plan, rug) = TILE_KEPT_CLEAR;
    plan_add(plan, hearth, 0, "hearth_%s", direction_name(facing));
    plan_add(plan, rug, (int32_t)plan->spec->colour, "rug");
}

// The bed lies along the back wall, with its head in the far corner.
static void add_bed(Plan *plan)
{
    static const Furnishing BED = {.key = "bed", .reach = 2, .coloured = true};
    Place corner = axis_place(plan->main.ridge, plan->main.along.start, plan->main.across.start);
    try_back_wall(plan, &BED, corner, facing_from(axis_other(plan->main.ridge)));
}

// The table stands between a chair and a stool, in a line along the room.
static void add_table(Plan *plan)
{
    Wing main = plan->main;
    Direction along = facing_from(axis_other(main.ridge));
    int32_t across = main.across.start + main.across.length / 2;
    if (main.across.length == COTTAGE_MIN_SIDE)
        across++;
    for (int32_t at = main.along.start + 1; at < extent_end(main.along) - 1; at++) {
        Place chair = axis_place(main.ridge, at, across);
        if (!claim(plan, chair, along, 2, TILE_FURNISHED))
            continue;
        Place table = place_toward(chair, along);
        Place stool = place_toward(table, along);
        plan_add(plan, chair, 0, "chair_%s", direction_name(along));
        plan_add(plan, table, rng_range(&plan->rng, 0, ANY_VARIANT), "table");
        if (claim(plan, stool, along, 1, TILE_KEPT_CLEAR))
            plan_add(plan, stool, 0, "stool");
        return;
    }
}

void plan_furniture(Plan *plan)
{
    Place tiles[MAX_TILES];
    size_t floor = list_open_tiles(plan, tiles);
    *plan_use(plan, inside_door(plan)) = TILE_KEPT_CLEAR;
    add_hearth(plan);
    add_bed(plan);
    add_table(plan);
    for (size_t i = 0; i < COUNT_OF(FURNISHINGS); i++) {
        if (floor >= (size_t)FURNISHINGS[i].min_floor)
            furnish(plan, &FURNISHINGS[i]);
    }
}
