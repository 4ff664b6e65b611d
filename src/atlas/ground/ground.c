// The geography is sampled every fourth tile and interpolated. Heights are mixed in whole numbers,
// so that the world's file can predict them exactly from the samples.
#include "atlas/ground/ground.h"

#include "atlas/ground/geography.h"
#include "atlas/ground/waterways.h"
#include "atlas/ground/ways.h"
#include "base/hash.h"
#include "base/memory.h"
#include "world/region_guess.h"

#define FOREST_FLOOR_DEPTH 3.0f // tiles inside a forest's edge
#define GRAZED_DEPTH 14.0f      // and this many more where the village keeps its woods grassy

enum {
    STEP = REGION_SAMPLE_STEP, // tiles between samples
    DITHER = 2,                // tiles by which a biome's border is frayed
};

typedef struct Quad {
    const Lie *corners[4]; // north-west, north-east, south-west, south-east
    int32_t heights[4];
    int32_t x, y; // of the first
} Quad;

#define MIX(quad, weights, field)                                                          \
    ((quad)->corners[0]->field * (weights)[0] + (quad)->corners[1]->field * (weights)[1] + \
     (quad)->corners[2]->field * (weights)[2] + (quad)->corners[3]->field * (weights)[3])

static Biome biome_at(const Chart *chart, int32_t x, int32_t y, float stray_x, float stray_y)
{
    uint32_t fray = hash_cell(x, y, chart->seed);
    const ChartCell *cell =
        chart_cell_at(chart, x + (int32_t)stray_x + (int32_t)(fray & 3) - DITHER,
                      y + (int32_t)stray_y + (int32_t)(fray >> 2 & 3) - DITHER);
    if (chart_is_dry(cell))
        return cell->biome;
    // On a shore, that of the nearest land.
    Biome biome = BIOME_MEADOW;
    float highest = -CHART_CELL_TILES;
    CHART_FOR_EACH_IN(index, chart, chart_span(chart, (Place){x, y, 0}, CHART_CELL_TILES))
    {
        cell = &chart->cells[index];
        if (chart_is_dry(cell) && cell->inland > highest) {
            biome = cell->biome;
            highest = cell->inland;
        }
    }
    return biome;
}

// A biome's patches, such as pools in a fen, fill the hollows of a smooth field.
static bool is_in_patch(const Chart *chart, const BiomeDef *biome, int32_t x, int32_t y)
{
    if (!biome->patches || chart_cell_at(chart, x, y)->calm > 0)
        return false;
    float field = chart_wave(chart->seed + biome->key, (float)x, (float)y, 11, 2);
    return maths_smoothstep(-0.75f, 0.75f, field) * 100 < (float)biome->patches;
}

static Terrain land_terrain(const Plan *plan, const Soil *soil, float rock, float beach, int32_t x,
                            int32_t y)
{
    const BiomeDef *biome = &plan->nature->biomes[soil->biome];
    if (soil->inland < beach)
        return biome->shore;
    if ((rock > 0) == biome->patches_on_rock && is_in_patch(&plan->chart, biome, x, y))
        return biome->patch;
    return rock > 0 ? TERRAIN_ROCK : biome->terrain;
}

static void lay_tile(const Plan *plan, const Quad *quad, int32_t x, int32_t y, DraftTile *tile,
                     Soil *soil)
{
    int32_t east = x - quad->x, south = y - quad->y;
    const int32_t shares[4] = {(STEP - east) * (STEP - south), east * (STEP - south),
                               (STEP - east) * south, east * south};
    float weights[4];
    int32_t height = STEP * STEP / 2;
    for (int i = 0; i < 4; i++) {
        weights[i] = (float)shares[i] / (STEP * STEP);
        height += shares[i] * quad->heights[i];
    }
    *soil = (Soil){.inland = MIX(quad, weights, inland),
                   .forest_depth = MIX(quad, weights, forest_depth)};
    if (soil->inland < 0) {
        *tile = (DraftTile){TERRAIN_WATER};
        return;
    }
    *tile = (DraftTile){.height = (int16_t)(height / (STEP * STEP))};
    soil->biome =
        biome_at(&plan->chart, x, y, MIX(quad, weights, stray_x), MIX(quad, weights, stray_y));
    if (MIX(quad, weights, lake) > 0) {
        tile->terrain = TERRAIN_WATER;
        tile->height -= GEOGRAPHY_BANK_HEIGHT;
        return;
    }
    tile->terrain = (uint8_t)land_terrain(plan, soil, MIX(quad, weights, rock),
                                          MIX(quad, weights, beach), x, y);
}

static void lay_quad(const Plan *plan, Quad *quad, Draft *draft, Soil *soil)
{
    for (int i = 0; i < 4; i++)
        quad->heights[i] = maths_round(quad->corners[i]->height);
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
    for (int32_t i = 0; i < columns * rows; i++)
        samples[i] = geography_at(&plan->chart, (float)((west + i % columns) * STEP),
                                  (float)((north + i / columns) * STEP));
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
    for (int32_t i = 0; i < draft->box.width * draft->box.depth; i++) {
        DraftTile *tile = &draft->tiles[i];
        const Soil *soil = &parcel->soil[i];
        const BiomeDef *biome = &parcel->plan->nature->biomes[soil->biome];
        if (soil->forest_depth < FOREST_FLOOR_DEPTH || tile->terrain != biome->terrain ||
            soil->site || tile->marks & DRAFT_KEPT_CLEAR)
            continue;
        int32_t x = draft->box.x + i % draft->box.width;
        int32_t y = draft->box.y + i / draft->box.width;
        float homeliness = geography_homeliness(&parcel->plan->chart, (float)x, (float)y);
        if (soil->forest_depth > FOREST_FLOOR_DEPTH + homeliness * GRAZED_DEPTH)
            tile->terrain = (uint8_t)biome->floor;
    }
}
