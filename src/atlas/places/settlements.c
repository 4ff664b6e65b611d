// Each settlement takes the best of many random spots: good land, water near, flat ground, and
// room from its neighbours.
#include <math.h>

#include "atlas/land/land.h"
#include "atlas/places/planning.h"
#include "atlas/towns/settlement.h"
#include "base/hash.h"

enum {
    TRIES = 700,
    HOME_TO_SEA = 62,   // tiles east of its middle
    SMALLEST_CITY = 28, // its radius
    FORT_REACH = 5 * CHART_CELL_TILES,
};

// Radii are for a world of full size, in tiles.
static const struct {
    const char *key;
    int32_t radius;
} TIERS[TIER_COUNT] = {
    [TIER_CAPITAL] = {"capital", 104}, [TIER_CITY] = {"city", 76}, [TIER_TOWN] = {"town", 52},
    [TIER_VILLAGE] = {"village", 32},  [TIER_FORT] = {"fort", 26},
};

// How many a world of full size has, and how many even the smallest has.
static const struct {
    Tier tier;
    Realm realm;
    int32_t count, least;
} QUOTAS[] = {
    {TIER_CITY, REALM_KARRAK, 5},        {TIER_CITY, REALM_AELWYN, 5},
    {TIER_TOWN, REALM_KARRAK, 13},       {TIER_TOWN, REALM_AELWYN, 13},
    {TIER_TOWN, REALM_MARCH, 6},         {TIER_TOWN, REALM_ISLES, 4},
    {TIER_VILLAGE, REALM_KARRAK, 40, 1}, {TIER_VILLAGE, REALM_AELWYN, 44, 1},
    {TIER_VILLAGE, REALM_MARCH, 10},     {TIER_VILLAGE, REALM_ISLES, 12, 1},
};

typedef struct Wish {
    Tier tier;
    Realm realm;
    bool port;
    Place near; // with a reach, it is sought round this spot, and in any realm
    int32_t reach;
    int32_t cramp; // tiles off its tier's radius
} Wish;

const char *tier_key(Tier tier)
{
    return TIERS[tier].key;
}

const Town *settlements_capital(const Plan *plan, Realm realm)
{
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (town->tier == TIER_CAPITAL && town->realm == realm)
            return town;
    return NULL;
}

static int32_t radius_of(const Chart *chart, const Wish *wish)
{
    Tier tier = wish->tier;
    float share = maths_lerp(0.5f, 1, maths_smoothstep(0, 5000, (float)chart->size));
    return tier > TIER_CITY ? TIERS[tier].radius
                            : maths_round((float)TIERS[tier].radius * share) - wish->cramp;
}

static bool is_sea_at(const Chart *chart, Place centre, Direction side, int32_t distance,
                      float depth)
{
    return chart_cell_at(chart, centre.x + direction_dx(side) * distance,
                         centre.y + direction_dy(side) * distance)
               ->inland < -depth;
}

// A port has open sea on one side alone. DIRECTION_COUNT if it does not.
static Direction harbour_side(const Chart *chart, Place centre, int32_t radius)
{
    float inland = chart_cell_at(chart, centre.x, centre.y)->inland;
    if (inland < (float)radius * 0.6f || inland > (float)radius * 0.9f)
        return DIRECTION_COUNT;
    for (Direction side = 0; side < DIRECTION_COUNT; side += 2) {
        bool shore_elsewhere = false;
        for (int turn = 2; turn <= 6; turn += 2)
            shore_elsewhere |= is_sea_at(chart, centre, direction_turned(side, turn), radius, -12);
        if (!shore_elsewhere && is_sea_at(chart, centre, side, radius, 4) &&
            is_sea_at(chart, centre, side, radius + 20, 14))
            return side;
    }
    return DIRECTION_COUNT;
}

static float elbow_room(const Plan *plan, Place centre, Tier tier)
{
    float nearest = (float)plan->chart.size;
    ARRAY_FOR_EACH (const Town, town, &plan->towns) {
        float apart =
            hypotf((float)(town->centre.x - centre.x), (float)(town->centre.y - centre.y));
        nearest = fminf(nearest, town->tier <= tier ? apart : apart * 3);
    }
    return nearest;
}

