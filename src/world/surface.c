#include "world/surface.h"

#include "base/maths.h"
#include "base/projection.h"
#include "world/map_private.h"

static SurfaceTile tile_at(const WorldMap *map, int32_t x, int32_t y)
{
    const LoadedRegion *loaded = world_loaded_at(map, x, y);
    if (!loaded)
        return (SurfaceTile){0};
    int index = region_tile_index(x, y);
    return (SurfaceTile){.present = true,
                         .water = loaded->region->terrain[index] == TERRAIN_WATER,
                         .height = loaded->region->height[index]};
}

// The corner amid north[0], north[1], south[0] and south[1].
static float corner_height(const SurfaceTile *north, const SurfaceTile *south)
{
    const SurfaceTile tiles[] = {north[0], north[1], south[0], south[1]};
    bool wet = north[0].water || north[1].water || south[0].water || south[1].water;
    int sum = 0;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        if (tiles[i].present && tiles[i].water == wet) {
            sum += tiles[i].height;
            count++;
        }
    }
    return count > 0 ? (float)sum / (float)count : 0;
}

float surface_blend(const SurfaceTile tiles[9], float east, float south)
{
    float top =
        maths_lerp(corner_height(&tiles[0], &tiles[3]), corner_height(&tiles[1], &tiles[4]), east);
    float bottom =
        maths_lerp(corner_height(&tiles[3], &tiles[6]), corner_height(&tiles[4], &tiles[7]), east);
    return maths_lerp(top, bottom, south);
}

float world_corner_height(const WorldMap *map, int32_t x, int32_t y)
{
    const SurfaceTile north[] = {tile_at(map, x - 1, y - 1), tile_at(map, x, y - 1)};
    const SurfaceTile south[] = {tile_at(map, x - 1, y), tile_at(map, x, y)};
    return corner_height(north, south);
}

float world_surface_height(const WorldMap *map, float x, float y)
{
    int32_t tile_x = maths_floor(x);
    int32_t tile_y = maths_floor(y);
    SurfaceTile tiles[9];
    for (int i = 0; i < 9; i++)
        tiles[i] = tile_at(map, tile_x + i % 3 - 1, tile_y + i / 3 - 1);
    return surface_blend(tiles, x - (float)tile_x, y - (float)tile_y);
}

float world_footing_height(const WorldMap *map, float x, float y, int level)
{
    Cell cell = world_cell(map, maths_floor(x), maths_floor(y), level);
    if (cell.flags & CELL_FLOOR)
        return cell.height;
    return world_surface_height(map, x, y) + (float)level * STOREY_TEXELS;
}
