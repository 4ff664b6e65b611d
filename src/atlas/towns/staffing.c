#include "atlas/towns/staffing.h"

#include <math.h>

#include "atlas/towns/homelands.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "base/text.h"
#include "catalog/phrases.h"
#include "world/screened.h"

enum {
    ELBOW_ROOM = 3,    // tiles between keepers out of doors
    PITCH_RADIUS = 28, // from the square, within which a keeper looks for its fixture
    SEARCH_RADIUS = 12,
    HAULS_ACROSS = 12, // a deposit counts for half when it is the map's side over this away
};

typedef struct Staffer {
    const Town *town;
    const WorldMap *map;
    Townships found; // the town alone
    const Lot *lot;  // that is being staffed; NULL out of doors
} Staffer;

static bool is_unfit(void *context, Place place)
{
    const Staffer *staffer = context;
    bool indoors = world_building_at(staffer->map, place) != NULL;
    if (staffer->lot ? !indoors || !tile_box_contains(staffer->lot->box, place.x, place.y)
                     : world_is_screened(staffer->map, place) ||
                           place_distance(place, staffer->town->square) < ELBOW_ROOM)
        return true;
    ARRAY_FOR_EACH (const Workplace, other, &staffer->found.workplaces)
        if (place_distance(other->place, place) < (staffer->lot ? 1 : ELBOW_ROOM))
            return true;
    return false;
}

static bool is_fit(Staffer *staffer, Place place)
{
    return world_can_stand(staffer->map, place) && !is_unfit(staffer, place);
}

// Behind what can be served across, or else on a side that the camera sees, where no awning hides
// it.
static bool stand_by(Staffer *staffer, Place fixture, bool behind, Workplace *spot)
{
    static const Direction FRONTS[] = {DIRECTION_S, DIRECTION_E};
    for (size_t i = 0; i < COUNT_OF(FRONTS); i++) {
        Place front = place_toward(fixture, FRONTS[i]);
        Place back = place_toward(fixture, direction_turned(FRONTS[i], 4));
        *spot = (Workplace){.place = behind ? back : front, .facing = FRONTS[i]};
        if (is_fit(staffer, spot->place) && is_fit(staffer, front))
            return true;
    }
    return false;
}

// Of several, the one nearest to the middle of the premises, or to the square.
static bool find_fixture(Staffer *staffer, const char *prop, bool behind, Place middle,
                         Workplace *spot)
{
    TileBox box =
        staffer->lot ? staffer->lot->box : tile_box_around(middle.x, middle.y, PITCH_RADIUS);
    int32_t nearest = INT32_MAX;
    ARRAY_FOR_EACH (const DraftStatic, each, &staffer->town->draft->statics) {
        Place at = each->place;
        int32_t distance = abs(at.x - middle.x) + abs(at.y - middle.y);
        Workplace candidate;
        if (at.level == 0 && distance < nearest && tile_box_contains(box, at.x, at.y) &&
            text_starts_with(each->kind.key, prop) && stand_by(staffer, at, behind, &candidate)) {
            nearest = distance;
            *spot = candidate;
        }
    }
    return nearest < INT32_MAX;
}

static bool employ(Staffer *staffer, const KeeperDef *keeper, const Lot *lot)
{
    staffer->lot = lot;
    Place middle = lot ? (Place){lot->box.x + lot->box.width / 2, lot->box.y + lot->box.depth / 2}
                       : staffer->town->square;
    Workplace spot;
    bool found = false;
    for (int32_t i = 0; !found && i < keeper->fixtures_count; i++)
        found = (lot && find_fixture(staffer, keeper->fixtures[i].prop, true, middle, &spot)) ||
                find_fixture(staffer, keeper->fixtures[i].prop, false, middle, &spot);
    if (!found) {
        spot.facing = DIRECTION_SE;
        found =
            world_nearest_free(staffer->map, middle, SEARCH_RADIUS, is_unfit, staffer, &spot.place);
    }
    if (found)
        townships_add_workplace(&staffer->found, keeper->key, spot.place, spot.facing);
    return found;
}

typedef struct Job {
    const Plan *plan;
    Townships *found; // for each town
    size_t *homes;    // for each people, the index of its town
} Job;

static bool is_wanted(const Job *job, const KeeperDef *keeper, const Town *town)
{
    const Catalog *catalog = job->plan->catalog;
    const Conduct *conduct = &keeper->conduct;
    if (conduct->mentor)
        return town ==
               &job->plan->towns
                    .items[job->homes[catalog_people(catalog, conduct->people) - catalog->peoples]];
    return conduct->life == LIFE_POST && phrases_allow(conduct->tiers, tier_key(town->tier)) &&
           phrases_allow(conduct->realms, lore_realm_key(town->realm));
}

