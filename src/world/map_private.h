// The inside of a WorldMap. Private to this folder.
#ifndef WORLD_MAP_PRIVATE_H
#define WORLD_MAP_PRIVATE_H

#include "base/idmap.h"
#include "world/cells.h"
#include "world/map.h"
#include "world/patch.h"
#include "world/path_grid.h"

typedef struct EarthLayer EarthLayer;
typedef struct LaidEstate LaidEstate;
typedef struct LaidEstates LaidEstates;

typedef struct LoadedRegion {
    Region *region;
    RegionCells cells;
    PathGrid *grids[CELL_LEVEL_COUNT]; // from the lowest; NULL where there never were cells
    ARRAY(Static *) outgrown;          // owned: where its statics lay before
    ARRAY(StaticKind *) placed_kinds;  // owned

    ARRAY(LaidEstate *) estates; // that reach it
    int16_t *natural_heights;    // owned; NULL until one has
    size_t built_rooms;          // the last of its buildings are theirs

    EarthLayer *earth; // owned; NULL until it is worked
    bool earth_disturbed;
} LoadedRegion;

// Pathfinding looks regions up millions of times a second, so they hang in a table of rows.
typedef struct RegionRow {
    LoadedRegion *columns[WORLD_MAX_REGIONS_PER_SIDE];
} RegionRow;

typedef ARRAY(StaticPatch) StaticPatches;

struct WorldMap {
    RegionRow *rows[WORLD_MAX_REGIONS_PER_SIDE]; // NULL until a region in the row is added
    ARRAY(const Region *) listed;
    IdMap patches; // RegionId -> StaticPatches, never empty
    size_t patch_count;
    LaidEstates *estates;      // NULL until it has one
    ARRAY(RegionId) disturbed; // whose earth is to be laid again
    uint32_t last_revision;
};

static inline LoadedRegion *world_loaded_at(const WorldMap *map, int32_t x, int32_t y)
{
    if ((uint32_t)x >= WORLD_MAX_SIZE || (uint32_t)y >= WORLD_MAX_SIZE)
        return NULL;
    const RegionRow *row = map->rows[(uint32_t)y / REGION_TILES];
    return row ? row->columns[(uint32_t)x / REGION_TILES] : NULL;
}

static inline Cell world_cell(const WorldMap *map, int32_t x, int32_t y, int32_t level)
{
    const LoadedRegion *loaded = world_loaded_at(map, x, y);
    if (!loaded || level < PLACE_MIN_LEVEL || level > PLACE_MAX_LEVEL)
        return (Cell){.flags = CELL_ABSENT | CELL_OPAQUE};
    const Cell *cells = loaded->cells.levels[level - PLACE_MIN_LEVEL];
    return cells ? cells[region_tile_index(x, y)] : (Cell){0};
}

// The grid that holds a tile, or NULL. The level must be one that a place can have.
static inline PathGrid *world_grid_at(const WorldMap *map, int32_t x, int32_t y, int32_t level)
{
    const LoadedRegion *loaded = world_loaded_at(map, x, y);
    return loaded ? loaded->grids[level - PLACE_MIN_LEVEL] : NULL;
}

// The grid of a tile that a body can stand on, which always has one.
static inline const PathGrid *world_grid_under(const WorldMap *map, int32_t x, int32_t y,
                                               int32_t level)
{
    const PathGrid *grid = world_grid_at(map, x, y, level);
    ASSERT(grid);
    return grid;
}

// placed.c. The first returns NULL if there is no room.
Static *world_place_static(const WorldMap *map, LoadedRegion *loaded, const StaticPatch *patch);
void world_free_placed(LoadedRegion *loaded);
void world_make_room(LoadedRegion *loaded, size_t statics);

bool world_patch_breaks(const WorldMap *map, const Static *fixture);

// Works out a region's cells and path grids again, after anything that blocks has changed.
void world_rebuild(WorldMap *map, LoadedRegion *loaded);

// Sets the damage of a region's statics and overhangs from the map's patches, forgetting those
// that name no static, and rebuilds its cells.
void world_settle_patches(WorldMap *map, LoadedRegion *loaded);

#endif
