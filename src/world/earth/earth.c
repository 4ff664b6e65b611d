#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "world/earth/layer.h"
#include "world/estate/laid.h"
#include "world/estate/laid_private.h"

// A surface's code. Its lowest bits are never all 0, which would undo the patch.
enum {
    RISE_BIAS = EARTH_MAX_RISE + 1,
    TERRAIN_UNIT = 2 * RISE_BIAS,
    SHAFT_BIT = 32 * TERRAIN_UNIT,
};

bool earth_is_patch(const StaticPatch *patch)
{
    return text_equal(patch->key, EARTH_KEY);
}

StaticPatch earth_surface_patch(int32_t x, int32_t y, EarthTile tile)
{
    int32_t code = maths_clamp(tile.rise, -EARTH_MAX_RISE, EARTH_MAX_RISE) + RISE_BIAS +
                   (int32_t)tile.terrain * TERRAIN_UNIT + tile.shaft * SHAFT_BIT;
    return (StaticPatch){{x, y, 0}, EARTH_KEY, (uint16_t)(tile.worked ? code : 0)};
}

StaticPatch earth_tunnel_patch(int32_t x, int32_t y, int32_t floor)
{
    return (StaticPatch){{x, y, EARTH_MINE_LEVEL}, EARTH_KEY, (uint16_t)(floor + EARTH_FLOOR_BIAS)};
}

EarthTile earth_decode(uint16_t code)
{
    int32_t terrain = code % SHAFT_BIT / TERRAIN_UNIT;
    if (!code || terrain >= TERRAIN_COUNT)
        return (EarthTile){0};
    return (EarthTile){true, (Terrain)terrain, code % TERRAIN_UNIT - RISE_BIAS, code & SHAFT_BIT};
}

void earth_disturb(WorldMap *map, Place place)
{
    int32_t reach = place.level < 0 ? EARTH_MARGIN : 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        LoadedRegion *loaded = world_loaded_at(map, place.x + (corner % 2 ? reach : -reach),
                                               place.y + (corner / 2 ? reach : -reach));
        if (loaded && !loaded->earth_disturbed) {
            loaded->earth_disturbed = true;
            ARRAY_PUSH(&map->disturbed, loaded->region->id);
        }
    }
}

void world_settle_earth(WorldMap *map)
{
    ARRAY_FOR_EACH (const RegionId, id, &map->disturbed) {
        Place origin = region_id_origin(*id);
        LoadedRegion *loaded = world_loaded_at(map, origin.x, origin.y);
        if (!loaded)
            continue;
        world_lay_estates(map, loaded);
        world_rebuild(map, loaded);
        loaded->region->revision = ++map->last_revision;
    }
    map->disturbed.count = 0;
}

static EarthLayer *layer_of(LoadedRegion *loaded)
{
    const Region *region = loaded->region;
    if (loaded->earth)
        return loaded->earth;
    if (!loaded->natural_heights)
        loaded->natural_heights = memory_copy(region->height, sizeof region->height);
    EarthLayer *layer = loaded->earth = MEMORY_NEW(EarthLayer);
    memcpy(layer->baked_terrain, region->terrain, sizeof region->terrain);
    memcpy(layer->baked_height, loaded->natural_heights, sizeof region->height);
    layer->baked_passages = region->passages.count;
    return layer;
}

static void take_patches(const WorldMap *map, LoadedRegion *loaded, RegionId from)
{
    Place origin = loaded->region->origin;
    TileBox own = region_box(loaded->region->id), near = tile_box_grown(own, EARTH_MARGIN);
    size_t count = 0;
    for (const StaticPatch *patch = world_patches(map, from, &count); count > 0; patch++, count--) {
        Place at = patch->place;
        if (!tile_box_contains(near, at.x, at.y) || !earth_is_patch(patch))
            continue;
        if (at.level == EARTH_MINE_LEVEL)
            layer_of(loaded)
                ->tunnels[at.y - origin.y + EARTH_MARGIN][at.x - origin.x + EARTH_MARGIN] =
                patch->damage;
        else if (at.level == 0 && tile_box_contains(own, at.x, at.y))
            layer_of(loaded)->surface[region_tile_index(at.x, at.y)] = patch->damage;
    }
}

bool earth_lay(const WorldMap *map, LoadedRegion *loaded)
{
    Region *region = loaded->region;
    if (!loaded->earth_disturbed)
        return false;
    loaded->earth_disturbed = false;
    if (loaded->earth) {
        memset(loaded->earth->surface, 0, sizeof loaded->earth->surface);
        memset(loaded->earth->tunnels, 0, sizeof loaded->earth->tunnels);
    }
    for (int32_t i = 0; i < 9; i++) {
        int32_t column = region_id_column(region->id) + i % 3 - 1;
        int32_t row = region_id_row(region->id) + i / 3 - 1;
        if (column >= 0 && row >= 0)
            take_patches(map, loaded, region_id_at(column, row));
    }
    const EarthLayer *layer = loaded->earth;
    if (!layer)
        return false;
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        EarthTile tile = earth_decode(layer->surface[i]);
        region->terrain[i] = tile.worked ? (uint8_t)tile.terrain : layer->baked_terrain[i];
        loaded->natural_heights[i] = (int16_t)(layer->baked_height[i] + tile.rise);
    }
    earth_lay_tunnels(loaded);
    return true;
}

// What blocks and is larger than a tile may reach into another region, which could not know that it
// had gone. Flowers spread beyond their tiles, and would float on a moat beside them.
bool earth_bares(const LoadedRegion *loaded, const Static *fixture)
{
    TileBox own = static_footprint(fixture);
    bool solid = static_kind_is_solid(fixture->kind);
    if (!loaded->earth || (solid && own.width * own.depth > 1))
        return false;
    TileBox box =
        tile_box_intersection(tile_box_grown(own, solid ? 0 : 1), region_box(loaded->region->id));
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        int32_t x = box.x + i % box.width, y = box.y + i / box.width;
        int index = region_tile_index(x, y);
        if (loaded->earth->surface[index] &&
            (tile_box_contains(own, x, y) || loaded->region->terrain[index] == TERRAIN_WATER))
            return true;
    }
    return false;
}

static const EarthLayer *layer_at(const WorldMap *map, int32_t x, int32_t y)
{
    const LoadedRegion *loaded = world_loaded_at(map, x, y);
    return loaded ? loaded->earth : NULL;
}

EarthTile world_earth_at(const WorldMap *map, int32_t x, int32_t y)
{
    const EarthLayer *layer = layer_at(map, x, y);
    EarthTile tile = earth_decode(layer ? layer->surface[region_tile_index(x, y)] : 0);
    tile.terrain = world_terrain(map, x, y);
    return tile;
}

Terrain world_baked_terrain(const WorldMap *map, int32_t x, int32_t y)
{
    const EarthLayer *layer = layer_at(map, x, y);
    return layer ? (Terrain)layer->baked_terrain[region_tile_index(x, y)]
                 : world_terrain(map, x, y);
}

int32_t world_baked_height(const WorldMap *map, int32_t x, int32_t y)
{
    const EarthLayer *layer = layer_at(map, x, y);
    return layer ? layer->baked_height[region_tile_index(x, y)] : world_natural_height(map, x, y);
}

bool world_tunnel_at(const WorldMap *map, int32_t x, int32_t y, int32_t *floor)
{
    const EarthLayer *layer = layer_at(map, x, y);
    uint16_t code = layer ? earth_tunnel_code(layer, x % REGION_TILES, y % REGION_TILES) : 0;
    if (code && floor)
        *floor = code - EARTH_FLOOR_BIAS;
    return code != 0;
}
