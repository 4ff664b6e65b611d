#include "atlas/parcel.h"

#include <math.h>

#include "atlas/dressing/fields.h"
#include "atlas/dressing/scenes.h"
#include "atlas/dungeons/dungeons.h"
#include "atlas/ground/ground.h"
#include "atlas/ground/ways.h"
#include "atlas/scatter.h"
#include "atlas/sites.h"
#include "atlas/towns/settlement.h"
#include "atlas/wildlife.h"
#include "base/memory.h"

enum {
    OPEN_SEA = 40, // tiles from land, at a cell's middle
    GLACIS = 5,    // tiles round a town or a dungeon's yard with no field or scene
    FIRST_FOE_ROOM = 9,
};

TileBox parcel_cells(const Parcel *parcel, int32_t margin)
{
    Place middle = {parcel->box.x + REGION_TILES / 2, parcel->box.y + REGION_TILES / 2, 0};
    return chart_span(&parcel->plan->chart, middle, REGION_TILES / 2 + PARCEL_MARGIN + margin);
}

Country parcel_country_of(const Chart *chart, int32_t cell)
{
    return (Country){lore_lands_of(chart, cell), chart->cells[cell].danger};
}

static bool is_open_sea(const Parcel *parcel)
{
    const Chart *chart = &parcel->plan->chart;
    CHART_FOR_EACH_IN (index, chart, parcel_cells(parcel, 0))
        if (chart->cells[index].inland > -OPEN_SEA)
            return false;
    return true;
}

static void overlay_towns(Parcel *parcel)
{
    ARRAY_FOR_EACH (const Town, town, &parcel->plan->towns) {
        if (!tile_boxes_overlap(town->draft->box, parcel->draft->box))
            continue;
        draft_overlay(parcel->draft, town->draft);
        // The home village is laid out before the roads that lead to it.
        if (town->home) {
            ways_paint(parcel->plan, parcel->draft);
            continue;
        }
        TileBox box = tile_box_intersection(town->draft->box, parcel->draft->box);
        for (int32_t i = 0; i < box.width * box.depth; i++) {
            int32_t x = box.x + i % box.width, y = box.y + i / box.width;
            float beyond = hypotf((float)(x - town->centre.x), (float)(y - town->centre.y)) -
                           (float)town->radius;
            Soil *soil = parcel_soil(parcel, x, y);
            soil->forest_depth = MIN(soil->forest_depth, MAX(beyond * 2 - 12, -9));
            soil->settled |= beyond < GLACIS;
        }
    }
}

static void settle(Parcel *parcel, Place centre, int32_t radius)
{
    TileBox box =
        tile_box_intersection(tile_box_around(centre.x, centre.y, radius), parcel->draft->box);
    for (int32_t i = 0; i < box.width * box.depth; i++)
        parcel_soil(parcel, box.x + i % box.width, box.y + i / box.width)->settled = true;
}

static void survey_country(Parcel *parcel)
{
    const Plan *plan = parcel->plan;
    for (int32_t i = 0; i < PARCEL_CELLS * PARCEL_CELLS; i++)
        parcel->countries[i] = parcel_country_of(
            &plan->chart,
            chart_index_at(&plan->chart, parcel->box.x + i % PARCEL_CELLS * CHART_CELL_TILES,
                           parcel->box.y + i / PARCEL_CELLS * CHART_CELL_TILES));
    settle(parcel, plan->chart.home, SETTLEMENT_RADIUS + GLACIS);
    ARRAY_FOR_EACH (const Spawn, foe, &plan->first_foes)
        settle(parcel, foe->place, FIRST_FOE_ROOM);
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
        settle(parcel, dungeon->mouth, dungeon->radius + GLACIS);
}

static void make_land(Parcel *parcel)
{
    TileBox box = parcel->draft->box;
    parcel->soil = MEMORY_NEW_ARRAY(Soil, (size_t)box.width * (size_t)box.depth);
    ground_lay(parcel->plan, parcel->draft, parcel->soil);
    overlay_towns(parcel);
    ways_build(parcel);
    dungeons_stamp(parcel->plan, parcel->draft);
    sites_build(parcel);
    survey_country(parcel);
    fields_sow(parcel);
    scenes_strew(parcel);
    ground_lay_forest_floor(parcel);
    wildlife_settle(parcel);
    scatter_plants(parcel);
    free(parcel->soil);
}

static void give_law(const Plan *plan, TileBox box, Draft *draft)
{
    int32_t dry = 0, lawless = 0, contested = 0;
    for (int32_t y = box.y; y < box.y + box.depth; y += CHART_CELL_TILES) {
        for (int32_t x = box.x; x < box.x + box.width; x += CHART_CELL_TILES) {
            const ChartCell *cell = chart_cell_at(&plan->chart, x, y);
            dry += chart_is_dry(cell);
            const RealmDef *realm = chart_is_dry(cell) ? &plan->lore->realms[cell->realm] : NULL;
            lawless += realm && realm->lawless;
            contested += realm && realm->contested;
            draft->sanctuary |= realm && realm->sanctuary;
        }
    }
    draft->lawless = dry > 0 && lawless == dry;
    draft->contested = 2 * contested > dry;
}

Region *parcel_make_region(const Plan *plan, RegionId id)
{
    Parcel parcel = {.plan = plan, .box = region_box(id)};
    parcel.draft = draft_create(tile_box_grown(parcel.box, PARCEL_MARGIN));
    if (is_open_sea(&parcel)) {
        draft_paint(parcel.draft, parcel.draft->box, TERRAIN_WATER);
        dungeons_stamp(plan, parcel.draft); // an isle's may reach under it
    } else {
        make_land(&parcel);
    }
    give_law(plan, parcel.box, parcel.draft);
    Region *region = draft_cut(parcel.draft, id);
    draft_destroy(parcel.draft);
    return region;
}
