#include "atlas/dressing/scenes.h"

#include "base/hash.h"

#define EDGE_DEPTH 4.0f // tiles to either side of a wood's edge

enum {
    CELL = CHART_CELL_TILES, // at most one scene in each
    CELLS = REGION_TILES / CELL,
    PROBES = 14,    // tiles of a cell that are looked at for a road, water or rock
    ATTEMPTS = 4,   // to fit a scene
    BORDER = 2,     // tiles of a region that no scene enters
    MAX_GAP = 5,    // tiles between a scene and what it lies beside
    MAX_TILT = 22,  // texels between its highest tile and its lowest
    ELBOW_ROOM = 4, // tiles between two scenes
};

typedef struct Strewer {
    Parcel *parcel;
    Rng rng;
    Staging staged[CELLS * CELLS];
    int32_t staged_count;
} Strewer;

// SETTING_COUNT for plain ground.
static Setting feature_at(const Parcel *parcel, Place place)
{
    const DraftTile *tile = draft_tile(parcel->draft, place.x, place.y);
    if (tile->terrain == TERRAIN_WATER)
        return parcel_soil(parcel, place.x, place.y)->inland < 0 ? SETTING_BEACH : SETTING_BANK;
    if (tile->terrain == TERRAIN_ROCK)
        return SETTING_CLIFF;
    bool paved = tile->terrain == TERRAIN_DIRT || tile->terrain == TERRAIN_COBBLESTONES;
    return paved && tile->marks & DRAFT_KEPT_CLEAR ? SETTING_ROADSIDE : SETTING_COUNT;
}

static Setting cover_at(const Parcel *parcel, Place place)
{
    float depth = parcel_soil(parcel, place.x, place.y)->forest_depth;
    return depth > EDGE_DEPTH ? SETTING_FOREST : depth > -EDGE_DEPTH ? SETTING_EDGE : SETTING_OPEN;
}

static bool is_taken(const Strewer *strewer, const Staging *staging)
{
    for (const Staging *other = strewer->staged; other < strewer->staged + strewer->staged_count;
         other++)
        if (other->scene == staging->scene ||
            tile_boxes_overlap(tile_box_grown(other->box, ELBOW_ROOM), staging->box))
            return true;
    return false;
}

static bool fits(const Strewer *strewer, const Staging *staging)
{
    const Parcel *parcel = strewer->parcel;
    TileBox box = staging->box;
    TileBox inside = tile_box_intersection(box, tile_box_grown(parcel->box, -BORDER));
    if (inside.width < box.width || inside.depth < box.depth || is_taken(strewer, staging))
        return false;
    int32_t lowest = INT32_MAX, highest = INT32_MIN;
    for (int32_t y = box.y - 1; y <= box.y + box.depth; y++) {
        for (int32_t x = box.x - 1; x <= box.x + box.width; x++) {
            const DraftTile *tile = draft_tile(parcel->draft, x, y);
            const Soil *soil = parcel_soil(parcel, x, y);
            bool barred = tile_box_contains(box, x, y) ? tile->marks || soil->site || soil->settled
                                                       : tile->marks & DRAFT_OCCUPIED;
            if (barred || !terrain_is_walkable(tile->terrain))
                return false;
            lowest = MIN(lowest, tile->height);
            highest = MAX(highest, tile->height);
        }
    }
    return !staging->scene->needs_level || highest - lowest <= MAX_TILT;
}

// Moves the scene away from a tile of road, water or rock until it has room.
static bool fit_beside(Strewer *strewer, Staging *staging, Place feature)
{
    int32_t least = MIN(staging->box.width, staging->box.depth) / 2 + 1;
    int32_t most = MAX(staging->box.width, staging->box.depth) / 2 + MAX_GAP;
    Direction first = (Direction)rng_range(&strewer->rng, 0, DIRECTION_COUNT - 1);
    for (int32_t away = least; away <= most; away++) {
        for (int turn = 0; turn < DIRECTION_COUNT; turn += 2) {
            Direction way = direction_turned(first, turn + away % 2);
            staging_centre(staging, feature.x + away * direction_dx(way),
                           feature.y + away * direction_dy(way));
            if (fits(strewer, staging))
                return true;
        }
    }
    return false;
}

static Place random_place(Rng *rng, TileBox cell)
{
    int32_t x = cell.x + rng_range(rng, 0, CELL - 1);
    return (Place){x, cell.y + rng_range(rng, 0, CELL - 1), 0};
}

static bool fit_within(Strewer *strewer, Staging *staging, TileBox cell)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Place place = random_place(&strewer->rng, cell);
        staging_centre(staging, place.x, place.y);
        if (cover_at(strewer->parcel, place) == staging->scene->setting && fits(strewer, staging))
            return true;
    }
    return false;
}

// Of a few tiles, the feature that is nearest to plain ground; or else plain ground.
static Setting probe(Strewer *strewer, TileBox cell, Place *found)
{
    Place probes[PROBES];
    Setting features[PROBES];
    for (int i = 0; i < PROBES; i++) {
        probes[i] = random_place(&strewer->rng, cell);
        features[i] = feature_at(strewer->parcel, probes[i]);
    }
    int nearest = INT32_MAX;
    *found = probes[0];
    Setting setting =
        features[0] == SETTING_COUNT ? cover_at(strewer->parcel, *found) : SETTING_COUNT;
    for (int i = 0; i < PROBES; i++) {
        for (int plain = 0; features[i] != SETTING_COUNT && plain < PROBES; plain++) {
            int distance = place_distance(probes[i], probes[plain]);
            if (features[plain] == SETTING_COUNT && distance < nearest) {
                nearest = distance;
                *found = probes[i];
                setting = features[i];
            }
        }
    }
    return setting;
}

void scenes_set_out(Parcel *parcel, const Staging *staging)
{
    TileBox box = staging->box;
    if (staging->scene->needs_level)
        draft_level(parcel->draft, box,
                    draft_tile(parcel->draft, box.x + box.width / 2, box.y + box.depth / 2)->height,
                    1);
    staging_set_out(staging, parcel->draft);
}

static void dress_cell(Strewer *strewer, TileBox cell)
{
    Parcel *parcel = strewer->parcel;
    const Dressing *dressing = parcel->plan->dressing;
    Place place;
    Setting setting = probe(strewer, cell, &place);
    if (setting == SETTING_COUNT || !rng_chance(&strewer->rng, dressing->percents[setting], 100))
        return;
    Casting casting = {.setting = setting, .country = parcel_country(parcel, place.x, place.y)};
    for (int attempt = 0; attempt < 2; attempt++) {
        Staging staging = staging_choose(dressing, &casting, &strewer->rng);
        if (staging.scene && (setting <= SETTING_EDGE ? fit_within(strewer, &staging, cell)
                                                      : fit_beside(strewer, &staging, place))) {
            scenes_set_out(parcel, &staging);
            strewer->staged[strewer->staged_count++] = staging;
            return;
        }
    }
}

void scenes_strew(Parcel *parcel)
{
    TileBox box = parcel->box;
    uint64_t seed = chart_seed(&parcel->plan->chart, "scenes");
    Strewer strewer = {.parcel = parcel, .rng = rng_seeded(seed ^ hash_cell(box.x, box.y, seed))};
    for (int32_t i = 0; i < CELLS * CELLS; i++)
        dress_cell(&strewer,
                   (TileBox){box.x + i % CELLS * CELL, box.y + i / CELLS * CELL, CELL, CELL});
}
