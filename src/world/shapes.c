#include "world/shapes.h"

#include "world/sight.h"

static bool points(const Area *area)
{
    return area->power->shape == SHAPE_CONE || area->power->shape == SHAPE_LINE;
}

Place area_origin(const Area *area)
{
    return points(area) || area->power->shape == SHAPE_AROUND_SELF ? area->from : area->aim;
}

TileBox area_bounds(const Area *area)
{
    Place origin = area_origin(area);
    return tile_box_around(origin.x, origin.y,
                           area->power->radius + (points(area) ? area->length : 0));
}

// Half a tile more than the radius, so that a radius of one takes in the corners.
static bool is_within(int64_t dx, int64_t dy, int64_t radius)
{
    return dx * dx + dy * dy <= radius * radius + radius;
}

bool area_holds(const Area *area, Place tile)
{
    const PowerDef *power = area->power;
    Place origin = area_origin(area);
    if (tile.level != (points(area) ? area->aim.level : origin.level) ||
        !tile_box_contains(area_bounds(area), tile.x, tile.y))
        return false;
    int64_t dx = tile.x - origin.x, dy = tile.y - origin.y;
    if (!points(area))
        return is_within(dx, dy, power->shape == SHAPE_TARGET ? 0 : power->radius);

    int64_t aim_x = area->aim.x - origin.x, aim_y = area->aim.y - origin.y;
    int64_t along = dx * aim_x + dy * aim_y, aside = dx * aim_y - dy * aim_x;
    int64_t aim_squared = aim_x * aim_x + aim_y * aim_y;
    if (along <= 0 || place_distance(origin, tile) > area->length)
        return false;
    if (power->shape == SHAPE_LINE) {
        int64_t width = 2 * power->radius + 1;
        return 4 * aside * aside <= width * width * aim_squared;
    }
    // Bhaskara's fraction for the cosine, since the rules use no floating point.
    int64_t degrees_squared = (int64_t)power->half_angle * power->half_angle;
    int64_t over = 32400 - 4 * degrees_squared, under = 32400 + degrees_squared;
    return along * along * under * under >= over * over * aim_squared * (dx * dx + dy * dy);
}

bool area_reaches(const WorldMap *map, const Area *area, Place tile)
{
    return area_holds(area, tile) && world_can_see(map, area_origin(area), tile);
}

Place area_row_tile(const Area *area, int32_t index, int32_t count)
{
    Place tile = area->aim;
    bool runs_south = abs(area->aim.x - area->from.x) > abs(area->aim.y - area->from.y);
    *(runs_south ? &tile.y : &tile.x) += index - count / 2;
    return tile;
}
