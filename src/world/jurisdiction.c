#include "world/jurisdiction.h"

Jurisdiction world_jurisdiction(const WorldMap *map, Place place)
{
    const Region *region = world_map_region_at(map, place.x, place.y);
    if (!region)
        return JURISDICTION_OPEN;
    if (world_is_guarded(map, place))
        return region->sanctuary ? JURISDICTION_SANCTUARY : JURISDICTION_GUARDED;
    return region->lawless     ? JURISDICTION_LAWLESS
           : region->contested ? JURISDICTION_CONTESTED
                               : JURISDICTION_OPEN;
}

Jurisdiction world_jurisdiction_between(const WorldMap *map, Place from, Place to)
{
    Jurisdiction here = world_jurisdiction(map, from), there = world_jurisdiction(map, to);
    return here > there ? here : there;
}
