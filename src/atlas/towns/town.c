#include "atlas/towns/town.h"

#include "atlas/ground/ground.h"
#include "atlas/towns/works.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    GUARDED_BEYOND = 4 // tiles outside the outline
};

bool town_build_home(Plan *plan, Error *err)
{
    Town *town = &plan->towns.items[0];
    town->draft =
        draft_create(tile_box_around(town->centre.x, town->centre.y, SETTLEMENT_RADIUS + 4));
    ground_lay_wild(plan, town->draft, NULL);
    Settlement village = {.seed = town->seed,
                          .content_folder = plan->content_folder,
                          .catalog = plan->catalog,
                          .centre = town->centre,
                          .draft = town->draft,
                          .lots = &town->lots};
    if (!village_plan(&village, err))
        return false;
    TEXT_COPY(town->name, village.name);
    plan->start = town->square = village.start;
    plan->home_gates[0] = village.forest_gate;
    plan->home_gates[1] = village.coast_gate;
    ARRAY_FOR_EACH (const Building, building, &town->draft->buildings)
        town->buildings = MAX(town->buildings, (int32_t)building->id);
    return !village.unknown_key[0] ||
           error_set(err, "the village needs the prop \"%s\", which is not in %s/props",
                     village.unknown_key, plan->content_folder);
}

typedef struct Job {
    Plan *plan;
    const Charter *charter;
    Error *errors; // one for each town, so that the first is the same on any number of threads
} Job;

static void guard(Works *works)
{
    Draft *draft = works->site.draft;
    BOX_FOR_EACH (at, draft->box)
        if (works_inset(works, at.x, at.y) >= -GUARDED_BEYOND)
            draft->tiles[works_index(works, at)].marks |= DRAFT_GUARDED;
}

static void build_town(void *context, size_t index)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    Town *town = &plan->towns.items[index];
    if (town->home)
        return;
    TileBox box = tile_box_around(town->centre.x, town->centre.y, town->radius + TOWN_MARGIN);
    town->biome = chart_cell_at(&plan->chart, town->centre.x, town->centre.y)->biome;
    town->draft = draft_create(box);
    ground_lay(plan, town->draft, NULL);
    // The octagon's corners, and the towers on them, just fit within the radius.
    int32_t half = town->radius * 9 / 10 - (job->charter->tiers[town->tier].walled ? 1 : -1);
    Works works = {
        .town = town,
        .charter = job->charter,
        .tier = &job->charter->tiers[town->tier],
        .culture = &job->charter->cultures[town->culture],
        .site = {.catalog = plan->catalog, .draft = town->draft, .lots = &town->lots},
        .rng = rng_seeded(town->seed),
        .first_building = (uint32_t)index * TOWN_BUILDING_IDS + 1,
        .half = half,
        .cut = half * 14 / 25,
        .uses = MEMORY_NEW_ARRAY(uint8_t, (size_t)box.width * (size_t)box.depth),
        .showings = MEMORY_NEW_ARRAY(int32_t, job->charter->scenes.count + 1),
    };
    Direction side =
        town->port ? town->sea : (Direction)rng_range(&works.rng, 0, DIRECTION_COUNT - 1);
    works.craft = (Place){town->centre.x + direction_dx(side) * half / 2,
                          town->centre.y + direction_dy(side) * half / 2, 0};
    streets_lay(&works);
    walls_raise(&works);
    lanes_lead_in(&works);
    harbour_build(&works);
    walls_open_walks(&works);
    plots_divide(&works);
    streets_trim(&works);
    seat_build(&works);
    plots_build(&works);
    squares_dress(&works);
    commons_dress(&works);
    if (!plan->lore->realms[town->realm].lawless)
        guard(&works);

    if (works.site.unknown_key[0])
        error_set(&works.error, "it needs the prop \"%s\", which is not in %s/props",
                  works.site.unknown_key, plan->content_folder);
    job->errors[index] = works.error;
    free(works.uses);
    free(works.showings);
    ARRAY_FREE(&works.curtains);
    ARRAY_FREE(&works.piers);
    ARRAY_FREE(&works.bands);
    ARRAY_FREE(&works.gates);
    ARRAY_FREE(&works.plots);
}

bool town_build_all(Plan *plan, Error *err)
{
    Charter *charter = charter_load(plan->content_folder, plan->catalog, err);
    if (!charter)
        return false;
    Job job = {plan, charter, MEMORY_NEW_ARRAY(Error, plan->towns.count)};
    jobs_run(plan->towns.count, build_town, &job);
    bool ok = true;
    for (size_t i = 0; ok && i < plan->towns.count; i++)
        if (job.errors[i].text[0])
            ok = error_set(err, "cannot build %s: %s", plan->towns.items[i].name,
                           job.errors[i].text);
    free(job.errors);
    charter_destroy(charter);
    return ok;
}