static void staff_town(void *context, size_t index)
{
    const Job *job = context;
    const Catalog *catalog = job->plan->catalog;
    const Town *town = &job->plan->towns.items[index];
    WorldMap *map = draft_to_map(town->draft);
    Staffer staffer = {town, map};
    townships_add_town(&staffer.found, town->name, town->square, 0);
    for (size_t i = 0; i < catalog->keeper_count; i++) {
        const KeeperDef *keeper = &catalog->keepers[i];
        bool housed = false;
        if (!is_wanted(job, keeper, town))
            continue;
        ARRAY_FOR_EACH (const Lot, lot, &town->lots)
            if (lot->kind[0] && text_equal(lot->kind, keeper->premises))
                housed = employ(&staffer, keeper, lot) || housed;
        if (!housed && (keeper->everywhere || keeper->conduct.mentor))
            employ(&staffer, keeper, NULL);
    }
    job->found[index] = staffer.found;
    world_map_destroy(map);
}

static float richness(const Plan *plan, const Resource *resource, Place place, float haul)
{
    float sum = 0;
    ARRAY_FOR_EACH (const Deposit, deposit, &plan->deposits) {
        if (deposit->resource != resource)
            continue;
        float dx = (float)(deposit->place.x - place.x), dy = (float)(deposit->place.y - place.y);
        sum += 1 / (1 + (dx * dx + dy * dy) / (haul * haul));
    }
    return sqrtf(sum);
}

// Plenty is relative, so that a small world has its dear and its cheap towns too.
static void weigh(Plan *plan, const Resource *resource, float haul)
{
    float least = INFINITY, most = 0;
    ARRAY_FOR_EACH (const Township, town, &plan->townships.towns) {
        float found = richness(plan, resource, town->square, haul);
        least = fminf(least, found);
        most = fmaxf(most, found);
    }
    ARRAY_FOR_EACH (Township, town, &plan->townships.towns) {
        float found = richness(plan, resource, town->square, haul);
        float share = most > least ? (found - least) / (most - least) : most > 0 ? 0.5f : 0;
        township_set_plenty(town, resource->key, maths_round(100 * share));
    }
}

static bool is_priced(const Catalog *catalog, const Resource *resource)
{
    for (size_t i = 0; i < catalog->staple_count; i++)
        if (text_equal(catalog->staples[i].resource, resource->key))
            return true;
    return false;
}

static bool weigh_all(Plan *plan, Error *err)
{
    const Township *first = &plan->townships.towns.items[0];
    ARRAY_FOR_EACH (const Resource, resource, &plan->lore->resources) {
        if (!is_priced(plan->catalog, resource))
            continue;
        if (first->plenty_count == TOWNSHIP_MAX_RESOURCES)
            return error_set(err, "staples may follow at most %d resources",
                             TOWNSHIP_MAX_RESOURCES);
        weigh(plan, resource, (float)plan->chart.size / HAULS_ACROSS);
    }
    for (size_t i = 0; i < plan->catalog->staple_count; i++) {
        const StapleDef *staple = &plan->catalog->staples[i];
        if (!township_plenty(first, staple->resource))
            return error_set(err, "staple \"%s\": the atlas has no resource \"%s\"", staple->key,
                             staple->resource);
    }
    return true;
}

// A landing belongs to the nearest town.
static void staff_landings(Plan *plan, const Town *town)
{
    ARRAY_FOR_EACH (const Landing, landing, &plan->landings) {
        const Town *nearest = plan->towns.items;
        ARRAY_FOR_EACH (const Town, each, &plan->towns)
            if (place_distance(each->square, landing->foot) <
                place_distance(nearest->square, landing->foot))
                nearest = each;
        const KeeperDef *role = plan->catalog->keepers, *end = role + plan->catalog->keeper_count;
        while (role < end && !role->conduct.ferries)
            role++;
        if (nearest == town && role < end)
            townships_add_workplace(&plan->townships, role->key, landing->foot,
                                    direction_turned(landing->heading, 4));
    }
}

bool staffing_plan(Plan *plan, Error *err)
{
    Job job = {plan, MEMORY_NEW_ARRAY(Townships, plan->towns.count), homelands_choose(plan)};
    jobs_run(plan->towns.count, staff_town, &job);
    for (size_t i = 0; i < plan->towns.count; i++) {
        const Town *town = &plan->towns.items[i];
        Township *township = townships_add_town(&plan->townships, town->name, town->square, 0);
        township->box = town->draft->box;
        TEXT_COPY(township->realm, lore_realm_key(town->realm));
        ARRAY_FOR_EACH (const Workplace, each, &job.found[i].workplaces)
            townships_add_workplace(&plan->townships, each->keeper, each->place, each->facing);
        staff_landings(plan, town);
        townships_free(&job.found[i]);
    }
    free(job.found);
    free(job.homes);
    return weigh_all(plan, err);
}
