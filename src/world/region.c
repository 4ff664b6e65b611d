#include "world/region.h"

#include "base/memory.h"

Region *region_create(RegionId id)
{
    Region *region = MEMORY_NEW(Region);
    region->id = id;
    region->origin = region_id_origin(id);
    return region;
}

void region_destroy(Region *region)
{
    if (!region)
        return;
    ARRAY_FREE(&region->kinds);
    ARRAY_FREE(&region->statics);
    ARRAY_FREE(&region->overhangs);
    ARRAY_FREE(&region->buildings);
    ARRAY_FREE(&region->spawns);
    ARRAY_FREE(&region->passages);
    free(region);
}

bool region_statics_are_sorted(const Region *region)
{
    for (size_t i = 1; i < region->statics.count; i++)
        if (static_compare(&region->statics.items[i - 1], &region->statics.items[i]) >= 0)
            return false;
    return true;
}

TileBox region_box(RegionId id)
{
    Place origin = region_id_origin(id);
    return (TileBox){origin.x, origin.y, REGION_TILES, REGION_TILES};
}

TileBox region_span(TileBox tiles)
{
    tiles = tile_box_intersection(tiles, (TileBox){0, 0, WORLD_MAX_SIZE, WORLD_MAX_SIZE});
    if (tiles.width == 0 || tiles.depth == 0)
        return (TileBox){0};
    int32_t column = tiles.x / REGION_TILES;
    int32_t row = tiles.y / REGION_TILES;
    return (TileBox){column, row, (tiles.x + tiles.width - 1) / REGION_TILES - column + 1,
                     (tiles.y + tiles.depth - 1) / REGION_TILES - row + 1};
}
