#include "world/scaling.h"

static const Static *static_with(const WorldMap *map, Place place, unsigned traits)
{
    size_t count = 0;
    for (const Static *each = world_statics_at(map, place, &count); count > 0; count--, each++)
        if (!each->broken && (each->kind->traits & traits))
            return each;
    return NULL;
}

const Static *world_wall_toward(const WorldMap *map, Place place, Direction toward)
{
    bool own = toward == DIRECTION_N || toward == DIRECTION_W;
    return static_with(map, own ? place : place_toward(place, toward),
                       direction_dy(toward) ? STATIC_BLOCKS_NORTH : STATIC_BLOCKS_WEST);
}

bool world_ladder_head(const WorldMap *map, Place foot, Direction toward, Place *head)
{
    Place beyond = place_toward(foot, toward), above = {foot.x, foot.y, foot.level + 1};
    Place walk = {beyond.x, beyond.y, above.level};
    if (foot.level < 0 || above.level > PLACE_MAX_LEVEL || !world_wall_toward(map, foot, toward) ||
        static_with(map, above, STATIC_FLOOR | STATIC_ROOF))
        return false;
    const Static *upper = world_wall_toward(map, above, toward);
    if (upper && (upper->kind->traits & STATIC_BLOCKS_SIGHT))
        return false;
    *head = world_can_stand(map, walk) ? walk : beyond;
    return head->level == walk.level ||
           (!static_with(map, walk, STATIC_FLOOR | STATIC_ROOF) &&
            !world_building_at(map, beyond) && world_can_stand(map, beyond));
}

Place world_lob_end(const WorldMap *map, Place aim)
{
    if (aim.level < 0 || static_with(map, aim, STATIC_BLOCKS_NORTH | STATIC_BLOCKS_WEST))
        return aim;
    for (Place top = {aim.x, aim.y, PLACE_MAX_LEVEL}; top.level > aim.level; top.level--)
        if (static_with(map, top, STATIC_FLOOR | STATIC_ROOF))
            return top;
    return aim;
}
