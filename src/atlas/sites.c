#include "atlas/sites.h"

#include <math.h>

#include "atlas/vignette.h"
#include "base/hash.h"
#include "base/rng.h"

enum {
    CELL_TILES = 32,
    ATTEMPTS = 8,       // to fit a site into its cell
    SURROUND_WIDTH = 3, // tiles of its own habitat round a pond or crag
    POND_MAX_TILT = 22, // texels between the highest and lowest of its banks
    CLEARANCE_TO_SEA = 16,
    CLEARANCE_TO_ROAD = 5,
};

static Blob outline_for(const SiteKind *kind, Rng *rng)
{
    Blob outline = {.seed = rng_next(rng), .lobes = 1.9f};
    outline.radius_x = rng_float(rng, (float)kind->min_radius, (float)kind->max_radius);
    outline.radius_y = rng_float(rng, (float)kind->min_radius, (float)kind->max_radius);
    return outline;
}

void sites_plan_trail_ends(Plan *plan)
{
    ARRAY(const SiteKind *) kinds = {0};
    ARRAY_FOR_EACH (const SiteKind, kind, &plan->nature->sites)
        if (kind->ends_trails)
            ARRAY_PUSH(&kinds, kind);

    Rng rng = rng_seeded(geography_seed(&plan->geography, "trail ends"));
    size_t next = rng_next(&rng) % ROAD_COUNT;
    for (RoadName name = ROAD_FOREST; kinds.count > 0 && name < ROAD_COUNT; name++) {
        const RoadPoint *end = ARRAY_LAST(&plan->roads.all[name].points);
        Site site = {.kind = kinds.items[next++ % kinds.count]};
        site.outline = outline_for(site.kind, &rng);
        // The trail stops within the clearing, short of whatever stands there.
        float beyond = (float)site.kind->ring_radius + 2;
        site.outline.x = end->x + cosf(end->angle) * beyond;
        site.outline.y = end->y + sinf(end->angle) * beyond;
        ARRAY_PUSH(&plan->trail_ends, site);
    }
    ARRAY_FREE(&kinds);
}

static float height_at(const Geography *geography, float x, float y)
{
    return geography_height(geography, x, y, geography_inland(geography, x, y));
}

static bool is_level(const Geography *geography, const Blob *outline)
{
    float reach = blob_reach(outline);
    float across = height_at(geography, outline->x + reach, outline->y) -
                   height_at(geography, outline->x - reach, outline->y);
    float down = height_at(geography, outline->x, outline->y + reach) -
                 height_at(geography, outline->x, outline->y - reach);
    return hypotf(across, down) <= POND_MAX_TILT;
}

static bool has_room(const Plan *plan, const Site *site)
{
    const Blob *outline = &site->outline;
    float reach = blob_reach(outline);
    TileBox village = tile_box_around(plan->village.centre.x, plan->village.centre.y,
                                      SETTLEMENT_RADIUS + POND_BANK_WIDTH);
    if ((float)tile_box_distance(village, maths_floor(outline->x), maths_floor(outline->y)) <
            reach ||
        geography_inland(&plan->geography, outline->x, outline->y) < reach + CLEARANCE_TO_SEA ||
        roads_pass_near(&plan->roads, outline->x, outline->y, reach + CLEARANCE_TO_ROAD))
        return false;
    ARRAY_FOR_EACH (const Site, other, &plan->trail_ends) {
        float apart = hypotf(other->outline.x - outline->x, other->outline.y - outline->y);
        if (apart < reach + blob_reach(&other->outline) + POND_BANK_WIDTH)
            return false;
    }
    return site->kind->form != SITE_POND || is_level(&plan->geography, outline);
}

static const SiteKind *choose_kind(const Plan *plan, float x, float y, Rng *rng)
{
    float inland = geography_inland(&plan->geography, x, y);
    bool in_forest = geography_forest_depth(&plan->geography, x, y, inland) > 0;
    int32_t distance =
        place_distance(plan->village.centre, (Place){maths_floor(x), maths_floor(y), 0});
    int32_t roll = rng_range(rng, 0, 99);
    ARRAY_FOR_EACH (const SiteKind, kind, &plan->nature->sites) {
        if (distance < kind->min_distance || distance > kind->max_distance)
            continue;
        roll -= in_forest ? kind->percent_in_forest : kind->percent_in_open;
        if (roll < 0)
            return kind;
    }
    return NULL;
}

static bool find_site(const Plan *plan, int32_t column, int32_t row, Site *site)
{
    Rng rng = rng_seeded(hash_cell(column, row, geography_seed(&plan->geography, "sites")));
    float x = ((float)column + 0.5f) * CELL_TILES;
    float y = ((float)row + 0.5f) * CELL_TILES;
    site->kind = choose_kind(plan, x, y, &rng);
    if (!site->kind)
        return false;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        site->outline = outline_for(site->kind, &rng);
        float play = CELL_TILES / 2.0f - blob_reach(&site->outline) - POND_BANK_WIDTH;
        site->outline.x = x + rng_float(&rng, -play, play);
        site->outline.y = y + rng_float(&rng, -play, play);
        if (has_room(plan, site))
            return true;
    }
    return false;
}

static void stand_props(Parcel *parcel, const Site *site)
{
    const SiteKind *kind = site->kind;
    vignette_set_out(parcel, kind->props, kind->props_count,
                     (Place){maths_floor(site->outline.x), maths_floor(site->outline.y), 0});
    for (int32_t i = 0; kind->ring[0] && i < kind->ring_count; i++) {
        float angle = site->outline.x + 2 * MATHS_PI * (float)i / (float)kind->ring_count;
        vignette_stand(parcel, kind->ring, site->outline.x + cosf(angle) * (float)kind->ring_radius,
                       site->outline.y + sinf(angle) * (float)kind->ring_radius, 0);
    }
}

static void build_site(Parcel *parcel, const Site *site)
{
    const Blob *outline = &site->outline;
    if (site->kind->form == SITE_POND)
        landform_pond(parcel->draft, outline,
                      maths_round(height_at(&parcel->plan->geography, outline->x, outline->y)));
    else if (site->kind->form == SITE_CRAG)
        landform_crag(parcel->draft, outline);

    const Habitat *habitat = nature_habitat(parcel->plan->nature, site->kind->habitat);
    int32_t surround = site->kind->form == SITE_CLEARING ? 0 : SURROUND_WIDTH;
    TileBox box = blob_box(outline, surround, parcel->draft);
    for (int32_t y = box.y; y < box.y + box.depth; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            if (blob_distance(outline, x, y) < (float)surround)
                parcel_soil(parcel, x, y)->site = habitat;

    stand_props(parcel, site);
    if (tile_box_contains(parcel->box, maths_floor(outline->x), maths_floor(outline->y)))
        parcel->site_count++;
}

void sites_build(Parcel *parcel)
{
    ARRAY_FOR_EACH (const Site, site, &parcel->plan->trail_ends)
        build_site(parcel, site);

    TileBox box = parcel->draft->box;
    for (int32_t row = maths_floor_div(box.y, CELL_TILES); row * CELL_TILES < box.y + box.depth;
         row++) {
        for (int32_t column = maths_floor_div(box.x, CELL_TILES);
             column * CELL_TILES < box.x + box.width; column++) {
            Site site;
            if (find_site(parcel->plan, column, row, &site))
                build_site(parcel, &site);
        }
    }
}
