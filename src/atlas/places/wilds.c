// Dungeons and named sites, each of a kind that suits the land where it falls.
#include <math.h>

#include "atlas/ground/geography.h"
#include "atlas/land/land.h"
#include "atlas/places/planning.h"
#include "atlas/sites.h"
#include "base/hash.h"

enum {
    FULL_DUNGEONS = 170,
    FULL_SITES = 2700,
    LEAST_DUNGEONS = 3,
    TRIES = 60,          // for each place
    HOME_CLEARANCE = 96, // tiles between a site and the home village

    YARD_RADIUS = 10,
    GREAT_YARD_RADIUS = 40,
    DUNGEON_REACH = 64,
    GREAT_DUNGEON_REACH = 112,
    SMALLEST_ISLE = 60, // cells

    STRAND_DISTANCE = 10, // tiles from a beached site's middle to the sea
    STRAND_SEARCH = 56,   // tiles
    STRAND_MIN_SAND = 5,  // tiles
    STRAND_MAX_HEIGHT = 16,
};

Place wilds_dungeon_gate(const Dungeon *dungeon)
{
    int32_t cells = (dungeon->radius + CHART_CELL_TILES / 2) / CHART_CELL_TILES + 1;
    return (Place){dungeon->mouth.x, dungeon->mouth.y + cells * CHART_CELL_TILES, 0};
}

static bool has_room_for(const Plan *plan, const Dungeon *dungeon)
{
    const Chart *chart = &plan->chart;
    Place mouth = dungeon->mouth;
    int32_t clear = wilds_dungeon_gate(dungeon).y - mouth.y;
    if (MIN(mouth.x, mouth.y) < dungeon->reach ||
        MAX(mouth.x, mouth.y) >= chart->size - dungeon->reach ||
        chart->landmasses.items[chart_cell_at(chart, mouth.x, mouth.y)->landmass] < SMALLEST_ISLE ||
        !siting_has_room(chart, mouth, dungeon->radius, false) ||
        siting_unevenness(chart, mouth, dungeon->radius) > 220)
        return false;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, mouth, clear))
        if (chart->cells[index].roads || chart->cells[index].river)
            return false;
    ARRAY_FOR_EACH (const Dungeon, other, &plan->dungeons)
        if (place_distance(other->mouth, mouth) <= other->reach + dungeon->reach + 1)
            return false;
    // Ground above a dungeon is never guarded, and a new character meets none by chance.
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (place_distance(town->centre, mouth) <
            town->radius + dungeon->reach + (town->home ? 96 : 8))
            return false;
    return true;
}

static void add_dungeon(Plan *plan, Dungeon dungeon)
{
    Chart *chart = &plan->chart;
    Place mouth = dungeon.mouth;
    dungeon.seed = hash_cell(mouth.x, mouth.y, chart_seed(chart, "dungeons"));
    siting_level(chart, mouth, dungeon.radius,
                 (float)maths_round(chart_cell_at(chart, mouth.x, mouth.y)->height));
    int32_t yard = wilds_dungeon_gate(&dungeon).y - mouth.y - CHART_CELL_TILES;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, mouth, yard))
        chart->cells[index].closed = true;
    ARRAY_PUSH(&plan->dungeons, dungeon);
}

// As near the middle of the March as there is room.
static void place_greatest(Plan *plan, const DungeonKind *kind)
{
    const Chart *chart = &plan->chart;
    bool small = chart->size < 2 * CHART_GRAND_SIZE;
    Dungeon best = {0};
    int32_t best_distance = INT32_MAX;
    Place middle = {chart->size / 2, (int32_t)(land_frontier(chart, 0.5f) * (float)chart->size), 0};
    ARRAY_FOR_EACH (const int32_t, index, &chart->drainage) {
        Dungeon dungeon = {.kind = kind,
                           .mouth = chart_centre(chart, *index),
                           .radius = small ? 2 * YARD_RADIUS : GREAT_YARD_RADIUS,
                           .reach = small ? DUNGEON_REACH + 16 : GREAT_DUNGEON_REACH};
        int32_t distance = place_distance(middle, dungeon.mouth) +
                           (chart->cells[*index].realm == REALM_MARCH ? 0 : chart->size);
        if (distance < best_distance && has_room_for(plan, &dungeon)) {
            best = dungeon;
            best_distance = distance;
        }
    }
    if (best.kind)
        add_dungeon(plan, best);
}

