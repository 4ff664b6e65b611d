#include "world/map.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "world/estate/laid_private.h"
#include "world/map_private.h"

WorldMap *world_map_create(void)
{
    return MEMORY_NEW(WorldMap);
}

static void free_loaded(LoadedRegion *loaded)
{
    for (int32_t i = 0; i < CELL_LEVEL_COUNT; i++)
        free(loaded->grids[i]);
    region_cells_free(&loaded->cells);
    region_destroy(loaded->region);
    world_free_placed(loaded);
    ARRAY_FREE(&loaded->estates);
    free(loaded->natural_heights);
    free(loaded->earth);
    free(loaded);
}

void world_map_destroy(WorldMap *map)
{
    if (!map)
        return;
    ARRAY_FOR_EACH (const Region *, region, &map->listed)
        free_loaded(world_loaded_at(map, (*region)->origin.x, (*region)->origin.y));
    for (size_t i = 0; i < COUNT_OF(map->rows); i++) {
        free(map->rows[i]);
        map->rows[i] = NULL; // clearing patches looks for their regions
    }
    world_clear_all_patches(map);
    idmap_free(&map->patches);
    world_free_estates(map);
    ARRAY_FREE(&map->listed);
    ARRAY_FREE(&map->disturbed);
    free(map);
}

static void revise_neighbourhood(WorldMap *map, Place origin)
{
    for (int32_t dy = -REGION_TILES; dy <= REGION_TILES; dy += REGION_TILES) {
        for (int32_t dx = -REGION_TILES; dx <= REGION_TILES; dx += REGION_TILES) {
            LoadedRegion *loaded = world_loaded_at(map, origin.x + dx, origin.y + dy);
            if (loaded)
                loaded->region->revision = ++map->last_revision;
        }
    }
}

void world_rebuild(WorldMap *map, LoadedRegion *loaded)
{
    region_cells_build(&loaded->cells, loaded->region);
    for (int32_t i = 0; i < CELL_LEVEL_COUNT; i++) {
        if (loaded->cells.levels[i] && !loaded->grids[i])
            loaded->grids[i] = MEMORY_NEW(PathGrid);
        if (loaded->grids[i])
            path_grid_refresh(map, loaded->region->id, PLACE_MIN_LEVEL + i);
    }
}

void world_map_add(WorldMap *map, Region *region)
{
    int32_t column = region_id_column(region->id);
    int32_t row = region_id_row(region->id);
    ASSERT(column < WORLD_MAX_REGIONS_PER_SIDE && row < WORLD_MAX_REGIONS_PER_SIDE);
    world_map_drop(map, region->id);

    LoadedRegion *loaded = MEMORY_NEW(LoadedRegion);
    loaded->region = region;
    loaded->earth_disturbed = true;
    if (!map->rows[row])
        map->rows[row] = MEMORY_NEW(RegionRow);
    map->rows[row]->columns[column] = loaded;
    ARRAY_PUSH(&map->listed, region);
    world_lay_estates(map, loaded);
    world_settle_patches(map, loaded);
    revise_neighbourhood(map, region->origin);
}

void world_map_drop(WorldMap *map, RegionId id)
{
    Place origin = region_id_origin(id);
    LoadedRegion *loaded = world_loaded_at(map, origin.x, origin.y);
    if (!loaded)
        return;
    size_t index = 0;
    while (map->listed.items[index] != loaded->region)
        index++;
    ARRAY_SWAP_REMOVE(&map->listed, index);
    map->rows[region_id_row(id)]->columns[region_id_column(id)] = NULL;
    for (int32_t i = 0; i < CELL_LEVEL_COUNT; i++)
        if (loaded->grids[i])
            path_grid_refresh(map, id, PLACE_MIN_LEVEL + i);
    free_loaded(loaded);
    revise_neighbourhood(map, origin);
}

const Region *world_map_find(const WorldMap *map, RegionId id)
{
    Place origin = region_id_origin(id);
    return world_map_region_at(map, origin.x, origin.y);
}

