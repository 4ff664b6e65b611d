#include "atlas/vignette.h"

#include "atlas/props.h"
#include "base/hash.h"

static bool is_free(const Draft *draft, const StaticKind *kind, Place place)
{
    unsigned taken = DRAFT_OCCUPIED | DRAFT_GUARDED;
    if (kind->traits & STATIC_BLOCKS_TILE)
        taken |= DRAFT_KEPT_CLEAR;
    for (int32_t i = 0; i < kind->width * kind->depth; i++) {
        const DraftTile *tile =
            draft_tile(draft, place.x + i % kind->width, place.y + i / kind->width);
        if (!tile || (tile->marks & taken) || !terrain_is_walkable(tile->terrain))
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
                  .variant = (uint8_t)hash_cell(place.x, place.y, parcel->plan->chart.seed),
              });
    TileBox footprint = {place.x, place.y, kind.width, kind.depth};
    draft_mark(parcel->draft, footprint, DRAFT_ON_SHOW);
    draft_mark(parcel->draft, tile_box_grown(footprint, 1), DRAFT_NO_TREES);
}

void vignette_set_out(Parcel *parcel, const Placement *props, int32_t count, Place origin,
                      Direction east)
{
    Direction south = direction_turned(east, 2);
    for (const Placement *prop = props; prop < props + count; prop++) {
        int32_t x = origin.x + prop->x * direction_dx(east) + prop->y * direction_dx(south);
        int32_t y = origin.y + prop->x * direction_dy(east) + prop->y * direction_dy(south);
        vignette_stand(parcel, prop->key, (float)x + 0.5f, (float)y + 0.5f, prop->lift);
    }
}