// One pass of a weighted draw: true if this weight should replace the choice so far.
static bool wins_draw(Rng *rng, int32_t weight, int32_t *total)
{
    *total += weight;
    return weight > 0 && rng_chance(rng, weight, *total);
}

static int32_t count_of_kind(const Plan *plan, const DungeonKind *kind)
{
    int32_t count = 0;
    ARRAY_FOR_EACH (const Dungeon, dungeon, &plan->dungeons)
        count += dungeon->kind == kind;
    return count;
}

// A kind that the world still lacks is far likelier, so that a small world has most of them.
static const DungeonKind *choose_dungeon(const Plan *plan, Lands lands, Rng *rng, int32_t *total)
{
    const DungeonKind *chosen = NULL;
    *total = 0;
    ARRAY_FOR_EACH (const DungeonKind, kind, &plan->lore->dungeons) {
        int32_t weight = kind->greatest ? 0 : lore_weigh(kind->lands, kind->lands_count, lands);
        if (wins_draw(rng, weight * (weight && !count_of_kind(plan, kind) ? 8 : 1), total))
            chosen = kind;
    }
    return chosen;
}

static Dungeon dungeon_at(const Chart *chart, int32_t index)
{
    return (Dungeon){
        .mouth = chart_centre(chart, index), .radius = YARD_RADIUS, .reach = DUNGEON_REACH};
}

// A kind whose land is rare would otherwise often be missed.
static void place_one_of(Plan *plan, const DungeonKind *kind, Rng *rng)
{
    for (int tries = 0; tries < TRIES * TRIES; tries++) {
        int32_t index = siting_random_land(&plan->chart, rng);
        int32_t liking =
            lore_weigh(kind->lands, kind->lands_count, lore_lands_of(&plan->chart, index));
        Dungeon dungeon = dungeon_at(&plan->chart, index);
        dungeon.kind = kind;
        if (rng_chance(rng, MIN(liking, 100), 100) && has_room_for(plan, &dungeon)) {
            add_dungeon(plan, dungeon);
            return;
        }
    }
}

void wilds_place_dungeons(Plan *plan)
{
    const Chart *chart = &plan->chart;
    if (!chart->grand)
        return;
    ARRAY_FOR_EACH (const DungeonKind, kind, &plan->lore->dungeons)
        if (kind->greatest)
            place_greatest(plan, kind);

    Rng rng = rng_seeded(chart_seed(chart, "dungeon mouths"));
    size_t wanted = (size_t)MAX(chart_scaled(chart, FULL_DUNGEONS), LEAST_DUNGEONS);
    ARRAY_FOR_EACH (const DungeonKind, kind, &plan->lore->dungeons)
        if (!kind->greatest && wanted >= plan->lore->dungeons.count)
            place_one_of(plan, kind, &rng);
    for (size_t tries = wanted * TRIES * 10; tries > 0 && plan->dungeons.count < wanted; tries--) {
        int32_t index = siting_random_land(chart, &rng), total = 0;
        Dungeon dungeon = dungeon_at(chart, index);
        dungeon.kind = choose_dungeon(plan, lore_lands_of(chart, index), &rng, &total);
        // The isles are the richest land.
        int32_t odds = MIN(total, 100) * (chart->cells[index].realm == REALM_ISLES ? 3 : 1);
        if (dungeon.kind && rng_chance(&rng, odds, 300) && has_room_for(plan, &dungeon))
            add_dungeon(plan, dungeon);
    }
}

