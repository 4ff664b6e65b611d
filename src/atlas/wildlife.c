#include "atlas/wildlife.h"

#include <math.h>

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

static Place first_foe_place(const Plan *plan)
{
    Place start = plan->village.start;
    Place place = start;
    ARRAY_FOR_EACH (const RoadPoint, point, &plan->roads.all[ROAD_FOREST].points) {
        // To the traveller's left, which is the side nearer the camera and has no trees.
        place.x = maths_floor(point->x + sinf(point->angle) * FIRST_FOE_OFF_ROAD);
        place.y = maths_floor(point->y - cosf(point->angle) * FIRST_FOE_OFF_ROAD);
        if (place_distance(start, place) >= FIRST_FOE_DISTANCE &&
            region_id_of(place) != region_id_of(start))
            break;
    }
    return place;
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

static const Wildlife *choose_wildlife(const Parcel *parcel, Place place, Rng *rng)
{
    bool in_forest = parcel_soil(parcel, place.x, place.y)->forest_depth > 0;
    int32_t distance = place_distance(place, parcel->plan->village.centre);
    int32_t roll = rng_range(rng, 0, 99);
    ARRAY_FOR_EACH (const Wildlife, wildlife, &parcel->plan->nature->wildlife) {
        if (distance < wildlife->min_distance || distance > wildlife->max_distance)
            continue;
        roll -= in_forest ? wildlife->percent_in_forest : wildlife->percent_in_open;
        if (roll < 0)
            return wildlife;
    }
    return NULL;
}

static void add_spawn(Parcel *parcel, Spawn spawn)
{
    draft_add_spawn(parcel->draft, spawn);
    draft_mark(parcel->draft, tile_box_around(spawn.place.x, spawn.place.y, 1), DRAFT_NO_TREES);
}

static void settle_cell(Parcel *parcel, int32_t x, int32_t y)
{
    Rng rng = rng_seeded(hash_cell(x, y, geography_seed(&parcel->plan->geography, "wildlife")));
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Place place = {.x = x + rng_range(&rng, CELL_INSET, CELL_TILES - CELL_INSET)};
        place.y = y + rng_range(&rng, CELL_INSET, CELL_TILES - CELL_INSET);
        if (!is_habitable(parcel, place))
            continue;
        const Wildlife *wildlife = choose_wildlife(parcel, place, &rng);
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
