#include "atlas/parcel.h"

#include "atlas/ground.h"
#include "atlas/scatter.h"
#include "atlas/sites.h"
#include "atlas/vignette.h"
#include "atlas/wildlife.h"
#include "base/memory.h"

Region *parcel_make_region(const Plan *plan, RegionId id, int32_t *site_count)
{
    TileBox box = tile_box_grown(region_box(id), PARCEL_MARGIN);
    Parcel parcel = {
        .plan = plan,
        .box = region_box(id),
        .draft = draft_create(box),
        .soil = MEMORY_NEW_ARRAY(Soil, (size_t)box.width * (size_t)box.depth),
    };
    ground_lay(&plan->geography, parcel.draft, parcel.soil);
    draft_overlay(parcel.draft, plan->village.draft);
    roads_paint(&plan->roads, parcel.draft);
    sites_build(&parcel);
    vignette_build_waysides(&parcel);
    ground_lay_forest_floor(&parcel);
    wildlife_settle(&parcel);
    scatter_plants(&parcel);

    Region *region = draft_cut(parcel.draft, id);
    *site_count += parcel.site_count;
    draft_destroy(parcel.draft);
    free(parcel.soil);
    return region;
}
