#include "atlas/wildlife.h"

#include "atlas/dressing/staging.h"
#include "base/hash.h"
#include "base/text.h"

enum {
    REGION_MAX_CREATURES = 28,
    GROUPS_APART = 12,
    INSET = GROUPS_APART / 2, // keeps them apart from the next region's too
    TOWN_CLEARANCE = 8,
    CAMP_CLEARANCE = 16,
    HIGHWAY_CLEARANCE = 48,
    START_CLEARANCE = 64,
    MIN_INLAND = 14,
    ATTEMPTS = 12,
    STRAY_SHARE = 4, // an encounter is this much rarer one danger outside its range
    WAYPOINTS_APART = 16,
    ROAD_PROBES = 300,
    CAMP_SEARCH_RADIUS = 5,
    FIRST_FOE_DISTANCE = 48, // tiles from the start
    FIRST_FOE_OFF_ROAD = 3,
    FIRST_FOE_RADIUS = 3,
    FIRST_FOE_SOLITUDE = 30, // no other spawn is this near it
};

// The hostile parties of a region, by its danger: so many, and one more at this percent.
static const struct {
    int32_t least, percent;
} PARTIES[LORE_MAX_DANGER + 1] = {{0, 0}, {0, 60}, {1, 50}, {2, 0}, {2, 50}, {2, 50}};

typedef struct Settler {
    Parcel *parcel;
    const Plan *plan;
    Rng rng;
    int32_t creatures;
} Settler;

// South of the road, which is the side nearer the camera and has no trees.
static Place first_foe_place(const Plan *plan)
{
    return (Place){plan->start.x - FIRST_FOE_DISTANCE, plan->home_gates[0].y + FIRST_FOE_OFF_ROAD,
                   0};
}

void wildlife_plan_first_foes(Plan *plan)
{
    ARRAY_FOR_EACH (const Wildlife, wildlife, &plan->nature->wildlife) {
        if (!wildlife->first_foe)
            continue;
        Spawn spawn = {.place = first_foe_place(plan), .count = 1, .radius = FIRST_FOE_RADIUS};
        TEXT_COPY(spawn.species, wildlife->party.members[0].species);
        ARRAY_PUSH(&plan->first_foes, spawn);
    }
}

static const ChartCell *cell_at(const Plan *plan, Place place)
{
    return chart_cell_at(&plan->chart, place.x, place.y);
}

static Place middle_of(const Site *site)
{
    return (Place){maths_floor(site->outline.x), maths_floor(site->outline.y), 0};
}

static bool is_manned(const Plan *plan, const Site *site)
{
    ARRAY_FOR_EACH (const Wildlife, wildlife, &plan->nature->wildlife)
        if (text_equal(wildlife->site, site->kind->key))
            return true;
    return false;
}

static bool is_wild(const Plan *plan, Place place)
{
    ARRAY_FOR_EACH (const Spawn, foe, &plan->first_foes)
        if (place_distance(foe->place, place) < FIRST_FOE_SOLITUDE)
            return false;
    const Chart *chart = &plan->chart;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, place, TOWN_CLEARANCE))
        if (chart->cells[index].town)
            return false;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, place, 2 * CAMP_CLEARANCE)) {
        size_t number = chart->cells[index].site;
        const Site *site = number ? &plan->sites.items[number - 1] : NULL;
        if (site && place_distance(middle_of(site), place) < CAMP_CLEARANCE + CAMP_SEARCH_RADIUS &&
            is_manned(plan, site))
            return false;
    }
    return cell_at(plan, place)->danger > 0;
}

// Nothing that attacks unprovoked lives there.
static bool is_peaceful(const Plan *plan, Place place)
{
    const Chart *chart = &plan->chart;
    if (place_distance(place, plan->start) < START_CLEARANCE)
        return true;
    CHART_FOR_EACH_IN (index, chart, chart_span(chart, place, HIGHWAY_CLEARANCE)) {
        const RoadNode *node = chart->cells[index].roads ? roads_node(&plan->roads, index) : NULL;
        for (Direction way = 0; node && way < DIRECTION_COUNT; way++)
            if (chart->cells[index].roads >> way & 1 && node->ranks[way] == ROAD_HIGHWAY &&
                !plan->lore->realms[chart->cells[index].realm].lawless)
                return true;
    }
    return false;
}

static bool is_open_ground(const Parcel *parcel, Place place)
{
    TileBox box = tile_box_around(place.x, place.y, 2);
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            const DraftTile *tile = draft_tile(parcel->draft, x, y);
            if (tile->marks || !terrain_is_walkable(tile->terrain))
                return false;
        }
    }
    return parcel_soil(parcel, place.x, place.y)->inland >= MIN_INLAND;
}

static bool is_habitable(const Parcel *parcel, Place place)
{
    ARRAY_FOR_EACH (const Spawn, other, &parcel->draft->spawns)
        if (other->place.level == 0 && place_distance(other->place, place) < GROUPS_APART)
            return false;
    return is_open_ground(parcel, place) && is_wild(parcel->plan, place);
}

