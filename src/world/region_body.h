// The body of a region's blob. The same code writes it and reads it, so the two cannot disagree,
// and a bake meets every limit that a client will enforce. Private to src/world.
#ifndef WORLD_REGION_BODY_H
#define WORLD_REGION_BODY_H

#include <string.h>

#include "base/coder.h"
#include "world/kind_table.h"
#include "world/region_guess.h"

// A static of which only the kind and the tile are stored.
typedef struct Guessed {
    int32_t kind, tile;
} Guessed;

typedef ARRAY(Guessed) GuessedList;

// A writer fills all of it beforehand; a reader begins with an empty region.
typedef struct RegionBody {
    Coder coder;
    Region *region;          // but for its statics and overhangs, which are the three lists
    const KindTable *shared; // may be NULL
    ARRAY(int32_t) numbers;  // in that table, of each of the region's kinds; -1 if it is not there
    int32_t samples[REGION_SAMPLES * REGION_SAMPLES];
    GuessedList wild, square;
    ARRAY(Static) placed; // the rest, and those that reach in from outside
} RegionBody;

// Writes or reads the whole body. The error names the part that is malformed or past a limit.
bool region_body_code(RegionBody *body, Error *err);
void region_body_free(RegionBody *body); // all but the region

// Its parts that have files of their own.
void region_body_terrain(RegionBody *body);
void region_body_heights(RegionBody *body);
void region_body_statics(RegionBody *body);

// Codes the length of a list, to which a reader's then grows with zeroed items.
#define REGION_BODY_LIST(body, list, max)                                    \
    do {                                                                     \
        size_t count_ = region_body_count(body, (list)->count, max);         \
        ARRAY_RESERVE(list, count_ + 1);                                     \
        for (; (list)->count < count_; (list)->count++)                      \
            memset(&(list)->items[(list)->count], 0, sizeof *(list)->items); \
    } while (0)

size_t region_body_count(RegionBody *body, size_t count, size_t max);

#endif
