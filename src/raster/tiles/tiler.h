// Finds the nearest triangle at each sample of a large picture, one tile at a time, so that the
// work stays in the cache. Sample (x, y) lies at (x + 0.5, y + 0.5), and triangles that share an
// edge cover each sample along it once. Every processor gives the same bytes.
#ifndef RASTER_TILES_TILER_H
#define RASTER_TILES_TILER_H

#include <stdbool.h>
#include <stdint.h>

#include <cglm/types-struct.h>

enum {
    TILER_SIDE = 64,
    TILER_MAX_TILES = 32, // along each side of the picture
    // A tile also holds the samples next to it, so its own first one is at [1][1].
    TILER_ROWS = TILER_SIDE + 2,
    TILER_COLUMNS = TILER_SIDE + 8, // a whole number of vectors
    TILER_NOTHING = -1,
};

typedef struct TilerTile {
    int left, top;          // where [0][0] is in the picture
    int first_row, end_row; // no other row has a triangle
    int32_t ids[TILER_ROWS][TILER_COLUMNS];
    float depths[TILER_ROWS][TILER_COLUMNS]; // smaller is nearer; FLT_MAX where nothing is
} TilerTile;

typedef struct TilerDesc {
    int width, height; // in samples
    bool portable;     // do without AVX2, even if the processor has it
    // Whether a triangle with holes is solid at a sample.
    bool (*is_solid)(void *context, int32_t id, int x, int y);
    void *context;
} TilerDesc;

typedef struct Tiler Tiler; // one for each thread

Tiler *tiler_create(void);
void tiler_destroy(Tiler *tiler); // accepts NULL

bool tiler_has_avx2(void);

void tiler_begin(Tiler *tiler, const TilerDesc *desc);

// A corner's z is its depth. Both sides are drawn, and at equal depth the earlier triangle shows.
// One with a corner that is not finite, or a million samples away, is left out.
void tiler_add(Tiler *tiler, const vec3s corners[3], int32_t id, bool has_holes);

// False, with the tile untouched, if no triangle comes near it.
bool tiler_draw(const Tiler *tiler, int column, int row, TilerTile *tile);

#endif