// 0 or less if it cannot be there.
static float rate(const Plan *plan, const Wish *wish, int32_t index)
{
    const Chart *chart = &plan->chart;
    const ChartCell *cell = &chart->cells[index];
    Place centre = chart_centre(chart, index);
    int32_t radius = radius_of(chart, wish);
    bool at_home = wish->reach ? cell->landmass == CHART_MAIN_ISLAND : cell->realm == wish->realm;
    if (wish->tier == TIER_CAPITAL) {
        ChartPoint at = chart_point(chart, index);
        at_home &= (at.v < land_frontier(chart, at.u)) == (wish->realm == REALM_KARRAK);
    }
    if (!at_home || (wish->port && harbour_side(chart, centre, radius) == DIRECTION_COUNT) ||
        !siting_has_room(chart, centre, radius, wish->port))
        return 0;
    if (wish->tier == TIER_FORT && cell->roads)
        return 0;
    // Levelling a slope steeper than this would leave cliffs round the town.
    float uneven = siting_unevenness(chart, centre, radius);
    if (uneven > (wish->port ? 150 : 300))
        return 0;

    const RealmDef *people = &plan->lore->realms[wish->realm];
    Lands lands = lore_lands_of(chart, index);
    float score =
        100 / (100 + (float)lore_weigh(people->hardships, people->hardships_count, lands));
    score *= 200 / (200 + uneven);
    if (!wish->port && !siting_has_room(chart, centre, radius + 2 * CHART_CELL_TILES, false))
        score *= 1.3f; // a river, a lake or a hill is near
    if (wish->reach)
        return score *
               powf(1.1f - (float)place_distance(centre, wish->near) / (float)wish->reach, 2);
    return score * elbow_room(plan, centre, wish->tier);
}

static void add_town(Plan *plan, Town town)
{
    Chart *chart = &plan->chart;
    town.culture = plan->lore->realms[town.realm].culture;
    town.seed = hash_cell(town.centre.x, town.centre.y, chart_seed(chart, "towns"));
    town.square = town.centre;
    float height = chart_cell_at(chart, town.centre.x, town.centre.y)->height;
    siting_level(chart, town.centre, town.radius, town.port ? 14 : roundf(height));
    ARRAY_PUSH(&plan->towns, town);
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, town.centre, town.radius + CHART_CELL_TILES))
        chart->cells[index].town = (uint16_t)plan->towns.count;
}

static bool found(Plan *plan, Wish wish, Rng *rng)
{
    const Chart *chart = &plan->chart;
    int32_t best = CHART_NO_CELL;
    float best_score = 0;
    for (int tries = wish.port ? 8 * TRIES : TRIES; tries > 0; tries--) {
        int32_t index = siting_random_land(chart, rng);
        if (wish.reach) {
            int32_t x = wish.near.x + rng_range(rng, -wish.reach, wish.reach);
            index = chart_index_at(chart, x, wish.near.y + rng_range(rng, -wish.reach, wish.reach));
        }
        float score = rate(plan, &wish, index);
        if (score > best_score) {
            best = index;
            best_score = score;
        }
    }
    if (best == CHART_NO_CELL)
        return false;
    Town town = {.tier = wish.tier,
                 .realm = wish.realm,
                 .centre = chart_centre(chart, best),
                 .radius = radius_of(chart, &wish),
                 .port = wish.port};
    if (town.port)
        town.sea = harbour_side(chart, town.centre, town.radius);
    add_town(plan, town);
    return true;
}

// The home village has meadows and then the sea to its east, and open land to its west.
static float rate_home(const Chart *chart, int32_t index)
{
    const ChartCell *cell = &chart->cells[index];
    Place centre = chart_centre(chart, index);
    // A short walk west of it always crosses into another region.
    if (cell->landmass != CHART_MAIN_ISLAND || cell->inland < HOME_TO_SEA - 8 ||
        centre.x % REGION_TILES > REGION_TILES / 2)
        return -INFINITY;
    const ChartCell *east = chart_cell_at(chart, centre.x + HOME_TO_SEA + 16, centre.y);
    const ChartCell *west = chart_cell_at(chart, centre.x - 96, centre.y);
    float score = -fabsf(cell->inland - HOME_TO_SEA) - 3 * fmaxf(east->inland + 8, 0) +
                  fminf(west->inland, 130) * 0.5f;
    if (!chart->grand || score < -150)
        return score;
    ChartPoint at = chart_point(chart, index);
    float south = at.v - land_frontier(chart, at.u);
    bool gentle = cell->biome == BIOME_MEADOW || cell->biome == BIOME_BROADLEAF;
    return score + 30 * (float)gentle - 3000 * fmaxf(0.075f - south, 0) - 200 * fabsf(south) -
           siting_unevenness(chart, centre, SETTLEMENT_RADIUS) * 0.2f +
           200 * (float)siting_has_room(chart, centre, SETTLEMENT_SPAN / 2, true);
}

// The script that lays out the home village expects grass, oaks and pines round it.
static void temper_home(Chart *chart)
{
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, chart->home, 144)) {
        ChartCell *cell = &chart->cells[index];
        int32_t home = chart_index_at(chart, chart->home.x, chart->home.y);
        if (chart_is_dry(cell) && cell->biome != BIOME_BROADLEAF && cell->biome != BIOME_MOUNTAIN &&
            chart_tiles_apart(chart, index, home) < 144)
            cell->biome = BIOME_MEADOW;
    }
}

