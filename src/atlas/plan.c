#include "atlas/plan.h"

#include "atlas/dungeons/dungeons.h"
#include "atlas/ground/crossings.h"
#include "atlas/ground/waterways.h"
#include "atlas/land/land.h"
#include "atlas/lodes.h"
#include "atlas/maps/maps.h"
#include "atlas/places/outings.h"
#include "atlas/places/planning.h"
#include "atlas/places/road_lines.h"
#include "atlas/realms/politics.h"
#include "atlas/towns/staffing.h"
#include "atlas/towns/town.h"
#include "atlas/wildlife.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/content.h"
#include "world/props.h"

Plan *plan_load_content(const char *content_folder, Error *err)
{
    Plan *plan = MEMORY_NEW(Plan);
    plan->content_folder = content_folder;
    plan->catalog = content_load(content_folder, err);
    plan->lore = plan->catalog ? lore_load(content_folder, err) : NULL;
    plan->nature = plan->lore ? nature_load(content_folder, plan->catalog, plan->lore, err) : NULL;
    plan->dressing = plan->nature ? dressing_load(content_folder, plan->nature, err) : NULL;
    if (plan->dressing && lodes_check(plan, err))
        return plan;
    plan_destroy(plan);
    return NULL;
}

static void make_land(Chart *chart)
{
    land_draw_coast(chart);
    land_raise_relief(chart);
    land_run_rivers(chart);
    land_set_climate(chart);
}

// Each step may read all that those before it have decided.
static bool settle(Plan *plan, Error *err)
{
    settlements_found_seats(plan);
    politics_draw_realms(plan);
    settlements_found_rest(plan);
    land_dry_brooks_in_towns(&plan->chart);
    if (!town_build_home(plan, err))
        return false;
    network_join_settlements(plan);
    settlements_found_forts(plan);
    land_dry_brooks_in_towns(&plan->chart);
    wilds_place_dungeons(plan);
    ferries_plan(plan);
    network_join_outposts(plan);
    ferries_mark_reachable(plan);
    settlements_abandon_unreachable(plan);

    countryside_plan(plan);
    politics_draw_provinces(plan);
    politics_rate_danger(plan);
    politics_hide_deposits(plan);
    wilds_place_sites(plan);

    waterways_trace(plan);
    ferries_build_piers(plan);
    roads_trace(plan);
    wildlife_plan_first_foes(plan);
    return politics_name_all(plan, err) && town_build_all(plan, err) && staffing_plan(plan, err) &&
           dungeons_build_all(plan, err) && crossings_plan(plan, err);
}

Plan *plan_create(uint64_t seed, int32_t size, const char *content_folder, Error *err)
{
    Plan *plan = plan_load_content(content_folder, err);
    if (!plan)
        return NULL;
    plan->chart = chart_create(seed, size);
    make_land(&plan->chart);
    if (settle(plan, err))
        return plan;
    plan_destroy(plan);
    return NULL;
}

void plan_destroy(Plan *plan)
{
    if (!plan)
        return;
    ARRAY_FOR_EACH (Town, town, &plan->towns) {
        ARRAY_FREE(&town->approaches);
        ARRAY_FREE(&town->lots);
        draft_destroy(town->draft);
    }
    ARRAY_FOR_EACH (Dungeon, dungeon, &plan->dungeons)
        delve_destroy(dungeon->delve);
    ARRAY_FREE(&plan->provinces);
    ARRAY_FREE(&plan->deposits);
    ARRAY_FREE(&plan->towns);
    townships_free(&plan->townships);
    ARRAY_FREE(&plan->dungeons);
    ARRAY_FREE(&plan->sites);
    ARRAY_FREE(&plan->landings);
    ARRAY_FREE(&plan->ferries);
    ARRAY_FREE(&plan->bridges);
    ARRAY_FREE(&plan->first_foes);
    roads_free(&plan->roads);
    strokes_free(&plan->rivers);
    strokes_free(&plan->ways);
    chart_free(&plan->chart);
    dressing_destroy(plan->dressing);
    nature_destroy(plan->nature);
    lore_destroy(plan->lore);
    catalog_destroy(plan->catalog);
    free(plan);
}

static void add_landmark(WorldManifest *manifest, const char *name, const char *kind, Place place)
{
    Landmark landmark = {.x = place.x, .y = place.y};
    TEXT_COPY(landmark.name, name);
    TEXT_COPY(landmark.kind, kind);
    ARRAY_PUSH(&manifest->places, landmark);
}

void plan_describe(const Plan *plan, WorldManifest *manifest)
{
    static const Climate TEMPERATE_COAST = {.temperature = 12, .rain = 14, .fog = 6};
    if (plan->chart.grand)
        TEXT_COPY(manifest->name, "Felucca");
    else
        TEXT_FORMAT(manifest->name, "Isle of %s", plan->towns.items[0].name);
    manifest->start = plan->start;
    manifest->roads = road_lines_trace(plan);
    manifest->townships = townships_copy(&plan->townships);
    manifest->climate = TEMPERATE_COAST;
    manifest->overview = maps_overview(&plan->chart);
    manifest->provinces = politics_map_provinces(plan);
    for (size_t i = 0; i < plan->catalog->prop_count; i++)
        ARRAY_PUSH(&manifest->kinds, prop_static_kind(&plan->catalog->props[i]));
    manifest->counts.settlements = (int32_t)plan->towns.count;
    manifest->counts.dungeons = (int32_t)plan->dungeons.count;
    manifest->counts.sites = (int32_t)plan->sites.count;

    ARRAY_FOR_EACH (const Town, town, &plan->towns) {
        manifest->counts.buildings += town->buildings;
        manifest->counts.plots += town->plots;
        ARRAY_FOR_EACH (const Lot, lot, &town->lots) {
            ARRAY_PUSH(&manifest->lots, *lot);
            ARRAY_LAST(&manifest->lots)->place = manifest->places.count;
        }
        add_landmark(manifest, town->name, tier_key(town->tier), town->square);
    }
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
        add_landmark(manifest, dungeon->name, dungeon->kind->key, dungeon->mouth);
    ARRAY_FOR_EACH (const Landing, landing, &plan->landings)
        add_landmark(manifest, landing->name, "landing", landing->foot);
    ARRAY_FOR_EACH (const Site, site, &plan->sites)
        add_landmark(manifest, site->name, site->kind->key,
                     (Place){maths_floor(site->outline.x), maths_floor(site->outline.y), 0});
    outings_plan(&plan->chart, manifest);
}
