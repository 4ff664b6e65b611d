#include "atlas/vignette.h"

#include <math.h>

#include "atlas/props.h"
#include "base/hash.h"

#define FORK_SETBACK 2.6f // tiles from the middle of the road

enum {
    LANDING_MAX_WALK = 12
}; // tiles east from the road's end to the water

static bool is_free(const Draft *draft, const StaticKind *kind, Place place)
{
    unsigned taken = DRAFT_OCCUPIED | DRAFT_GUARDED;
    if (kind->traits & STATIC_BLOCKS_TILE)
        taken |= DRAFT_KEPT_CLEAR;
    for (int32_t i = 0; i < kind->width * kind->depth; i++) {
        const DraftTile *tile =
            draft_tile(draft, place.x + i % kind->width, place.y + i / kind->width);
        if (!tile || (tile->marks & taken))
            return false;
    }
    return true;
}

void vignette_stand(Parcel *parcel, const char *key, float x, float y, int32_t lift)
{
    Place place = {maths_floor(x), maths_floor(y), 0};
    StaticKind kind = prop_static_kind(catalog_prop(parcel->plan->catalog, key));
    if (!is_free(parcel->draft, &kind, place))
        return;
    // Most of the way to the exact point, or a ring would come out as an octagon.
    const float sway = STATIC_OFFSET_PER_TILE * 0.7f;
    draft_add(parcel->draft,
              &(DraftStatic){
                  .kind = kind,
                  .place = place,
                  .lift = (int16_t)lift,
                  .offset_x = (int8_t)maths_round((x - (float)place.x - 0.5f) * sway),
                  .offset_y = (int8_t)maths_round((y - (float)place.y - 0.5f) * sway),
                  .variant = (uint8_t)hash_cell(place.x, place.y, parcel->plan->geography.seed),
              });
    TileBox footprint = {place.x, place.y, kind.width, kind.depth};
    draft_mark(parcel->draft, footprint, DRAFT_ON_SHOW);
    draft_mark(parcel->draft, tile_box_grown(footprint, 1), DRAFT_NO_TREES);
}

void vignette_set_out(Parcel *parcel, const Placement *props, int32_t count, Place origin)
{
    for (const Placement *prop = props; prop < props + count; prop++)
        vignette_stand(parcel, prop->key, (float)(origin.x + prop->x) + 0.5f,
                       (float)(origin.y + prop->y) + 0.5f, prop->lift);
}

// Across the road from where the trail leaves it.
static Place fork_place(const Road *trail)
{
    const RoadPoint *mouth = trail->points.items;
    return (Place){maths_floor(mouth->x - cosf(mouth->angle) * FORK_SETBACK),
                   maths_floor(mouth->y - sinf(mouth->angle) * FORK_SETBACK), 0};
}

static bool find_landing(const Plan *plan, Place *place)
{
    const RoadPoint *end = ARRAY_LAST(&plan->roads.all[ROAD_COAST].points);
    *place = (Place){maths_floor(end->x), maths_floor(end->y), 0};
    for (int i = 0; i < LANDING_MAX_WALK; i++, place->x++)
        if (geography_inland(&plan->geography, (float)place->x + 0.5f, (float)place->y + 0.5f) < 0)
            return true;
    return false;
}

void vignette_build_waysides(Parcel *parcel)
{
    const Plan *plan = parcel->plan;
    ARRAY_FOR_EACH (const Wayside, wayside, &plan->nature->waysides) {
        Place landing;
        if (wayside->at == WAYSIDE_FORK) {
            for (RoadName name = ROAD_NORTH_TRAIL; name < ROAD_COUNT; name++)
                vignette_set_out(parcel, wayside->props, wayside->props_count,
                                 fork_place(&plan->roads.all[name]));
        } else if (find_landing(plan, &landing)) {
            vignette_set_out(parcel, wayside->props, wayside->props_count, landing);
        }
    }
}