static void found_home(Plan *plan)
{
    Chart *chart = &plan->chart;
    int32_t best = chart_index_at(chart, chart->size / 2, chart->size / 2);
    float best_score = -INFINITY;
    for (int32_t i = 0; i < chart->count; i++) {
        float score = rate_home(chart, i);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    chart->home = chart_centre(chart, best);
    temper_home(chart);
    // It is square, so its corners reach further than its sides.
    add_town(plan, (Town){.tier = TIER_VILLAGE,
                          .realm = REALM_AELWYN,
                          .home = true,
                          .centre = chart->home,
                          .radius = SETTLEMENT_RADIUS * 5 / 4});
}

static Place place_at(const Chart *chart, float u, float v)
{
    return (Place){(int32_t)(u * (float)chart->size), (int32_t)(v * (float)chart->size), 0};
}

// Looks further afield each time that it finds no room, and then makes do with less.
static bool found_near(Plan *plan, Wish wish, int32_t furthest, Rng *rng)
{
    for (; radius_of(&plan->chart, &wish) >= SMALLEST_CITY || !wish.cramp; wish.cramp += 8) {
        for (wish.reach = furthest / 4; wish.reach <= furthest; wish.reach *= 2)
            if (found(plan, wish, rng))
                return true;
        if (wish.tier > TIER_CITY || wish.port)
            break;
    }
    return false;
}

void settlements_found_seats(Plan *plan)
{
    const Chart *chart = &plan->chart;
    found_home(plan);
    if (!chart->grand)
        return;
    Rng rng = rng_seeded(chart_seed(chart, "seats"));
    float u = rng_float(&rng, 0.42f, 0.58f);
    Place north = place_at(chart, u, (land_wall(chart, u) + land_frontier(chart, u)) / 2);
    Place south = place_at(chart, chart->elderwood.u, chart->elderwood.v - 0.02f);
    found_near(plan, (Wish){TIER_CAPITAL, REALM_KARRAK, .near = north}, chart->size / 3, &rng);
    found_near(plan, (Wish){TIER_CAPITAL, REALM_AELWYN, .near = south}, chart->size / 3, &rng);

    Wish free_city = {TIER_CITY, REALM_FREE_CITY, true, chart_centre(chart, chart->sunder_mouth)};
    int32_t furthest = MAX(chart->size / 8, 480);
    if (!found_near(plan, free_city, furthest, &rng)) {
        free_city.port = false;
        found_near(plan, free_city, furthest, &rng);
    }
}

void settlements_found_rest(Plan *plan)
{
    if (!plan->chart.grand)
        return;
    Rng rng = rng_seeded(chart_seed(&plan->chart, "settlements"));
    for (size_t i = 0; i < COUNT_OF(QUOTAS); i++) {
        int32_t count = MAX(chart_scaled(&plan->chart, QUOTAS[i].count), QUOTAS[i].least);
        for (int32_t n = 0; n < count; n++) {
            Wish wish = {QUOTAS[i].tier, QUOTAS[i].realm};
            wish.port = wish.realm == REALM_ISLES || (wish.realm != REALM_MARCH && n % 4 == 1);
            if (found(plan, wish, &rng) || !wish.port)
                continue;
            wish.port = false;
            found(plan, wish, &rng);
        }
    }
}

// The realm whose fort this road calls for: at a bridge over the Sunder, or where it leaves a
// realm.
static Realm needs_fort(const Chart *chart, const RoadNode *node)
{
    const ChartCell *cell = &chart->cells[node->cell];
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        if (!(cell->roads >> side & 1))
            continue;
        const ChartCell *next = &chart->cells[chart_beside(chart, node->cell, side)];
        if (next->river == RIVER_SUNDER)
            return REALM_MARCH;
        if (node->ranks[side] >= ROAD_ROAD && next->realm == REALM_MARCH &&
            (cell->realm == REALM_KARRAK || cell->realm == REALM_AELWYN))
            return cell->realm;
    }
    return REALM_NONE;
}

static bool has_fort_near(const Plan *plan, Place place)
{
    int32_t spacing = MAX(plan->chart.size / 48, 2 * FORT_REACH);
    ARRAY_FOR_EACH (const Town, town, &plan->towns)
        if (town->tier == TIER_FORT && place_distance(town->centre, place) < spacing)
            return true;
    return false;
}

void settlements_found_forts(Plan *plan)
{
    Rng rng = rng_seeded(chart_seed(&plan->chart, "forts"));
    for (int bridges = 1; bridges >= 0; bridges--) {
        ARRAY_FOR_EACH (const RoadNode, node, &plan->roads.nodes) {
            Realm realm = needs_fort(&plan->chart, node);
            Place place = chart_centre(&plan->chart, node->cell);
            if (realm && (realm == REALM_MARCH) == bridges && !has_fort_near(plan, place))
                found_near(plan, (Wish){TIER_FORT, realm, .near = place}, 2 * FORT_REACH, &rng);
        }
    }
}

void settlements_abandon_unreachable(Plan *plan)
{
    Chart *chart = &plan->chart;
    for (size_t i = plan->towns.count; i-- > 1;) {
        Place centre = plan->towns.items[i].centre;
        if (chart_cell_at(chart, centre.x, centre.y)->reachable)
            continue;
        ARRAY_REMOVE(&plan->towns, i);
        for (ChartCell *cell = chart->cells; cell < chart->cells + chart->count; cell++)
            cell->town = (uint16_t)(cell->town == i + 1 ? 0 : cell->town - (cell->town > i + 1));
    }
}