const Region *world_map_region_at(const WorldMap *map, int32_t x, int32_t y)
{
    const LoadedRegion *loaded = world_loaded_at(map, x, y);
    return loaded ? loaded->region : NULL;
}

size_t world_map_count(const WorldMap *map)
{
    return map->listed.count;
}

const Region *world_map_nth(const WorldMap *map, size_t index)
{
    ASSERT(index < map->listed.count);
    return map->listed.items[index];
}

Terrain world_terrain(const WorldMap *map, int32_t x, int32_t y)
{
    const Region *region = world_map_region_at(map, x, y);
    return region ? (Terrain)region->terrain[region_tile_index(x, y)] : TERRAIN_WATER;
}

int world_tile_height(const WorldMap *map, int32_t x, int32_t y)
{
    const Region *region = world_map_region_at(map, x, y);
    return region ? region->height[region_tile_index(x, y)] : 0;
}

bool world_is_guarded(const WorldMap *map, Place place)
{
    const Region *region = world_map_region_at(map, place.x, place.y);
    return region && place.level >= 0 && region->guarded[region_tile_index(place.x, place.y)];
}

bool world_is_lawless(const WorldMap *map, Place place)
{
    const Region *region = world_map_region_at(map, place.x, place.y);
    return region && region->lawless;
}

const Static *world_statics_at(const WorldMap *map, Place place, size_t *count)
{
    *count = 0;
    const Region *region = world_map_region_at(map, place.x, place.y);
    if (!region)
        return NULL;

    // The empty key sorts before every static at the place.
    const Static probe = {.kind = &(StaticKind){.key = ""}, .place = place};
    size_t low = 0;
    size_t high = region->statics.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (static_compare(&region->statics.items[middle], &probe) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < region->statics.count && place_equal(region->statics.items[high].place, place))
        high++;
    *count = high - low;
    return high > low ? &region->statics.items[low] : NULL;
}

const Static *world_find_static(const WorldMap *map, Place place, const char *key)
{
    size_t count = 0;
    const Static *statics = world_statics_at(map, place, &count);
    for (size_t i = 0; i < count; i++)
        if (text_equal(statics[i].kind->key, key))
            return &statics[i];
    return NULL;
}

const Building *world_building_at(const WorldMap *map, Place place)
{
    const Region *region = world_map_region_at(map, place.x, place.y);
    if (!region)
        return NULL;
    ARRAY_FOR_EACH (const Building, building, &region->buildings) {
        if (tile_box_contains(building->box, place.x, place.y) && place.level >= building->level &&
            place.level < building->level + building->storeys)
            return building;
    }
    return NULL;
}

bool world_can_stand(const WorldMap *map, Place place)
{
    return cell_is_standable(world_cell(map, place.x, place.y, place.level));
}

int world_stand_height(const WorldMap *map, Place place)
{
    Cell cell = world_cell(map, place.x, place.y, place.level);
    if (cell.flags & CELL_FLOOR)
        return cell.height;
    int32_t level = maths_clamp(place.level, PLACE_MIN_LEVEL, PLACE_MAX_LEVEL);
    return world_tile_height(map, place.x, place.y) + level * STOREY_TEXELS;
}

bool world_nearest_free(const WorldMap *map, Place around, int radius, PlaceTest avoid,
                        void *context, Place *found)
{
    // Ring by ring outwards; within a ring, the tile that is nearest as the crow flies.
    for (int32_t ring = 0; ring <= radius; ring++) {
        int32_t best = INT32_MAX;
        for (int32_t dy = -ring; dy <= ring; dy++) {
            int32_t stride = dy == -ring || dy == ring ? 1 : 2 * ring;
            for (int32_t dx = -ring; dx <= ring; dx += stride) {
                Place place = {around.x + dx, around.y + dy, around.level};
                if (dx * dx + dy * dy >= best || !world_can_stand(map, place) ||
                    (avoid && avoid(context, place)))
                    continue;
                best = dx * dx + dy * dy;
                *found = place;
            }
        }
        if (best != INT32_MAX)
            return true;
    }
    return false;
}
