#include "atlas/lodes.h"

#include "world/props.h"

enum {
    LODE_RADIUS = 7,
    GROVE_RADIUS = 12, // trees stand farther apart
    LODE_PERCENT = 60, // of the spots
};

bool lodes_check(const Plan *plan, Error *err)
{
    ARRAY_FOR_EACH (const Resource, resource, &plan->lore->resources)
        if (resource->lode[0] && !catalog_prop(plan->catalog, resource->lode))
            return error_set(err, "resource \"%s\": lode: there is no prop \"%s\"", resource->key,
                             resource->lode);
    return true;
}

Lodes lodes_near(const Parcel *parcel)
{
    Lodes lodes = {0};
    TileBox box = tile_box_grown(parcel->box, GROVE_RADIUS);
    ARRAY_FOR_EACH (const Deposit, deposit, &parcel->plan->deposits)
        if (tile_box_contains(box, deposit->place.x, deposit->place.y) &&
            deposit->resource->lode[0])
            ARRAY_PUSH(&lodes, deposit);
    return lodes;
}

static bool is_rootable(const Parcel *parcel, Place place)
{
    Terrain terrain = draft_tile(parcel->draft, place.x, place.y)->terrain;
    const Soil *soil = parcel_soil(parcel, place.x, place.y);
    return terrain_is_walkable(terrain) && terrain != TERRAIN_DIRT && !soil->sown && !soil->settled;
}

bool lodes_choose(const Parcel *parcel, const Lodes *lodes, Place place, bool tall, Rng *rng,
                  StaticKind *kind)
{
    for (size_t i = 0; i < lodes->count; i++) {
        const Deposit *deposit = lodes->items[i];
        bool is_grove = deposit->resource->group == RESOURCE_WOOD;
        int32_t radius = is_grove ? GROVE_RADIUS : LODE_RADIUS;
        int32_t dx = place.x - deposit->place.x, dy = place.y - deposit->place.y;
        if (dx * dx + dy * dy <= radius * radius && (tall || !is_grove) &&
            is_rootable(parcel, place) && rng_chance(rng, LODE_PERCENT, 100)) {
            *kind = prop_static_kind(catalog_prop(parcel->plan->catalog, deposit->resource->lode));
            return true;
        }
    }
    return false;
}
