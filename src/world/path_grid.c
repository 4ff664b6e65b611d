#include "world/path_grid.h"

#include <string.h>

#include "world/map_private.h"

enum {
    MARGIN = 2, // the neighbours' rims change too, and they depend on the tiles beyond
    SPAN = REGION_TILES + 2 * MARGIN,
    TILES = SPAN * SPAN,
    PAD = SPAN + 1,
    LAST = REGION_TILES - 1,
};

typedef enum Link {
    LINK_EAST = 1 << 0,
    LINK_SOUTH = 1 << 1,
    LINK_SQUARE = 1 << 2,  // all four edges among this tile and those east, south and south-east
    LINK_GUARDED = 1 << 3, // this tile, or in `links` the one to its west or east
} Link;

// A region and its margin, row by row. Each array is made from the one before by a single loop
// without branches, which compilers run on many tiles at once. The padding lets those loops look
// past the ends; what they find for the outermost tiles is not used.
typedef struct Survey {
    uint16_t flags[TILES + PAD];
    int16_t heights[TILES + PAD];
    uint8_t edges[PAD + TILES + PAD], links[PAD + TILES + PAD];
    uint8_t exits[TILES], near_guarded[TILES];
} Survey;

static Cell cell_at(const Survey *survey, int index)
{
    return (Cell){survey->flags[index], survey->heights[index]};
}

static void put_cell(Survey *survey, int index, Cell cell)
{
    survey->flags[index] = cell.flags;
    survey->heights[index] = cell.height;
}

static void copy_cells(Survey *restrict survey, const WorldMap *map, Place corner)
{
    const LoadedRegion *loaded = world_loaded_at(map, corner.x + MARGIN, corner.y + MARGIN);
    const Cell *own = loaded ? loaded->cells.levels[corner.level - PLACE_MIN_LEVEL] : NULL;
    for (int32_t y = 0; y < SPAN; y++) {
        bool whole = own && y >= MARGIN && y < SPAN - MARGIN;
        for (int32_t x = 0; whole && x < REGION_TILES; x++)
            put_cell(survey, y * SPAN + MARGIN + x, own[(y - MARGIN) * REGION_TILES + x]);
        for (int32_t x = 0; x < SPAN; x += whole && x == MARGIN - 1 ? REGION_TILES + 1 : 1)
            put_cell(survey, y * SPAN + x,
                     world_cell(map, corner.x + x, corner.y + y, corner.level));
    }
}

static void find_edges(Survey *survey)
{
    for (int i = 0; i < TILES; i++) {
        Cell cell = cell_at(survey, i);
        bool stands = cell_is_standable(cell);
        bool east = stands & cell_step_is_open(cell, cell_at(survey, i + 1), 1, 0);
        bool south = stands & cell_step_is_open(cell, cell_at(survey, i + SPAN), 0, 1);
        survey->edges[PAD + i] = (uint8_t)(east * LINK_EAST | south * LINK_SOUTH |
                                           (cell.flags & CELL_GUARDED ? LINK_GUARDED : 0));
    }
}

static void find_links(Survey *survey)
{
    for (int i = PAD; i < PAD + TILES; i++) {
        unsigned own = survey->edges[i], east = survey->edges[i + 1];
        unsigned far = (east & LINK_SOUTH) | (survey->edges[i + SPAN] & LINK_EAST);
        bool square = (own & far) == (LINK_EAST | LINK_SOUTH);
        survey->links[i] =
            (uint8_t)(own | square * LINK_SQUARE | ((survey->edges[i - 1] | east) & LINK_GUARDED));
    }
}

static unsigned exit_if(unsigned links, Link link, Direction direction)
{
    return links & link ? 1u << direction : 0;
}

static void find_exits(Survey *survey)
{
    for (int i = 0; i < TILES; i++) {
        unsigned here = survey->links[PAD + i], west = survey->links[PAD + i - 1];
        unsigned north = survey->links[PAD + i - SPAN], south = survey->links[PAD + i + SPAN];
        survey->exits[i] =
            (uint8_t)(exit_if(north, LINK_SOUTH, DIRECTION_N) |
                      exit_if(north, LINK_SQUARE, DIRECTION_NE) |
                      exit_if(here, LINK_EAST, DIRECTION_E) |
                      exit_if(here, LINK_SQUARE, DIRECTION_SE) |
                      exit_if(here, LINK_SOUTH, DIRECTION_S) |
                      exit_if(west, LINK_SQUARE, DIRECTION_SW) |
                      exit_if(west, LINK_EAST, DIRECTION_W) |
                      exit_if(survey->links[PAD + i - SPAN - 1], LINK_SQUARE, DIRECTION_NW));
        survey->near_guarded[i] = (north | here | south) & LINK_GUARDED;
    }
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

// Starts from what most of the tiles are: open, with a gate where each side ends, or shut.
static void reset_grid(PathGrid *grid, const Survey *survey)
{
    int32_t lead = 0;
    for (int i = 0; i < TILES; i++)
        lead += (survey->exits[i] == UINT8_MAX) - (survey->exits[i] == 0);
    bool open = lead > 0;
    memset(grid->exits, open ? UINT8_MAX : 0, sizeof grid->exits);
    memset(grid->halts, open ? 0 : UINT8_MAX, sizeof grid->halts);
    for (int side = 0; side < PATH_STRAIGHTS; side++)
        grid->gates[side] = (uint64_t)open << (side < 2 ? LAST : 0);
}

// `count` tiles of one grid, eastwards from (x, y) of the survey.
static void update_run(WorldMap *map, const Survey *survey, Place corner, int32_t x, int32_t y,
                       int32_t count)
{
    PathGrid *grid = world_grid_at(map, corner.x + x, corner.y + y, corner.level);
    int32_t column = (corner.x + x) & LAST, row = (corner.y + y) & LAST;
    for (int32_t i = y * SPAN + x; grid && count > 0; count--, i++, column++) {
        if (survey->exits[i] != grid->exits[region_tile_index(column, row)])
            set_exits(grid, column, row, survey->exits[i]);
        bool guarded = survey->near_guarded[i];
        if (guarded != (grid->near_guarded[1][row] >> column & 1)) {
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
        if (!cell_is_standable(cell_at(survey, (y + MARGIN) * SPAN + x + MARGIN)))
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
    Survey survey = {0};
    copy_cells(&survey, map, corner);
    find_edges(&survey);
    find_links(&survey);
    find_exits(&survey);

    PathGrid *grid = world_grid_at(map, origin.x, origin.y, level);
    if (grid)
        reset_grid(grid, &survey);
    for (int32_t y = MARGIN - 1; y <= MARGIN + REGION_TILES; y++) {
        update_run(map, &survey, corner, MARGIN - 1, y, 1);
        update_run(map, &survey, corner, MARGIN, y, REGION_TILES);
        update_run(map, &survey, corner, MARGIN + REGION_TILES, y, 1);
    }
    if (grid)
        label_areas(grid, &survey);
}
