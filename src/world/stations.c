#include "world/stations.h"

#include "base/maths.h"
#include "catalog/crafts.h"
#include "world/sight.h"

static Place nearest_tile(const Static *fixture, Place from)
{
    TileBox box = static_footprint(fixture);
    return (Place){maths_clamp(from.x, box.x, box.x + box.width - 1),
                   maths_clamp(from.y, box.y, box.y + box.depth - 1), fixture->place.level};
}

static const Static *search(const WorldMap *map, const CraftDef *craft, Place from, int32_t tiles,
                            bool handled)
{
    const Static *found = NULL;
    // A static is listed at the north-west tile of its footprint.
    int32_t back = tiles + CATALOG_MAX_FOOTPRINT - 1, best = tiles + 1;
    for (int32_t y = MAX(from.y - back, 0); y <= from.y + tiles; y++) {
        for (int32_t x = MAX(from.x - back, 0); x <= from.x + tiles; x++) {
            size_t count = 0;
            const Static *each = world_statics_at(map, (Place){x, y, from.level}, &count);
            for (; count > 0; count--, each++) {
                Place tile = nearest_tile(each, from);
                if (place_distance(from, tile) < best && !each->broken &&
                    craft_works_at(craft, each->kind->key) &&
                    (!handled || world_can_handle(map, from, tile))) {
                    found = each;
                    best = place_distance(from, tile);
                }
            }
        }
    }
    return found;
}

const Static *station_in_reach(const WorldMap *map, const CraftDef *craft, Place from)
{
    return search(map, craft, from, craft->reach, true);
}

const Static *station_nearest(const WorldMap *map, const CraftDef *craft, Place from, int32_t tiles)
{
    return search(map, craft, from, tiles, false);
}
