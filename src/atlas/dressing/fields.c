#include "atlas/dressing/fields.h"

#include "atlas/dressing/scenes.h"
#include "base/hash.h"
#include "world/region_guess.h"

enum {
    MIN_LOT = 8, // tiles a side, with its share of the lanes
    MAX_LOT = 19,
    MIN_PLOT = 5,
    MAX_LOTS = REGION_TILE_COUNT / (MIN_LOT * MIN_LOT),
    PERCENT_PASTURE = 11,
    PERCENT_HEDGED = 62,    // of the sown plots
    PERCENT_IN_SEASON = 55, // of the plots, whose crop is at the same stage as the region's
};

typedef struct Farm {
    Parcel *parcel;
    const Dressing *dressing;
    Rng rng;
    int32_t season; // the commonest stage
} Farm;

static bool is_arable(const Parcel *parcel, int32_t x, int32_t y)
{
    const DraftTile *tile = draft_tile(parcel->draft, x, y);
    const Soil *soil = parcel_soil(parcel, x, y);
    return tile->terrain == TERRAIN_GRASS && !(tile->marks & ~DRAFT_GUARDED) && !soil->site &&
           !soil->settled && soil->forest_depth < 0;
}

static int32_t count_unfit(const Parcel *parcel, TileBox box)
{
    int32_t count = 0;
    for (int32_t y = box.y; y < box.y + box.depth; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            count += !is_arable(parcel, x, y);
    return count;
}

// Trims the worst side again and again, so that a plot keeps close to a road or a river.
static bool trim(const Parcel *parcel, TileBox *lot)
{
    for (int32_t unfit = count_unfit(parcel, *lot); unfit > 0;) {
        const TileBox sides[] = {
            {lot->x, lot->y, lot->width, 1},
            {lot->x, lot->y + lot->depth - 1, lot->width, 1},
            {lot->x, lot->y, 1, lot->depth},
            {lot->x + lot->width - 1, lot->y, 1, lot->depth},
        };
        int worst = 0;
        int32_t most = 0;
        for (int i = 0; i < 4; i++) {
            int32_t count = count_unfit(parcel, sides[i]);
            worst = count > most ? i : worst;
            most = MAX(most, count);
        }
        unfit -= most;
        lot->y += worst == 0;
        lot->x += worst == 2;
        lot->depth -= worst < 2;
        lot->width -= worst >= 2;
        if (MIN(lot->width, lot->depth) < MIN_PLOT + 2)
            return false;
    }
    return true;
}

static void put(const Farm *farm, const StaticKind *kind, int32_t x, int32_t y)
{
    draft_add(
        farm->parcel->draft,
        &(DraftStatic){.kind = *kind, .place = {x, y, 0}, .variant = region_plain_variant(x, y)});
}

// One side, with a way through it if `gated`.
static void plant_side(Farm *farm, const Hedge *hedge, Place from, int32_t length, bool southward,
                       bool gated)
{
    int32_t gate = gated ? rng_range(&farm->rng, 1, length - 2) : -1;
    for (int32_t i = 0; i < length; i++) {
        const Twins *twins = i == gate ? &hedge->gate : &hedge->along;
        if (i != gate || hedge->has_gate)
            put(farm, southward ? &twins->mirrored : &twins->plain, from.x + (southward ? 0 : i),
                from.y + (southward ? i : 0));
    }
}

static void enclose(Farm *farm, TileBox plot, Country country)
{
    const Hedge *chosen = NULL;
    int32_t total = 0;
    ARRAY_FOR_EACH (const Hedge, hedge, &farm->dressing->hedges)
        if (range_includes(hedge->range, country) &&
            staging_wins(&farm->rng, hedge->weight, &total))
            chosen = hedge;
    if (!chosen)
        return;
    bool gates_east = rng_chance(&farm->rng, 1, 2);
    for (int32_t far = 0; far < 2; far++) {
        plant_side(farm, chosen, (Place){plot.x, plot.y + far * plot.depth, 0}, plot.width, false,
                   !gates_east);
        plant_side(farm, chosen, (Place){plot.x + far * plot.width, plot.y, 0}, plot.depth, true,
                   gates_east);
    }
}

static void sow(Farm *farm, TileBox plot, Country country)
{
    const Crop *chosen = NULL;
    int32_t total = 0;
    ARRAY_FOR_EACH (const Crop, crop, &farm->dressing->crops)
        if (range_includes(crop->range, country) && staging_wins(&farm->rng, crop->weight, &total))
            chosen = crop;
    if (!chosen)
        return;
    int32_t stage = rng_chance(&farm->rng, PERCENT_IN_SEASON, 100)
                        ? farm->season
                        : rng_range(&farm->rng, 0, CROP_STAGES - 1);
    draft_paint(farm->parcel->draft, plot, TERRAIN_FURROWS);
    draft_mark(farm->parcel->draft, plot, DRAFT_ON_SHOW);
    // What is scattered among a crop keeps off its edge, so that no scarecrow stands in a gate.
    TileBox inside = tile_box_grown(plot, -1);
    for (int32_t y = plot.y; y < plot.y + plot.depth; y++) {
        for (int32_t x = plot.x; x < plot.x + plot.width; x++) {
            put(farm, &chosen->stages[stage], x, y);
            parcel_soil(farm->parcel, x, y)->sown = tile_box_contains(inside, x, y);
        }
    }
}

static bool build_scene(Farm *farm, Setting setting, TileBox plot, Country country)
{
    if (!rng_chance(&farm->rng, farm->dressing->percents[setting], 100))
        return false;
    Casting casting = {.setting = setting, .country = country, .room = MIN(plot.width, plot.depth)};
    Staging staging = staging_choose(farm->dressing, &casting, &farm->rng);
    if (!staging.scene)
        return false;
    staging.box.x = plot.x + (plot.width - staging.box.width) / 2;
    staging.box.y = plot.y + (plot.depth - staging.box.depth) / 2;
    scenes_set_out(farm->parcel, &staging);
    return true;
}

static void work_lot(Farm *farm, TileBox lot)
{
    Parcel *parcel = farm->parcel;
    int32_t x = lot.x + lot.width / 2, y = lot.y + lot.depth / 2;
    if (parcel_soil(parcel, x, y)->biome != BIOME_FARMLAND || !trim(parcel, &lot))
        return;
    Country country = parcel_country(parcel, x, y);
    TileBox plot = tile_box_grown(lot, -1);
    if (build_scene(farm, SETTING_FIELD, plot, country))
        return;
    bool pasture = rng_chance(&farm->rng, PERCENT_PASTURE, 100);
    if (pasture) // a tile is left free inside the hedge, for the gates
        build_scene(farm, SETTING_PADDOCK, tile_box_grown(plot, -1), country);
    else
        sow(farm, plot, country);
    if (pasture || rng_chance(&farm->rng, PERCENT_HEDGED, 100))
        enclose(farm, plot, country);
    draft_mark(parcel->draft, lot, DRAFT_NO_TREES);
}

void fields_sow(Parcel *parcel)
{
    uint64_t seed = chart_seed(&parcel->plan->chart, "fields");
    Farm farm = {parcel, parcel->plan->dressing,
                 rng_seeded(seed ^ hash_cell(parcel->box.x, parcel->box.y, seed))};
    farm.season = rng_range(&farm.rng, CROP_STAGES - 2, CROP_STAGES - 1);
    TileBox lots[MAX_LOTS] = {parcel->box};
    for (int32_t count = 1; count > 0;) {
        TileBox lot = lots[--count];
        int32_t side = MAX(lot.width, lot.depth);
        if (side <= MAX_LOT) {
            work_lot(&farm, lot);
            continue;
        }
        int32_t cut = rng_range(&farm.rng, MAX(MIN_LOT, side / 3), side - MAX(MIN_LOT, side / 3));
        bool across = lot.width == side;
        lots[count++] = (TileBox){lot.x, lot.y, across ? cut : lot.width, across ? lot.depth : cut};
        lots[count++] = across ? (TileBox){lot.x + cut, lot.y, side - cut, lot.depth}
                               : (TileBox){lot.x, lot.y + cut, lot.width, side - cut};
    }
}
