// Chooses the statics and passages of a region's tunnels, as a dungeon's are chosen at the bake.
#include "base/memory.h"
#include "base/text.h"
#include "world/earth/layer.h"
#include "world/region_guess.h"

enum {
    SHORING_SPACING = 4, // each has a lamp
    SOLID = STATIC_BLOCKS_TILE | STATIC_BLOCKS_SIGHT,
};

static const StaticKind FLOOR = {"dungeon_floor_earth", STATIC_FLOOR, 1, 1};
static const StaticKind WALL = {"dungeon_wall_earth", SOLID, 1, 1};
static const StaticKind LOW_WALL = {"dungeon_wall_earth_low", SOLID, 1, 1};
static const StaticKind NORTH_SHORING = {"mine_shoring_s", 0, 1, 1};
static const StaticKind WEST_SHORING = {"mine_shoring_e", 0, 1, 1};
static const StaticKind LADDER_UP = {"ladder_up", 0, 1, 1};
static const StaticKind LADDER_DOWN = {"ladder_down", 0, 1, 1};

static void put(LoadedRegion *loaded, const StaticKind *kind, Place at, int32_t height)
{
    Region *region = loaded->region;
    uint8_t variant =
        kind == &FLOOR ? region_tiled_variant(at.x, at.y) : region_plain_variant(at.x, at.y);
    world_make_room(loaded, region->statics.count + 1);
    region->statics.items[region->statics.count++] =
        (Static){kind, at, .height = (int16_t)height, .variant = variant, .dug = true};
}

static void join(Region *region, Place from, Place to, const char *name)
{
    Passage passage = {from, to, PASSAGE_LADDER};
    TEXT_COPY(passage.name, name);
    ARRAY_PUSH(&region->passages, passage);
}

static void lay_rock(LoadedRegion *loaded, int32_t x, int32_t y, Place at)
{
    const EarthLayer *layer = loaded->earth;
    uint16_t lowest = UINT16_MAX;
    for (int32_t i = 0; i < 9; i++) {
        uint16_t code = earth_tunnel_code(layer, x + i % 3 - 1, y + i / 3 - 1);
        lowest = code && code < lowest ? code : lowest;
    }
    if (lowest == UINT16_MAX)
        return;
    bool hides_floor = earth_tunnel_code(layer, x - 1, y) || earth_tunnel_code(layer, x, y - 1) ||
                       earth_tunnel_code(layer, x - 1, y - 1) ||
                       earth_tunnel_code(layer, x - 2, y - 2);
    put(loaded, hides_floor ? &LOW_WALL : &WALL, at, lowest - EARTH_FLOOR_BIAS);
}

static void lay_gallery(LoadedRegion *loaded, int32_t x, int32_t y, Place at)
{
    const EarthLayer *layer = loaded->earth;
    int index = region_tile_index(at.x, at.y);
    int32_t floor = earth_tunnel_code(layer, x, y) - EARTH_FLOOR_BIAS;
    bool north = !earth_tunnel_code(layer, x, y - 1), west = !earth_tunnel_code(layer, x - 1, y);
    bool shaft = earth_decode(layer->surface[index]).shaft;
    put(loaded, &FLOOR, at, floor);
    if (shaft) {
        Place top = {at.x, at.y, 0};
        put(loaded, &LADDER_UP, at, floor);
        put(loaded, &LADDER_DOWN, top, loaded->region->height[index]);
        join(loaded->region, top, at, "the mine");
        join(loaded->region, at, top, "the surface");
    } else if ((north || west) && (at.x + at.y) % SHORING_SPACING == 0) {
        put(loaded, north ? &NORTH_SHORING : &WEST_SHORING, at, floor);
    }
}

void earth_lay_tunnels(LoadedRegion *loaded)
{
    Region *region = loaded->region;
    size_t kept = 0;
    ARRAY_FOR_EACH (const Static, fixture, &region->statics)
        if (!fixture->dug)
            region->statics.items[kept++] = *fixture;
    region->statics.count = kept;
    region->passages.count = loaded->earth->baked_passages;
    for (int32_t y = 0; y < REGION_TILES; y++) {
        for (int32_t x = 0; x < REGION_TILES; x++) {
            Place at = {region->origin.x + x, region->origin.y + y, EARTH_MINE_LEVEL};
            if (earth_tunnel_code(loaded->earth, x, y))
                lay_gallery(loaded, x, y, at);
            else
                lay_rock(loaded, x, y, at);
        }
    }
    if (region->statics.count > kept)
        ARRAY_SORT(&region->statics, static_compare);
}
