#include "world/cells.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/projection.h"

_Static_assert(CELL_WALL_WEST >> 1 == CELL_WALL_NORTH && CELL_OPAQUE_WEST >> 1 == CELL_OPAQUE_NORTH,
               "cell_edge_between shifts a west edge into a north edge");

static Cell *level_of(RegionCells *cells, const Region *region, int32_t level)
{
    Cell **slot = &cells->levels[level - PLACE_MIN_LEVEL];
    if (*slot)
        return *slot;
    *slot = MEMORY_NEW_ARRAY(Cell, REGION_TILE_COUNT);
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        (*slot)[i].height = (int16_t)(region->height[i] + level * STOREY_TEXELS);
        if (level == 0 && terrain_is_walkable(region->terrain[i]))
            (*slot)[i].flags = CELL_FOOTING;
        if (level >= 0 && region->guarded[i])
            (*slot)[i].flags |= CELL_GUARDED;
    }
    return *slot;
}

static bool is_under_arch(const Static *fixture, int32_t x, int32_t y)
{
    const StaticKind *kind = fixture->kind;
    int32_t along = kind->width >= kind->depth ? x - fixture->place.x : y - fixture->place.y;
    return kind->traits & STATIC_ARCH && along > 0 && along < MAX(kind->width, kind->depth) - 1;
}

static void stamp_tile(Cell *cell, const Static *fixture, int32_t x, int32_t y)
{
    unsigned traits = fixture->kind->traits;
    bool opaque = traits & STATIC_BLOCKS_SIGHT;
    if (traits & STATIC_BLOCKS_TILE && !is_under_arch(fixture, x, y))
        cell->flags |= CELL_BLOCKED | (opaque ? CELL_OPAQUE : 0);
    if ((traits & STATIC_BLOCKS_NORTH) && y == fixture->place.y)
        cell->flags |= CELL_WALL_NORTH | (opaque ? CELL_OPAQUE_NORTH : 0);
    if ((traits & STATIC_BLOCKS_WEST) && x == fixture->place.x)
        cell->flags |= CELL_WALL_WEST | (opaque ? CELL_OPAQUE_WEST : 0);
    if (traits & STATIC_FLOOR) {
        if (!(cell->flags & CELL_FLOOR) || fixture->height > cell->height)
            cell->height = fixture->height;
        cell->flags |= CELL_FLOOR | CELL_FOOTING | (traits & STATIC_STAIR ? CELL_STAIR : 0);
    }
}

static void stamp(RegionCells *cells, const Region *region, const Static *fixture)
{
    if (fixture->broken || !static_kind_is_solid(fixture->kind))
        return;
    Cell *level = level_of(cells, region, fixture->place.level);
    TileBox box = tile_box_intersection(static_footprint(fixture), region_box(region->id));
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            Cell *cell = &level[region_tile_index(x, y)];
            bool was_stair = cell->flags & CELL_STAIR;
            stamp_tile(cell, fixture, x, y);
            // Once for each tile, however many a hostile region piles on it.
            if (!was_stair && cell->flags & CELL_STAIR)
                ARRAY_PUSH(&cells->stairs, (Place){x, y, fixture->place.level});
        }
    }
}

void region_cells_build(RegionCells *cells, const Region *region)
{
    region_cells_free(cells);
    level_of(cells, region, 0);
    ARRAY_FOR_EACH (const Static, fixture, &region->statics)
        stamp(cells, region, fixture);
    ARRAY_FOR_EACH (const Static, fixture, &region->overhangs)
        stamp(cells, region, fixture);
}

void region_cells_free(RegionCells *cells)
{
    for (int i = 0; i < CELL_LEVEL_COUNT; i++) {
        free(cells->levels[i]);
        cells->levels[i] = NULL;
    }
    ARRAY_FREE(&cells->stairs);
}
