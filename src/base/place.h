// The vocabulary that every layer shares: ids, keys, places, directions and regions.
#ifndef BASE_PLACE_H
#define BASE_PLACE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

// Names a character, creature or item. Below 2^53, never reused; 0 names nothing.
typedef uint64_t Id;
#define ID_MAX ((((Id)1) << 53) - 1)

enum {
    KEY_SIZE = 32,  // a content key such as "grey_wolf", with its NUL
    NAME_SIZE = 48, // a name that players read, with its NUL
    REGION_TILES = 64,
    PLACE_MAX_COORDINATE = 65535,
    PLACE_MIN_LEVEL = -16,
    PLACE_MAX_LEVEL = 15,
};

// x grows east and y south. Level 0 is the ground, storeys lie above and dungeons below.
typedef struct Place {
    int32_t x, y, level;
} Place;

// Clockwise, so adding one turns right.
typedef enum Direction {
    DIRECTION_N,
    DIRECTION_NE,
    DIRECTION_E,
    DIRECTION_SE,
    DIRECTION_S,
    DIRECTION_SW,
    DIRECTION_W,
    DIRECTION_NW,
    DIRECTION_COUNT
} Direction;

// A square of REGION_TILES on every level: its column in the low 16 bits, its row in the high.
typedef uint32_t RegionId;

bool place_equal(Place a, Place b);
int32_t place_distance(Place a, Place b); // in steps over open ground, whatever the levels
Place place_toward(Place from, Direction direction);
void place_pack(Place place, Buffer *out);
Place place_unpack(Reader *in); // fails the reader if it is out of bounds

int32_t direction_dx(Direction direction);
int32_t direction_dy(Direction direction);
bool direction_is_diagonal(Direction direction);
Direction direction_turned(Direction direction, int eighths_right);
Direction direction_between(Place from, Place to); // the nearest; south if they coincide
const char *direction_name(Direction direction);   // "n", "ne", ...
const char *direction_word(Direction direction);   // "north", "north-east", ...
bool direction_parse(const char *name, Direction *out);

RegionId region_id_at(int32_t column, int32_t row);
RegionId region_id_of(Place place); // negative coordinates give an id that no world has
int32_t region_id_column(RegionId region);
int32_t region_id_row(RegionId region);
Place region_id_origin(RegionId region);                  // its north-west tile
int32_t region_id_distance(RegionId region, Place place); // 0 inside it

#endif