static bool is_open_for_site(const Chart *chart, int32_t index)
{
    Place centre = chart_centre(chart, index);
    CHART_FOR_EACH_IN (near, chart, chart_span(chart, centre, CHART_CELL_TILES)) {
        const ChartCell *cell = &chart->cells[near];
        if (cell->taken || cell->river || cell->roads || cell->lake > -1 || cell->inland < 12 ||
            cell->relief > LAND_ROCK_RELIEF - 0.06f)
            return false;
    }
    return chart->cells[index].reachable && place_distance(centre, chart->home) > HOME_CLEARANCE;
}

static bool is_free_strand(const Chart *chart, Place place)
{
    CHART_FOR_EACH_IN (near, chart, chart_span(chart, place, CHART_CELL_TILES)) {
        const ChartCell *cell = &chart->cells[near];
        if (cell->taken || cell->river || cell->roads || cell->lake > -1)
            return false;
    }
    Lie lie = geography_at(chart, (float)place.x, (float)place.y);
    return lie.beach >= STRAND_MIN_SAND && lie.height <= STRAND_MAX_HEIGHT &&
           place_distance(place, chart->home) > HOME_CLEARANCE;
}

// Walks towards the sea. Fails if it is far, or the shore there is steep or in use.
static bool move_to_strand(const Chart *chart, Place *place)
{
    float x = (float)place->x, y = (float)place->y, half = CHART_CELL_TILES / 2.0f;
    for (int step = 0; step < STRAND_SEARCH; step++) {
        if (geography_at(chart, x, y).inland <= STRAND_DISTANCE) {
            *place = (Place){maths_floor(x), maths_floor(y), 0};
            return is_free_strand(chart, *place);
        }
        float east =
            geography_at(chart, x - half, y).inland - geography_at(chart, x + half, y).inland;
        float south =
            geography_at(chart, x, y - half).inland - geography_at(chart, x, y + half).inland;
        float slope = fmaxf(sqrtf(east * east + south * south), 0.01f);
        x += east / slope;
        y += south / slope;
    }
    return false;
}

static void add_site(Plan *plan, int32_t index, const SiteKind *kind, Rng *rng)
{
    Chart *chart = &plan->chart;
    Place centre = chart_centre(chart, index);
    Site site = {.kind = kind, .outline = sites_outline_for(kind, rng)};
    centre.x += rng_range(rng, -3, 3);
    centre.y += rng_range(rng, -3, 3);
    if (kind->beached && !move_to_strand(chart, &centre))
        return;
    site.outline.x = (float)centre.x + 0.5f;
    site.outline.y = (float)centre.y + 0.5f;
    ARRAY_PUSH(&plan->sites, site);
    chart->cells[chart_index_at(chart, centre.x, centre.y)].site = (uint16_t)plan->sites.count;
    CHART_FOR_EACH_IN (near, chart, chart_span(chart, centre, 2 * CHART_CELL_TILES))
        chart->cells[near].taken = true;
}

void wilds_place_sites(Plan *plan)
{
    const Chart *chart = &plan->chart;
    Rng rng = rng_seeded(chart_seed(chart, "sites"));
    float side = (float)chart->size / CHART_FULL_SIZE;
    size_t wanted = chart->grand ? (size_t)(FULL_SITES * side * side * (1.3f - 0.3f * side)) : 0;
    for (size_t tries = wanted * TRIES; tries > 0 && plan->sites.count < wanted; tries--) {
        int32_t index = siting_random_land(chart, &rng), total = 0;
        if (!is_open_for_site(chart, index))
            continue;
        Lands lands = lore_lands_of(chart, index);
        const SiteKind *chosen = NULL;
        ARRAY_FOR_EACH (const SiteKind, kind, &plan->nature->sites)
            if (chart->cells[index].danger >= kind->min_danger &&
                wins_draw(&rng, lore_weigh(kind->lands, kind->lands_count, lands), &total))
                chosen = kind;
        if (chosen)
            add_site(plan, index, chosen, &rng);
    }
}
