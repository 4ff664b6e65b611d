#include "atlas/plan.h"

#include "atlas/ground.h"
#include "atlas/sites.h"
#include "atlas/wildlife.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/content.h"

static const Climate TEMPERATE_COAST = {.temperature = 12, .rain = 14, .fog = 6};

static bool plan_village(Plan *plan, const char *content_folder, Error *err)
{
    Place centre = plan->geography.village;
    Settlement *village = &plan->village;
    *village = (Settlement){
        .seed = geography_seed(&plan->geography, "village"),
        .content_folder = content_folder,
        .catalog = plan->catalog,
        .centre = centre,
        .draft =
            draft_create((TileBox){centre.x - SETTLEMENT_SPAN / 2, centre.y - SETTLEMENT_SPAN / 2,
                                   SETTLEMENT_SPAN, SETTLEMENT_SPAN}),
    };
    ground_lay(&plan->geography, village->draft, NULL);
    if (!village_plan(village, err))
        return false;
    return !village->unknown_key[0] ||
           error_set(err, "the village needs the prop \"%s\", which is not in %s/props",
                     village->unknown_key, content_folder);
}

Plan *plan_create(uint64_t seed, int32_t size, const char *content_folder, Error *err)
{
    Plan *plan = MEMORY_NEW(Plan);
    plan->geography = geography_create(seed, size);
    plan->catalog = content_load(content_folder, err);
    plan->nature = plan->catalog ? nature_load(content_folder, plan->catalog, err) : NULL;
    if (!plan->nature || !plan_village(plan, content_folder, err)) {
        plan_destroy(plan);
        return NULL;
    }
    plan->roads = roads_plan(&plan->geography, plan->village.coast_gate, plan->village.forest_gate);
    sites_plan_trail_ends(plan);
    wildlife_plan_first_foes(plan);
    return plan;
}

void plan_destroy(Plan *plan)
{
    if (!plan)
        return;
    ARRAY_FREE(&plan->first_foes);
    ARRAY_FREE(&plan->trail_ends);
    roads_free(&plan->roads);
    draft_destroy(plan->village.draft);
    nature_destroy(plan->nature);
    catalog_destroy(plan->catalog);
    free(plan);
}

// Named after the village, as in "Ashford stone circle".
static void add_landmark(const Plan *plan, WorldManifest *manifest, const char *kind, float x,
                         float y)
{
    Landmark landmark = {.x = maths_floor(x), .y = maths_floor(y)};
    TEXT_COPY(landmark.kind, kind);
    TEXT_FORMAT(landmark.name, "%s %s", plan->village.name, kind);
    for (char *letter = landmark.name; *letter; letter++)
        if (*letter == '_')
            *letter = ' ';
    ARRAY_PUSH(&manifest->places, landmark);
}

void plan_describe(const Plan *plan, WorldManifest *manifest)
{
    const Settlement *village = &plan->village;
    TEXT_FORMAT(manifest->name, "Isle of %s", village->name);
    manifest->start = village->start;
    manifest->climate = TEMPERATE_COAST;
    manifest->counts.settlements = 1;
    ARRAY_FOR_EACH (const Building, building, &village->draft->buildings)
        manifest->counts.buildings = MAX(manifest->counts.buildings, (int32_t)building->id);

    Landmark home = {.kind = "village", .x = village->start.x, .y = village->start.y};
    TEXT_COPY(home.name, village->name);
    ARRAY_PUSH(&manifest->places, home);
    const RoadPoint *shore = ARRAY_LAST(&plan->roads.all[ROAD_COAST].points);
    add_landmark(plan, manifest, "beach", shore->x, shore->y);
    for (RoadName name = ROAD_FOREST; name < ROAD_FOREST + plan->trail_ends.count; name++) {
        const RoadPoint *end = ARRAY_LAST(&plan->roads.all[name].points);
        add_landmark(plan, manifest, plan->trail_ends.items[name - ROAD_FOREST].kind->key, end->x,
                     end->y);
    }
}
