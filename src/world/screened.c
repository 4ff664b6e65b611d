#include "world/screened.h"

enum {
    ROOF_SHADOW = 4 // tiles behind a house
};

bool world_is_screened(const WorldMap *map, Place place)
{
    for (int32_t step = 0; step <= 2 * ROOF_SHADOW; step++) {
        int32_t far = (step + 1) / 2, near = step / 2;
        if (world_building_at(map, (Place){place.x + far, place.y + near, place.level}) ||
            world_building_at(map, (Place){place.x + near, place.y + far, place.level}))
            return true;
    }
    return !world_can_stand(map, place_toward(place, DIRECTION_SE));
}