static Place random_place(Settler *settler)
{
    TileBox box = tile_box_grown(settler->parcel->box, -INSET);
    int32_t x = box.x + rng_range(&settler->rng, 0, box.width - 1);
    return (Place){x, box.y + rng_range(&settler->rng, 0, box.depth - 1), 0};
}

static bool is_harmless(const Catalog *catalog, const Party *party)
{
    const SpeciesDef *species = catalog_species(catalog, party->members[0].species);
    return species->tame || species->behaviour == BEHAVIOUR_PREY || !species->aggro_range;
}

static int32_t weigh(const Plan *plan, const Wildlife *wildlife, const ChartCell *cell)
{
    if (!wildlife->encounter[0])
        return 1;
    const Zone *zone = &plan->lore->zones.items[cell->zone];
    int32_t weight = wildlife->elsewhere;
    for (int32_t i = 0; i < zone->encounters_count; i++)
        if (text_equal(zone->encounters[i].key, wildlife->encounter))
            weight = zone->encounters[i].weight;
    const Encounter *encounter = lore_encounter(plan->lore, wildlife->encounter);
    int32_t outside =
        MAX(encounter->min_danger - cell->danger, cell->danger - encounter->max_danger);
    return outside <= 0 ? weight * STRAY_SHARE : outside == 1 ? weight : 0;
}

static bool is_by_start(const Wildlife *wildlife)
{
    return wildlife->by_start.x || wildlife->by_start.y;
}

// By weight, of those that suit the place. NULL if there is none.
static const Wildlife *choose(Settler *settler, WildlifeRole role, const char *site, Place place)
{
    const Plan *plan = settler->plan;
    const ChartCell *cell = cell_at(plan, place);
    Lands lands = lore_lands_of(&plan->chart, chart_index_at(&plan->chart, place.x, place.y));
    bool peaceful = role != WILDLIFE_CAMP && is_peaceful(plan, place);
    const Wildlife *chosen = NULL;
    int32_t total = 0;
    ARRAY_FOR_EACH (const Wildlife, each, &plan->nature->wildlife) {
        if (each->role != role || is_by_start(each) || !text_equal(each->site, site) ||
            !party_suits(&each->party, cell->danger) ||
            (each->only_in_count && lore_weigh(each->only_in, each->only_in_count, lands) <= 0) ||
            (peaceful && (role != WILDLIFE_HERD || !is_harmless(plan->catalog, &each->party))))
            continue;
        int32_t weight = weigh(plan, each, cell);
        if (weight && staging_wins(&settler->rng, weight, &total))
            chosen = each;
    }
    return chosen;
}

static void keep_clear(Parcel *parcel, Place place)
{
    draft_mark(parcel->draft, tile_box_around(place.x, place.y, 1), DRAFT_NO_TREES);
}

static void add_band(Settler *settler, const Wildlife *wildlife, Spawn model)
{
    bool roams = wildlife->role == WILDLIFE_PARTY || wildlife->role == WILDLIFE_PATROL;
    model.kind = roams ? SPAWN_PARTY : SPAWN_PLAIN;
    model.radius = (uint8_t)wildlife->radius;
    model.danger = cell_at(settler->plan, model.place)->danger;
    Band band = party_draw(&wildlife->party, model, &settler->rng);
    if (settler->creatures + band.size > REGION_MAX_CREATURES)
        return;
    settler->creatures += band.size;
    for (int32_t i = 0; i < band.spawn_count; i++)
        draft_add_spawn(settler->parcel->draft, band.spawns[i]);
    keep_clear(settler->parcel, model.place);
}

static bool is_on_road(const Parcel *parcel, Place place)
{
    const DraftTile *tile = draft_tile(parcel->draft, place.x, place.y);
    return (tile->marks & (DRAFT_KEPT_CLEAR | DRAFT_GUARDED)) == DRAFT_KEPT_CLEAR &&
           terrain_is_walkable(tile->terrain);
}

static void add_waypoints(Settler *settler, Spawn *patrol, int32_t probes,
                          bool (*fits)(const Parcel *parcel, Place place))
{
    for (; probes > 0 && patrol->waypoint_count < SPAWN_MAX_WAYPOINTS; probes--) {
        Place place = random_place(settler);
        bool apart = place_distance(place, patrol->place) >= WAYPOINTS_APART;
        for (size_t i = 0; i < patrol->waypoint_count; i++)
            apart = apart && place_distance(place, patrol->waypoints[i]) >= WAYPOINTS_APART;
        if (apart && fits(settler->parcel, place) && is_wild(settler->plan, place) &&
            !is_peaceful(settler->plan, place)) {
            patrol->waypoints[patrol->waypoint_count++] = place;
            keep_clear(settler->parcel, place);
        }
    }
}

