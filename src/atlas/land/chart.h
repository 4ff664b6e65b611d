// The whole world at one cell to 16 tiles a side. Geography, politics and roads are all decided
// here; the ground between cells is interpolated when a region is made.
#ifndef ATLAS_LAND_CHART_H
#define ATLAS_LAND_CHART_H

#include <stdbool.h>
#include <stdint.h>

#include "base/array.h"
#include "base/place.h"
#include "world/tile_box.h"

enum {
    CHART_CELL_TILES = 16,
    CHART_GRAND_SIZE = 1024, // a smaller world is one gentle island with one village
    CHART_FULL_SIZE = 16384, // what the counts in content are for
    CHART_MAIN_ISLAND = 1,   // its landmass
    CHART_NO_CELL = -1,
};

// clang-format off
#define CHART_BIOMES(X) \
    X(SEA, sea) X(LAKE, lake) X(MEADOW, meadow) X(FARMLAND, farmland) X(HEATH, heath) \
    X(BROADLEAF, broadleaf) X(PINEWOOD, pinewood) X(ELDERWOOD, elderwood) X(JUNGLE, jungle) \
    X(FEN, fen) X(DESERT, desert) X(TUNDRA, tundra) X(SNOWFIELD, snowfield) \
    X(HIGHLAND, highland) X(MOUNTAIN, mountain) X(PEAK, peak) X(ASHLAND, ashland)

#define CHART_REALMS(X) \
    X(NONE, none) X(KARRAK, karrak) X(AELWYN, aelwyn) X(MARCH, march) X(FREE_CITY, free_city) \
    X(WILDS, wilds) X(ISLES, isles)

#define CHART_AS_BIOME(NAME, key) BIOME_##NAME,
#define CHART_AS_REALM(NAME, key) REALM_##NAME,
#define CHART_AS_KEY(NAME, key) #key,
typedef enum Biome { CHART_BIOMES(CHART_AS_BIOME) BIOME_COUNT } Biome;
typedef enum Realm { CHART_REALMS(CHART_AS_REALM) REALM_COUNT } Realm;
// clang-format on

typedef enum River {
    RIVER_NONE,
    RIVER_BROOK, // a town may be built over it
    RIVER_WIDE,
    RIVER_SUNDER,
} River;

typedef struct ChartCell {
    float inland;        // tiles from the sea; negative in it
    float height;        // texels
    float relief;        // from 0 on the plain to 1 on a summit
    float lake;          // above 0 within one
    float woods;         // the share of the ground under trees
    float calm;          // 1 where the ground is kept smooth
    int32_t drained;     // cells whose rain passes through it
    uint16_t landmass;   // from CHART_MAIN_ISLAND up; 0 at sea
    uint16_t province;   // one more than its index
    uint16_t town, site; // likewise; a town covers many cells
    int8_t temperature;  // the mean, in degrees Celsius
    uint8_t moisture;    // percent
    uint8_t flow;        // the Direction in which water leaves it
    uint8_t river, biome, realm;
    uint8_t chain; // of isles, from 1
    uint8_t danger, zone;
    uint8_t roads;  // a bit for each Direction in which one leaves it
    bool closed;    // to roads: the home village and dungeons have their own ways in
    bool reachable; // surely, from the home village
    bool taken;     // by a place or its surroundings
} ChartCell;

// A position as shares of the world's side.
typedef struct ChartPoint {
    float u, v;
} ChartPoint;

typedef ARRAY(int32_t) ChartIndices;

typedef struct Chart {
    uint64_t seed;
    int32_t size;        // tiles a side
    int32_t side, count; // in cells
    ChartCell *cells;    // row by row
    bool grand;

    // The design of the land, drawn from the seed.
    bool flows_east; // the Sunder
    float frontier_tilt;
    int32_t chain_count, fire_chain;
    ChartPoint volcano, elderwood;

    ChartIndices drainage;   // every land cell, each after the one that it drains into
    ChartIndices landmasses; // how many cells each has
    int32_t sunder_mouth;
    Place home; // the middle of the village where characters start
} Chart;

Chart chart_create(uint64_t seed, int32_t size); // all sea
void chart_free(Chart *chart);

// A seed of its own for each purpose, so that changing one part of the world leaves the rest.
uint64_t chart_seed(const Chart *chart, const char *purpose);

// From -1 to 1, with features about `width` across.
float chart_wave(uint64_t seed, float x, float y, float width, int octaves);

// How many octaves take features of that share of the world down to about a cell.
int chart_octaves(const Chart *chart, float width);

// How many of something a world of this size has, if a full one has `full`. Small worlds are
// denser.
int32_t chart_scaled(const Chart *chart, int32_t full);

int32_t chart_index_at(const Chart *chart, int32_t x, int32_t y); // of the nearest cell to a tile
const ChartCell *chart_cell_at(const Chart *chart, int32_t x, int32_t y);
Place chart_centre(const Chart *chart, int32_t index);
ChartPoint chart_point(const Chart *chart, int32_t index);
float chart_tiles_apart(const Chart *chart, int32_t a, int32_t b);

// The columns and rows of the cells within `radius` tiles of a place, on each axis.
TileBox chart_span(const Chart *chart, Place centre, int32_t radius);

typedef struct ChartCursor {
    TileBox span;
    int32_t column, row;
} ChartCursor;

// The next cell of the span, or CHART_NO_CELL.
static inline int32_t chart_cursor_next(const Chart *chart, ChartCursor *cursor)
{
    if (cursor->column == cursor->span.width) {
        cursor->column = 0;
        cursor->row++;
    }
    if (cursor->row >= cursor->span.depth)
        return CHART_NO_CELL;
    return (cursor->span.y + cursor->row) * chart->side + cursor->span.x + cursor->column++;
}

// Declares `int32_t index`. `break` works as usual.
#define CHART_FOR_EACH_IN(index, chart, cells)                                  \
    for (ChartCursor index##_cursor = {(cells)}; index##_cursor.span.depth > 0; \
         index##_cursor.span.depth = 0)                                         \
        for (int32_t index; (index = chart_cursor_next((chart), &index##_cursor)) >= 0;)

static inline int32_t chart_beside(const Chart *chart, int32_t index, Direction direction)
{
    int32_t column = index % chart->side + direction_dx(direction);
    int32_t row = index / chart->side + direction_dy(direction);
    bool inside = column >= 0 && row >= 0 && column < chart->side && row < chart->side;
    return inside ? row * chart->side + column : CHART_NO_CELL;
}

static inline bool chart_is_dry(const ChartCell *cell)
{
    return cell->inland > 0 && cell->lake <= 0;
}

// Calls `work` for every cell, on all cores. It may change its own cell and read any other field.
typedef void (*ChartWork)(Chart *chart, int32_t index, const void *context);
void chart_for_each(Chart *chart, ChartWork work, const void *context);

// Tiles from each cell to the nearest that passes the test. The caller frees them.
typedef bool (*ChartTest)(const Chart *chart, int32_t index);
float *chart_distances(const Chart *chart, ChartTest is_source);

// Lowers each value to at most a neighbour's plus the tiles between them.
void chart_spread_distances(const Chart *chart, float *distances);

#endif
