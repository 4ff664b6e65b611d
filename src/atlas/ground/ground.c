// The geography is sampled every fourth tile and interpolated. Heights are mixed in whole numbers,
// so that the world's file can predict them exactly from the samples.
#include "atlas/ground/ground.h"

#include "atlas/ground/geography.h"
#include "atlas/ground/waterways.h"
#include "atlas/ground/ways.h"
#include "atlas/towns/settlement.h"
#include "base/memory.h"
#include "base/noise.h"
#include "world/region_guess.h"

#define FOREST_FLOOR_DEPTH 3.0f // tiles inside a forest's edge
#define GRAZED_DEPTH 14.0f      // and this many more where the village keeps its woods grassy

enum {
    STEP = REGION_SAMPLE_STEP, // tiles between samples
};

typedef struct Quad {
    const Lie *corners[4]; // north-west, north-east, south-west, south-east
    int32_t heights[4];
    int32_t x, y;           // of the first
    bool wet, rocky, sandy; // any of its tiles may be
    bool one_biome;
} Quad;

#define MIX(quad, weights, field)                                                          \
    ((quad)->corners[0]->field * (weights)[0] + (quad)->corners[1]->field * (weights)[1] + \
     (quad)->corners[2]->field * (weights)[2] + (quad)->corners[3]->field * (weights)[3])

// Between biomes each tile takes one corner's, by its share, which frays the border.
static Biome biome_at(const Quad *quad, const float weights[4], int32_t x, int32_t y)
{
    int corner = 0;
    if (!quad->one_biome)
        for (float lot = noise_cell(x, y, 0); corner < 3 && lot >= weights[corner]; corner++)
            lot -= weights[corner];
    return quad->corners[corner]->biome;
}

// A biome's patches, such as pools in a fen, keep off ground that was levelled for a place.
static bool is_in_patch(const Plan *plan, const BiomeDef *biome, int32_t x, int32_t y)
{
    int32_t level =
        drifts_level(plan->nature->drifts, hash_mix(plan->chart.seed + biome->key), x, y);
    return level * 100 < biome->patches * UINT8_MAX && chart_cell_at(&plan->chart, x, y)->calm == 0;
}

static void lay_tile(const Plan *plan, const Quad *quad, int32_t x, int32_t y, DraftTile *tile,
                     Soil *soil)
{
    float east = (float)(x - quad->x) / STEP, south = (float)(y - quad->y) / STEP;
    const float weights[4] = {(1 - east) * (1 - south), east * (1 - south), (1 - east) * south,
                              east * south};
    *soil = (Soil){.inland = MIX(quad, weights, inland),
                   .forest_depth = MIX(quad, weights, forest_depth),
                   .stand = MIX(quad, weights, stand)};
    if (soil->inland < 0) {
        *tile = (DraftTile){TERRAIN_WATER};
        return;
    }
    soil->biome = (uint8_t)biome_at(quad, weights, x, y);
    const BiomeDef *biome = &plan->nature->biomes[soil->biome];
    bool rock = quad->rocky && MIX(quad, weights, rock) > 0;
    *tile =
        (DraftTile){.terrain = (uint8_t)(rock ? TERRAIN_ROCK : biome->terrain),
                    .height = (int16_t)region_mix_height(quad->heights, x - quad->x, y - quad->y)};
    if (quad->wet && MIX(quad, weights, lake) > 0) {
        tile->terrain = TERRAIN_WATER;
        tile->height -= GEOGRAPHY_BANK_HEIGHT;
    } else if (quad->sandy && soil->inland < MIX(quad, weights, beach)) {
        tile->terrain = (uint8_t)biome->shore;
    } else if (biome->patches && rock == biome->patches_on_rock && is_in_patch(plan, biome, x, y)) {
        tile->terrain = (uint8_t)biome->patch;
    }
}

static void lay_quad(const Plan *plan, Quad *quad, Draft *draft, Soil *soil)
{
    quad->one_biome = true;
    for (int i = 0; i < 4; i++) {
        const Lie *corner = quad->corners[i];
        quad->heights[i] = maths_round(corner->height);
        quad->wet |= corner->lake > 0;
        quad->rocky |= corner->rock > 0;
        quad->sandy |= corner->beach > 0;
        quad->one_biome &= corner->biome == quad->corners[0]->biome;
    }
    TileBox box = tile_box_intersection(draft->box, (TileBox){quad->x, quad->y, STEP, STEP});
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            int32_t i = (y - draft->box.y) * draft->box.width + x - draft->box.x;
            Soil unwanted;
            lay_tile(plan, quad, x, y, &draft->tiles[i], soil ? &soil[i] : &unwanted);
        }
    }
}

void ground_lay_wild(const Plan *plan, Draft *draft, Soil *soil)
{
    TileBox box = draft->box;
    int32_t west = maths_floor_div(box.x, STEP), north = maths_floor_div(box.y, STEP);
    int32_t columns = maths_floor_div(box.x + box.width - 1, STEP) - west + 2;
    int32_t rows = maths_floor_div(box.y + box.depth - 1, STEP) - north + 2;
    Lie *samples = MEMORY_NEW_ARRAY(Lie, (size_t)columns * (size_t)rows);
    for (int32_t i = 0; i < columns * rows; i++) {
        int32_t x = (west + i % columns) * STEP, y = (north + i / columns) * STEP;
        samples[i] = geography_at(&plan->chart, (float)x, (float)y);
    }
    for (int32_t row = 0; row < rows - 1; row++) {
        for (int32_t column = 0; column < columns - 1; column++) {
            const Lie *first = &samples[row * columns + column];
            Quad quad = {{first, first + 1, first + columns, first + columns + 1},
                         .x = (west + column) * STEP,
                         .y = (north + row) * STEP};
            lay_quad(plan, &quad, draft, soil);
        }
    }
    free(samples);
    waterways_paint(plan, draft);
}

void ground_lay(const Plan *plan, Draft *draft, Soil *soil)
{
    ground_lay_wild(plan, draft, soil);
    ways_paint(plan, draft);
}

void ground_lay_forest_floor(Parcel *parcel)
{
    Draft *draft = parcel->draft;
    Place home = parcel->plan->chart.home;
    bool near_home = tile_box_distance(draft->box, home.x, home.y) < SETTLEMENT_SPAN;
    for (int32_t i = 0; i < draft->box.width * draft->box.depth; i++) {
        DraftTile *tile = &draft->tiles[i];
        const Soil *soil = &parcel->soil[i];
        const BiomeDef *biome = &parcel->plan->nature->biomes[soil->biome];
        if (soil->forest_depth < FOREST_FLOOR_DEPTH || tile->terrain != biome->terrain ||
            soil->site || tile->marks & DRAFT_KEPT_CLEAR)
            continue;
        float homeliness = 0;
        if (near_home) {
            Place place = {draft->box.x + i % draft->box.width, draft->box.y + i / draft->box.width,
                           0};
            homeliness = geography_homeliness(&parcel->plan->chart, (float)place.x, (float)place.y);
        }
        if (soil->forest_depth > FOREST_FLOOR_DEPTH + homeliness * GRAZED_DEPTH)
            tile->terrain = (uint8_t)biome->floor;
    }
}
