#include "world/fire.h"

#include "base/maths.h"
#include "world/map_private.h"
#include "world/sight.h"

// What lies on one part of the line. Opaque things are full cover, and no others are.
typedef struct Barrier {
    PropCover cover;
    const Static *fixture;
} Barrier;

typedef struct Flight {
    const WorldMap *map;
    const Catalog *catalog;
    Place from, to;
    int32_t from_height, rise;
} Flight;

static Barrier worse(Barrier a, Barrier b)
{
    return b.cover > a.cover ? b : a;
}

static Barrier barrier_of(const Flight *flight, const Static *fixture)
{
    if (fixture->kind->traits & STATIC_BLOCKS_SIGHT)
        return (Barrier){PROP_COVER_FULL, fixture};
    const PropDef *prop = catalog_prop(flight->catalog, fixture->kind->key);
    return (Barrier){prop && prop->cover ? PROP_COVER_LOW : PROP_COVER_NONE, fixture};
}

// The static that blocks a tile, or one of its edges. It may be named by a tile to the north-west.
static Barrier blocker_of(const Flight *flight, Place tile, StaticTrait blocks)
{
    int32_t across = blocks == STATIC_BLOCKS_WEST ? 1 : CATALOG_MAX_FOOTPRINT;
    int32_t down = blocks == STATIC_BLOCKS_NORTH ? 1 : CATALOG_MAX_FOOTPRINT;
    for (int32_t away = 0; away < across + down - 1; away++) {
        for (int32_t dx = MAX(away - down + 1, 0); dx <= MIN(away, across - 1); dx++) {
            Place origin = {tile.x - dx, tile.y - (away - dx), tile.level};
            size_t count = 0;
            const Static *each = world_statics_at(flight->map, origin, &count);
            for (; count > 0; count--, each++)
                if (!each->broken && (each->kind->traits & blocks) &&
                    tile_box_contains(static_footprint(each), tile.x, tile.y))
                    return barrier_of(flight, each);
        }
    }
    return (Barrier){0};
}

static Barrier on_tile(const Flight *flight, Place tile)
{
    bool blocked = world_cell(flight->map, tile.x, tile.y, tile.level).flags & CELL_BLOCKED;
    return blocked ? blocker_of(flight, tile, STATIC_BLOCKS_TILE) : (Barrier){0};
}

static Barrier on_edge(const Flight *flight, Place a, Place b)
{
    Place owner = {MAX(a.x, b.x), MAX(a.y, b.y), a.level};
    bool west = a.x != b.x;
    unsigned flags = world_cell(flight->map, owner.x, owner.y, owner.level).flags;
    if (!(flags & (west ? CELL_WALL_WEST : CELL_WALL_NORTH)))
        return (Barrier){0};
    return blocker_of(flight, owner, west ? STATIC_BLOCKS_WEST : STATIC_BLOCKS_NORTH);
}

static Barrier by_way_of(const Flight *flight, Place a, Place corner, Place b)
{
    return worse(worse(on_edge(flight, a, corner), on_tile(flight, corner)),
                 on_edge(flight, corner, b));
}

// Through a corner it takes the easier of the two ways round.
static Barrier between(const Flight *flight, Place a, Place b)
{
    if (a.x == b.x || a.y == b.y)
        return on_edge(flight, a, b);
    Barrier across = by_way_of(flight, a, (Place){b.x, a.y, a.level}, b);
    Barrier down = by_way_of(flight, a, (Place){a.x, b.y, a.level}, b);
    return down.cover < across.cover ? down : across;
}

// Scaled to whole numbers, so that both ends get the same answer.
static bool meets_ground(const Flight *flight, Place at)
{
    if (at.level < 0)
        return false;
    int32_t whole = abs(flight->to.x - flight->from.x) + abs(flight->to.y - flight->from.y);
    int32_t gone = abs(at.x - flight->from.x) + abs(at.y - flight->from.y);
    return world_tile_height(flight->map, at.x, at.y) * whole >
           (flight->from_height + SIGHT_EYE_HEIGHT) * whole + flight->rise * gone;
}

// Whether low cover that lies beyond `at`, as far as `next`, is any use to the target.
static bool shelters(const Flight *flight, Place at, Place next)
{
    if (place_distance(at, flight->from) == 0)
        return false;
    return -flight->rise < FIRE_HIGH_GROUND || place_distance(next, flight->to) <= 1;
}

static void note_low_cover(FireLine *line, FireCover cover)
{
    for (int32_t i = 0; i < line->low_count; i++)
        if (line->low[i].fixture == cover.fixture)
            return;
    if (line->low_count < FIRE_MAX_LOW_COVER)
        line->low[line->low_count++] = cover;
}

FireLine world_line_of_fire(const WorldMap *map, const Catalog *catalog, Place from, Place to)
{
    FireLine line = {.clear = world_can_see(map, from, to), .full.before = from};
    if (place_distance(from, to) > SIGHT_MAX_DISTANCE)
        return line;
    int32_t height = world_stand_height(map, from);
    Flight flight = {map, catalog, from, to, height, world_stand_height(map, to) - height};
    for (Place at = from, next; at.x != to.x || at.y != to.y; at = next) {
        // Between storeys, each half of the line meets what stands on its own end's level.
        at.level = place_distance(at, to) <= place_distance(at, from) ? to.level : from.level;
        next = sight_next_tile(from, to, at);
        bool arrives = next.x == to.x && next.y == to.y;
        Barrier barrier = between(&flight, at, next);
        if (!arrives)
            barrier = worse(barrier, on_tile(&flight, next));

        bool walled = barrier.cover == PROP_COVER_FULL && !line.clear;
        if (walled || (!arrives && meets_ground(&flight, next))) {
            line.clear = false;
            line.full = (FireCover){walled ? barrier.fixture : NULL, at};
            break;
        }
        if (barrier.cover == PROP_COVER_LOW && shelters(&flight, at, next))
            note_low_cover(&line, (FireCover){barrier.fixture, at});
    }
    return line;
}

int32_t fire_line_percent(const FireLine *line, const Ruleset *ruleset)
{
    int32_t percent = line->clear ? 100 : 0;
    for (int32_t i = 0; i < line->low_count; i++)
        percent = percent * (100 - ruleset->low_cover_percent) / 100;
    return percent;
}
