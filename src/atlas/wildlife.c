#include "atlas/wildlife.h"

#include "base/hash.h"
#include "base/rng.h"
#include "base/text.h"

enum {
    CELL_TILES = 32, // at most one spawn in each
    CELL_INSET = 5,  // keeps neighbouring spawns apart
    MIN_INLAND = 14,
    ATTEMPTS = 4,
    FIRST_FOE_DISTANCE = 48, // tiles from the start
    FIRST_FOE_OFF_ROAD = 3,
    FIRST_FOE_RADIUS = 3,
    FIRST_FOE_SOLITUDE = 30, // no other spawn is this near it
};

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
        TEXT_COPY(spawn.species, wildlife->species);
        ARRAY_PUSH(&plan->first_foes, spawn);
    }
}

static bool is_habitable(const Parcel *parcel, Place place)
{
    ARRAY_FOR_EACH (const Spawn, foe, &parcel->plan->first_foes)
        if (place_distance(foe->place, place) < FIRST_FOE_SOLITUDE)
            return false;
    if (chart_cell_at(&parcel->plan->chart, place.x, place.y)->town)
        return false;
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

// Of the zone's encounters that suit the danger and bring creatures, one by weight.
static const Wildlife *choose_wildlife(const Plan *plan, Place place, Rng *rng)
{
    const ChartCell *cell = chart_cell_at(&plan->chart, place.x, place.y);
    const Zone *zone = &plan->lore->zones.items[cell->zone];
    const Wildlife *chosen = NULL;
    int32_t total = 0;
    for (const ZoneEncounter *line = zone->encounters;
         line < zone->encounters + zone->encounters_count; line++) {
        const Encounter *encounter = lore_encounter(plan->lore, line->key);
        if (cell->danger < encounter->min_danger || cell->danger > encounter->max_danger)
            continue;
        ARRAY_FOR_EACH (const Wildlife, wildlife, &plan->nature->wildlife) {
            if (!text_equal(wildlife->encounter, line->key))
                continue;
            total += line->weight;
            chosen = rng_chance(rng, line->weight, total) ? wildlife : chosen;
        }
    }
    // Where few of the zone's encounters are left, they are no commoner for it.
    return rng_chance(rng, MIN(total, 100), 100) ? chosen : NULL;
}

static void add_spawn(Parcel *parcel, Spawn spawn)
{
    draft_add_spawn(parcel->draft, spawn);
    draft_mark(parcel->draft, tile_box_around(spawn.place.x, spawn.place.y, 1), DRAFT_NO_TREES);
}

static void settle_cell(Parcel *parcel, int32_t x, int32_t y)
{
    Rng rng = rng_seeded(hash_cell(x, y, chart_seed(&parcel->plan->chart, "wildlife")));
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Place place = {.x = x + rng_range(&rng, CELL_INSET, CELL_TILES - CELL_INSET)};
        place.y = y + rng_range(&rng, CELL_INSET, CELL_TILES - CELL_INSET);
        if (!is_habitable(parcel, place))
            continue;
        const Wildlife *wildlife = choose_wildlife(parcel->plan, place, &rng);
        if (wildlife) {
            Spawn spawn = {.place = place, .radius = (uint8_t)wildlife->radius};
            spawn.count = (uint8_t)rng_range(&rng, wildlife->min_count, wildlife->max_count);
            TEXT_COPY(spawn.species, wildlife->species);
            add_spawn(parcel, spawn);
        }
        return;
    }
}

void wildlife_settle(Parcel *parcel)
{
    ARRAY_FOR_EACH (const Spawn, foe, &parcel->plan->first_foes)
        add_spawn(parcel, *foe);
    for (int32_t y = 0; y < REGION_TILES; y += CELL_TILES)
        for (int32_t x = 0; x < REGION_TILES; x += CELL_TILES)
            settle_cell(parcel, parcel->box.x + x, parcel->box.y + y);
}
