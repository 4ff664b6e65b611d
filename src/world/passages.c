#include "world/passages.h"

#include "world/sight.h"

Passages passages_near(const WorldMap *map, Place place, int32_t radius)
{
    Passages found = {0};
    TileBox span = region_span(tile_box_around(place.x, place.y, radius));
    for (int32_t i = 0; i < span.width * span.depth; i++) {
        const Region *region =
            world_map_find(map, region_id_at(span.x + i % span.width, span.y + i / span.width));
        if (!region)
            continue;
        ARRAY_FOR_EACH (const Passage, passage, &region->passages)
            if (passage->from.level == place.level &&
                place_distance(passage->from, place) <= radius)
                ARRAY_PUSH(&found, passage);
    }
    return found;
}

const Passage *passage_marked_by(const WorldMap *map, const Static *fixture)
{
    if (fixture->kind->traits & (STATIC_WALL | STATIC_ROOF))
        return NULL;
    Passages near = passages_near(map, fixture->place, STATIC_MAX_FOOTPRINT);
    const Passage *marked = NULL;
    for (size_t i = 0; i < near.count && !marked; i++) {
        Place from = near.items[i]->from;
        if (tile_box_distance(static_footprint(fixture), from.x, from.y) <= 1)
            marked = near.items[i];
    }
    ARRAY_FREE(&near);
    return marked;
}

bool passage_is_in_reach(const WorldMap *map, const Passage *passage, Place from)
{
    return from.level == passage->from.level &&
           place_distance(from, passage->from) <= PASSAGE_REACH &&
           world_can_see(map, from, passage->from);
}

const char *passage_kind_key(PassageKind kind)
{
    static const char *const KEYS[PASSAGE_KIND_COUNT] = {"mouth", "ladder", "ferry", "gate"};
    return KEYS[kind];
}
