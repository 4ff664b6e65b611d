#include "world/path_grid.h"

#include <string.h>

#include "world/map_private.h"

enum {
    MARGIN = 2, // the neighbours' rims change too, and they depend on the tiles beyond
    SPAN = REGION_TILES + 2 * MARGIN,
    LAST = REGION_TILES - 1,
};

typedef enum Link {
    LINK_EAST = 1 << 0,
    LINK_SOUTH = 1 << 1,
    LINK_SQUARE = 1 << 2,  // all four edges among this tile and those east, south and south-east
    LINK_GUARDED = 1 << 3, // this tile, or the one to its west or east
} Link;

// A region and its margin, laid flat.
typedef struct Survey {
    Cell cells[SPAN][SPAN];
    uint8_t links[SPAN][SPAN];
} Survey;

static void copy_cells(Survey *survey, const WorldMap *map, Place corner)
{
    for (int32_t y = 0; y < SPAN; y++)
        for (int32_t x = 0; x < SPAN; x++)
            survey->cells[y][x] = world_cell(map, corner.x + x, corner.y + y, corner.level);
}

static void find_links(Survey *survey)
{
    // From the south-east, since a square needs the edges of the tiles there.
    for (int32_t y = SPAN - 1; y >= 0; y--) {
        const Cell *row = survey->cells[y];
        for (int32_t x = SPAN - 1; x >= 0; x--) {
            unsigned around = row[MAX(x - 1, 0)].flags | row[x].flags;
            around |= row[MIN(x + 1, SPAN - 1)].flags;
            unsigned links = around & CELL_GUARDED ? LINK_GUARDED : 0;
            if (cell_is_standable(row[x])) {
                bool east = x + 1 < SPAN && cell_step_is_open(row[x], row[x + 1], 1, 0);
                bool south =
                    y + 1 < SPAN && cell_step_is_open(row[x], survey->cells[y + 1][x], 0, 1);
                bool square = east && south && (survey->links[y][x + 1] & LINK_SOUTH) &&
                              (survey->links[y + 1][x] & LINK_EAST);
                links |= east * LINK_EAST | south * LINK_SOUTH | square * LINK_SQUARE;
            }
            survey->links[y][x] = (uint8_t)links;
        }
    }
}

static unsigned exit_if(unsigned links, Link link, Direction direction)
{
    return links & link ? 1u << direction : 0;
}

static unsigned exits_at(const Survey *survey, int32_t x, int32_t y)
{
    unsigned here = survey->links[y][x];
    unsigned north = survey->links[y - 1][x];
    unsigned west = survey->links[y][x - 1];
    return exit_if(north, LINK_SOUTH, DIRECTION_N) | exit_if(north, LINK_SQUARE, DIRECTION_NE) |
           exit_if(here, LINK_EAST, DIRECTION_E) | exit_if(here, LINK_SQUARE, DIRECTION_SE) |
           exit_if(here, LINK_SOUTH, DIRECTION_S) | exit_if(west, LINK_SQUARE, DIRECTION_SW) |
           exit_if(west, LINK_EAST, DIRECTION_W) |
           exit_if(survey->links[y - 1][x - 1], LINK_SQUARE, DIRECTION_NW);
}

static void set_bit(uint64_t *word, int32_t bit, bool value)
{
    *word = (*word & ~((uint64_t)1 << bit)) | (uint64_t)value << bit;
}

// x and y are within the grid.
static void set_exits(PathGrid *grid, int32_t x, int32_t y, unsigned exits)
{
    grid->exits[region_tile_index(x, y)] = (uint8_t)exits;
    const bool on_side[PATH_STRAIGHTS] = {y == 0, x == LAST, y == LAST, x == 0};
    for (int side = 0; side < PATH_STRAIGHTS; side++) {
        Direction straight = (Direction)(2 * side);
        int32_t line = side % 2 ? y : x;
        bool open = exits >> straight & 1;
        set_bit(&grid->halts[side][line], side % 2 ? x : y, !open || path_turns(exits, straight));
        // Going clockwise, a stretch ends where the diagonal is closed or the side does.
        bool ends = !(exits >> (straight + 1) & 1) || on_side[(side + 1) % PATH_STRAIGHTS];
        if (on_side[side])
            set_bit(&grid->gates[side], line, open && ends);
    }
}

static void update_tiles(WorldMap *map, const Survey *survey, Place corner)
{
    for (int32_t y = 1; y < SPAN - 1; y++) {
        for (int32_t x = 1; x < SPAN - 1; x++) {
            PathGrid *grid = world_grid_at(map, corner.x + x, corner.y + y, corner.level);
            if (!grid)
                continue;
            int32_t column = (corner.x + x) & LAST;
            int32_t row = (corner.y + y) & LAST;
            unsigned exits = exits_at(survey, x, y);
            if (exits != grid->exits[region_tile_index(column, row)])
                set_exits(grid, column, row, exits);
            bool guarded =
                (survey->links[y - 1][x] | survey->links[y][x] | survey->links[y + 1][x]) &
                LINK_GUARDED;
            set_bit(&grid->near_guarded[0][column], row, guarded);
            set_bit(&grid->near_guarded[1][row], column, guarded);
        }
    }
}

static uint16_t first_of_area(uint16_t *areas, int tile)
{
    while (areas[tile] != tile)
        tile = areas[tile] = areas[areas[tile]];
    return (uint16_t)tile;
}

// Union-find. Straight steps are enough, since a diagonal needs a way round.
static void label_areas(PathGrid *grid, const Survey *survey)
{
    uint16_t *areas = grid->areas;
    for (int tile = 0; tile < REGION_TILE_COUNT; tile++) {
        int32_t x = tile % REGION_TILES;
        int32_t y = tile / REGION_TILES;
        unsigned exits = grid->exits[tile];
        bool west = x > 0 && (exits >> DIRECTION_W & 1);
        if (!cell_is_standable(survey->cells[y + MARGIN][x + MARGIN]))
            areas[tile] = PATH_NO_AREA;
        else
            areas[tile] = west ? areas[tile - 1] : (uint16_t)tile;
        bool joined = west && (exits >> DIRECTION_NW & 1);
        if (y > 0 && (exits >> DIRECTION_N & 1) && !joined) {
            uint16_t here = first_of_area(areas, tile);
            uint16_t north = first_of_area(areas, tile - REGION_TILES);
            areas[MAX(here, north)] = MIN(here, north);
        }
    }
    // Every tile points to an earlier one, which by then points to the first.
    for (int tile = 0; tile < REGION_TILE_COUNT; tile++)
        if (areas[tile] != PATH_NO_AREA)
            areas[tile] = areas[areas[tile]];
}

void path_grid_refresh(WorldMap *map, RegionId id, int32_t level)
{
    Place origin = region_id_origin(id);
    Place corner = {origin.x - MARGIN, origin.y - MARGIN, level};
    Survey survey;
    copy_cells(&survey, map, corner);
    find_links(&survey);

    PathGrid *grid = world_grid_at(map, origin.x, origin.y, level);
    if (grid) {
        // Start from open ground, which most tiles are, with a gate where each side ends.
        memset(grid->exits, UINT8_MAX, sizeof grid->exits);
        memset(grid->halts, 0, sizeof grid->halts);
        for (int side = 0; side < PATH_STRAIGHTS; side++)
            grid->gates[side] = (uint64_t)1 << (side < 2 ? LAST : 0);
    }
    update_tiles(map, &survey, corner);
    if (grid)
        label_areas(grid, &survey);
}
