#include "base/place.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/text.h"

static const struct {
    const char *name;
    int32_t dx, dy;
} directions[DIRECTION_COUNT] = {
    {"n", 0, -1}, {"ne", 1, -1}, {"e", 1, 0},  {"se", 1, 1},
    {"s", 0, 1},  {"sw", -1, 1}, {"w", -1, 0}, {"nw", -1, -1},
};

bool place_equal(Place a, Place b)
{
    return a.x == b.x && a.y == b.y && a.level == b.level;
}

int32_t place_distance(Place a, Place b)
{
    return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

Place place_toward(Place from, Direction direction)
{
    return (Place){from.x + direction_dx(direction), from.y + direction_dy(direction), from.level};
}

void place_pack(Place place, Buffer *out)
{
    buffer_put_u16(out, (uint16_t)place.x);
    buffer_put_u16(out, (uint16_t)place.y);
    buffer_put_varint(out, place.level);
}

Place place_unpack(Reader *in)
{
    int32_t x = reader_u16(in);
    int32_t y = reader_u16(in);
    int64_t level = reader_varint(in);
    if (level < PLACE_MIN_LEVEL || level > PLACE_MAX_LEVEL)
        in->failed = true;
    return in->failed ? (Place){0} : (Place){x, y, (int32_t)level};
}

int32_t direction_dx(Direction direction)
{
    return directions[direction].dx;
}

int32_t direction_dy(Direction direction)
{
    return directions[direction].dy;
}

bool direction_is_diagonal(Direction direction)
{
    return direction % 2 == 1;
}

Direction direction_turned(Direction direction, int eighths_right)
{
    return (Direction)maths_wrap((int32_t)direction + eighths_right, DIRECTION_COUNT);
}

// An axis counts once the line leans 22.5 degrees along it; the tangent of that is near 5/12.
static int32_t lean(int32_t along, int32_t across)
{
    if (abs(along) * 12 <= abs(across) * 5)
        return 0;
    return along > 0 ? 1 : -1;
}

Direction direction_between(Place from, Place to)
{
    int32_t dx = lean(to.x - from.x, to.y - from.y);
    int32_t dy = lean(to.y - from.y, to.x - from.x);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (directions[direction].dx == dx && directions[direction].dy == dy)
            return direction;
    return DIRECTION_S;
}

const char *direction_name(Direction direction)
{
    return directions[direction].name;
}

const char *direction_word(Direction direction)
{
    static const char *const WORDS[DIRECTION_COUNT] = {"north", "north-east", "east", "south-east",
                                                       "south", "south-west", "west", "north-west"};
    return WORDS[direction];
}

bool direction_parse(const char *name, Direction *out)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (text_equal(name, directions[direction].name)) {
            *out = direction;
            return true;
        }
    }
    return false;
}

RegionId region_id_at(int32_t column, int32_t row)
{
    return (RegionId)(uint16_t)row << 16 | (uint16_t)column;
}

RegionId region_id_of(Place place)
{
    return region_id_at(maths_floor_div(place.x, REGION_TILES),
                        maths_floor_div(place.y, REGION_TILES));
}

int32_t region_id_column(RegionId region)
{
    return (int32_t)(region & UINT16_MAX);
}

int32_t region_id_row(RegionId region)
{
    return (int32_t)(region >> 16);
}

Place region_id_origin(RegionId region)
{
    return (Place){region_id_column(region) * REGION_TILES, region_id_row(region) * REGION_TILES,
                   0};
}

int32_t region_id_distance(RegionId region, Place place)
{
    Place origin = region_id_origin(region);
    Place nearest = {maths_clamp(place.x, origin.x, origin.x + REGION_TILES - 1),
                     maths_clamp(place.y, origin.y, origin.y + REGION_TILES - 1), 0};
    return place_distance(place, nearest);
}