static void settle(Settler *settler, WildlifeRole role)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Spawn model = {.place = random_place(settler)};
        if (!is_habitable(settler->parcel, model.place))
            continue;
        const Wildlife *wildlife = choose(settler, role, "", model.place);
        if (wildlife && role == WILDLIFE_PATROL) {
            add_waypoints(settler, &model, ROAD_PROBES, is_on_road);
            add_waypoints(settler, &model, model.waypoint_count ? 0 : ATTEMPTS, is_open_ground);
        }
        if (wildlife)
            add_band(settler, wildlife, model);
        return;
    }
}

// A tile with nothing on it or round it, so that it is not one that the camp's things shut in.
static bool is_roomy(const Parcel *parcel, Place place)
{
    for (int32_t i = 0; i < 9; i++) {
        const DraftTile *tile = draft_tile(parcel->draft, place.x + i % 3 - 1, place.y + i / 3 - 1);
        if (tile->marks & (DRAFT_OCCUPIED | DRAFT_GUARDED) || !terrain_is_walkable(tile->terrain))
            return false;
    }
    return true;
}

static void man(Settler *settler, const Site *site)
{
    Place middle = middle_of(site), best = middle;
    int32_t nearest = INT32_MAX;
    TileBox box = tile_box_intersection(tile_box_around(middle.x, middle.y, CAMP_SEARCH_RADIUS),
                                        settler->parcel->box);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        Place place = {box.x + i % box.width, box.y + i / box.width, 0};
        if (place_distance(place, middle) < nearest && is_roomy(settler->parcel, place)) {
            best = place;
            nearest = place_distance(place, middle);
        }
    }
    const Wildlife *garrison = choose(settler, WILDLIFE_CAMP, site->kind->key, best);
    if (garrison && nearest != INT32_MAX)
        add_band(settler, garrison, (Spawn){.place = best});
}

static void settle_sites(Settler *settler)
{
    Parcel *parcel = settler->parcel;
    const Plan *plan = parcel->plan;
    bool is_near_site = false;
    CHART_FOR_EACH_IN (index, &plan->chart, parcel_cells(parcel, SITE_MAX_RADIUS)) {
        size_t number = plan->chart.cells[index].site;
        const Site *site = number ? &plan->sites.items[number - 1] : NULL;
        if (!site || !is_manned(plan, site))
            continue;
        is_near_site = true;
        if (tile_box_contains(parcel->box, middle_of(site).x, middle_of(site).y))
            man(settler, site);
    }
    for (size_t i = 0; is_near_site && i < parcel->draft->statics.count; i++) {
        const DraftStatic *fixture = &parcel->draft->statics.items[i];
        Place place = fixture->place;
        Spawn chest;
        if (place.level == 0 && tile_box_contains(parcel->box, place.x, place.y) &&
            party_find_chest(plan->catalog, fixture->kind.key, place,
                             MAX(cell_at(plan, place)->danger, 1), &chest))
            draft_add_spawn(parcel->draft, chest);
    }
}

static void settle_by_start(Settler *settler)
{
    const Plan *plan = settler->plan;
    ARRAY_FOR_EACH (const Wildlife, each, &plan->nature->wildlife) {
        const PartyMember *member = &each->party.members[0];
        Spawn herd = {.place = {plan->start.x + each->by_start.x, plan->start.y + each->by_start.y},
                      .count = (uint8_t)member->most,
                      .radius = (uint8_t)each->radius};
        if (!is_by_start(each))
            continue;
        TEXT_COPY(herd.species, member->species);
        draft_add_spawn(settler->parcel->draft, herd);
        keep_clear(settler->parcel, herd.place);
        if (tile_box_contains(settler->parcel->box, herd.place.x, herd.place.y))
            settler->creatures += member->most;
    }
}

void wildlife_settle(Parcel *parcel)
{
    const Plan *plan = parcel->plan;
    TileBox box = parcel->box;
    Settler settler = {parcel, plan,
                       rng_seeded(hash_cell(box.x, box.y, chart_seed(&plan->chart, "wildlife")))};
    ARRAY_FOR_EACH (const Spawn, foe, &plan->first_foes) {
        draft_add_spawn(parcel->draft, *foe);
        keep_clear(parcel, foe->place);
        settler.creatures += tile_box_contains(box, foe->place.x, foe->place.y);
    }
    settle_by_start(&settler);
    settle_sites(&settler);

    Place middle = {box.x + REGION_TILES / 2, box.y + REGION_TILES / 2, 0};
    int32_t danger = MAX(cell_at(plan, middle)->danger, 1);
    int32_t parties =
        PARTIES[danger].least + rng_chance(&settler.rng, PARTIES[danger].percent, 100);
    for (; parties > 0; parties--)
        settle(&settler, WILDLIFE_PARTY);
    if (rng_chance(&settler.rng, 1, 3))
        settle(&settler, WILDLIFE_PATROL);
    for (int32_t herds = rng_range(&settler.rng, 1, 2); herds > 0; herds--)
        settle(&settler, WILDLIFE_HERD);
}
