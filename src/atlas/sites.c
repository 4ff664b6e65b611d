#include "atlas/sites.h"

#include <math.h>

#include "atlas/dressing/staging.h"
#include "atlas/ground/geography.h"
#include "atlas/land/land.h"
#include "base/hash.h"

enum {
    CELL_TILES = 32,
    ATTEMPTS = 8,       // to fit a site into its cell
    SURROUND_WIDTH = 3, // tiles of its own habitat round a pond or crag
    POND_MAX_TILT = 22, // texels between the highest and lowest of its banks
    CLEARANCE_TO_SEA = 28,
    TERRACE_BLEND = 5, // tiles over which a levelled scene meets the slope
};

Blob sites_outline_for(const SiteKind *kind, Rng *rng)
{
    Blob outline = {.seed = rng_next(rng), .lobes = 1.9f};
    outline.radius_x = rng_float(rng, (float)kind->min_radius, (float)kind->max_radius);
    outline.radius_y = rng_float(rng, (float)kind->min_radius, (float)kind->max_radius);
    return outline;
}

static float height_at(const Chart *chart, float x, float y)
{
    return geography_at(chart, x, y).height;
}

static bool is_level(const Chart *chart, const Blob *outline)
{
    float reach = blob_reach(outline);
    float across = height_at(chart, outline->x + reach, outline->y) -
                   height_at(chart, outline->x - reach, outline->y);
    float down = height_at(chart, outline->x, outline->y + reach) -
                 height_at(chart, outline->x, outline->y - reach);
    return hypotf(across, down) <= POND_MAX_TILT;
}

static bool is_square_free(const Chart *chart, Place middle)
{
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, middle, CELL_TILES / 2 - 1)) {
        const ChartCell *cell = &chart->cells[index];
        if (cell->taken || cell->roads || cell->river || cell->lake > -1 ||
            cell->inland < CLEARANCE_TO_SEA || cell->relief > LAND_ROCK_RELIEF * 0.7f)
            return false;
    }
    return true;
}

static const SiteKind *choose_kind(const Plan *plan, Place middle, Rng *rng)
{
    const Chart *chart = &plan->chart;
    int32_t index = chart_index_at(chart, middle.x, middle.y);
    Lands lands = lore_lands_of(chart, index);
    bool in_forest = geography_at(chart, (float)middle.x, (float)middle.y).forest_depth > 0;
    int32_t roll = rng_range(rng, 0, 99);
    ARRAY_FOR_EACH (const SiteKind, kind, &plan->nature->sites) {
        if (chart->cells[index].danger < kind->min_danger ||
            (kind->only_in_count && !lore_weigh(kind->only_in, kind->only_in_count, lands)))
            continue;
        roll -= in_forest ? kind->percent_in_forest : kind->percent_in_open;
        if (roll < 0)
            return kind;
    }
    return NULL;
}

static bool find_nook(const Plan *plan, int32_t column, int32_t row, Site *site)
{
    Rng rng = rng_seeded(hash_cell(column, row, chart_seed(&plan->chart, "nooks")));
    float x = ((float)column + 0.5f) * CELL_TILES;
    float y = ((float)row + 0.5f) * CELL_TILES;
    Place middle = {(int32_t)x, (int32_t)y, 0};
    site->kind = is_square_free(&plan->chart, middle) ? choose_kind(plan, middle, &rng) : NULL;
    if (!site->kind)
        return false;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        site->outline = sites_outline_for(site->kind, &rng);
        float play = CELL_TILES / 2.0f - blob_reach(&site->outline) - POND_BANK_WIDTH;
        site->outline.x = x + rng_float(&rng, -play, play);
        site->outline.y = y + rng_float(&rng, -play, play);
        if (site->kind->form != SITE_POND || is_level(&plan->chart, &site->outline))
            return true;
    }
    return false;
}

static void stage_scene(Parcel *parcel, const Site *site)
{
    const Chart *chart = &parcel->plan->chart;
    int32_t x = maths_floor(site->outline.x), y = maths_floor(site->outline.y);
    Rng rng = rng_seeded(site->outline.seed);
    Casting casting = {SETTING_COUNT, site->kind,
                       parcel_country_of(chart, chart_index_at(chart, x, y))};
    Staging staging = staging_choose(parcel->plan->dressing, &casting, &rng);
    if (!staging.scene)
        return;
    staging_centre(&staging, x, y);
    // A terrace would lift the sea beside it, and a strand is flat enough.
    if (staging.scene->needs_level && !site->kind->beached)
        draft_level(parcel->draft, staging.box, maths_round(height_at(chart, (float)x, (float)y)),
                    TERRACE_BLEND);
    staging_set_out(&staging, parcel->draft);
}

static void build_site(Parcel *parcel, const Site *site)
{
    const Blob *outline = &site->outline;
    if (site->kind->form == SITE_POND)
        landform_pond(parcel->draft, outline,
                      maths_round(height_at(&parcel->plan->chart, outline->x, outline->y)));
    else if (site->kind->form == SITE_CRAG)
        landform_crag(parcel->draft, outline);

    const Habitat *habitat = nature_habitat(parcel->plan->nature, site->kind->habitat);
    int32_t surround = site->kind->form == SITE_CLEARING ? 0 : SURROUND_WIDTH;
    TileBox box = blob_box(outline, surround, parcel->draft);
    for (int32_t y = box.y; y < box.y + box.depth; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            if (blob_distance(outline, x, y) < (float)surround)
                parcel_soil(parcel, x, y)->site = habitat;

    stage_scene(parcel, site);
}

void sites_build(Parcel *parcel)
{
    const Plan *plan = parcel->plan;
    CHART_FOR_EACH_IN (index, &plan->chart, parcel_cells(parcel, 2 * SITE_MAX_RADIUS))
        if (plan->chart.cells[index].site)
            build_site(parcel, &plan->sites.items[plan->chart.cells[index].site - 1]);

    TileBox box = parcel->draft->box;
    for (int32_t row = maths_floor_div(box.y, CELL_TILES); row * CELL_TILES < box.y + box.depth;
         row++) {
        for (int32_t column = maths_floor_div(box.x, CELL_TILES);
             column * CELL_TILES < box.x + box.width; column++) {
            Site site;
            if (find_nook(parcel->plan, column, row, &site))
                build_site(parcel, &site);
        }
    }
}
