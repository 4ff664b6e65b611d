#include "render/ground/ground.h"

#include <math.h>

#include "base/error.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/noise.h"
#include "base/projection.h"
#include "render/ground/cover.h"
#include "render/ground/pattern.h"
#include "render/ground/survey.h"

enum {
    ROWS_ABOVE = 7, // traced above a page, for the banks and lips that hang into it
    COLUMN_ROWS = ROWS_ABOVE + PAGE_SIDE,
    LIP_HEIGHT = 2,
    SHORE_WIDTH = 3,  // texels of bare bank along water
    DAMP_WIDTH = 14,  // texels from water within which the ground is darker
    CLIFF_SLOPE = 20, // texels of rise over a tile
    SCARP_SLOPE = 10, // likewise, from which dug ground shows its soil
    BANK_SEED = 41,
    CLIFF_SEED = 42,
};

// What one texel of a screen column shows.
typedef struct Sighting {
    GroundPoint point;
    float height, slope_east, slope_south;
    GroundBorder border;
    bool scarp;
} Sighting;

struct Ground {
    Pack *pack;
    bool has_recipes, ready;
    GroundArt art;
    GroundMaterial plain; // stands in for a missing recipe
    const GroundMaterial *materials[TERRAIN_COUNT];
    const GroundMaterial *cliff;
};

Ground *ground_create(Pack *pack)
{
    Ground *ground = MEMORY_NEW(Ground);
    ground->pack = pack;
    ground->plain = (GroundMaterial){.ramp = PALETTE_NO_RAMP + 1, .tone = 3};
    return ground;
}

void ground_destroy(Ground *ground)
{
    free(ground);
}

static const GroundMaterial *find_material(const Ground *ground, const char *key)
{
    const GroundMaterial *material = ground_art_find(&ground->art, key);
    if (!material && ground->art.count > 0)
        log_warning("the art has no ground called \"%s\"", key);
    return material ? material : &ground->plain;
}

static bool load_recipes(Ground *ground)
{
    const PackBlob *blob = pack_find_blob(ground->pack, PACK_BLOB_DATA, GROUND_BLOB_KEY);
    const uint8_t *bytes = blob ? pack_blob_bytes(ground->pack, blob) : NULL;
    if (blob && !bytes)
        return false;
    Error err = {"the art has no ground"};
    if (!blob || !ground_art_decode(bytes, blob->span.size, &ground->art, &err)) {
        log_warning("%s", err.text);
        ground->art.count = 0;
    }
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        ground->materials[terrain] = find_material(ground, terrain_key((Terrain)terrain));
    ground->cliff = find_material(ground, "cliff");
    return true;
}

bool ground_prepare(Ground *ground)
{
    ground->has_recipes = ground->has_recipes || load_recipes(ground);
    if (ground->has_recipes && !ground->ready) {
        bool complete = true;
        for (size_t i = 0; i < ground->art.count; i++)
            complete = cover_prepare(ground->pack, &ground->art.materials[i]) && complete;
        // With nothing left to fetch, an image that is still absent is damaged: do without it.
        ground->ready = complete || pack_pending_chunks(ground->pack) == 0;
    }
    return ground->ready;
}

static Sighting sight(const Ground *ground, const Survey *survey, int x, int y, float height)
{
    Sighting seen = {.point = {(float)x + 0.5f, (float)y + 0.5f + height}, .height = height};
    survey_slope(survey, seen.point, &seen.slope_east, &seen.slope_south);
    seen.border = survey_border(survey, seen.point, x, y);
    float steepness =
        sqrtf(seen.slope_east * seen.slope_east + seen.slope_south * seen.slope_south);
    if (steepness > SCARP_SLOPE / 2.0f && survey_is_dug(survey, seen.point)) {
        seen.scarp = steepness + pattern_grain(seen.border.material, x, y) * 3 > SCARP_SLOPE;
    } else if (steepness > CLIFF_SLOPE / 2.0f && !seen.border.material->liquid) {
        steepness += (noise_value((float)x / 9, (float)y / 6, CLIFF_SEED) - 0.5f) * 4 +
                     pattern_grain(seen.border.material, x, y) * 3;
        if (steepness > CLIFF_SLOPE)
            seen.border = (GroundBorder){ground->cliff, ground->cliff, SURVEY_FAR_EDGE};
    }
    return seen;
}

// Walks away from the viewer under one screen column. Each row shows the first ground to reach it.
static void trace_column(const Ground *ground, const Survey *survey, int x, int top,
                         Sighting column[COLUMN_ROWS])
{
    int row = COLUMN_ROWS - 1;
    for (int along = top + row + survey->highest + 1; row >= 0; along--) {
        float height = survey_height(survey, (GroundPoint){(float)x + 0.5f, (float)along + 0.5f});
        height = maths_clampf(height, (float)survey->lowest, (float)survey->highest);
        for (; row >= 0 && (float)along - height <= (float)(top + row); row--)
            column[row] = sight(ground, survey, x, top + row, height);
    }
}

static uint32_t slope_normal(const Sighting *seen)
{
    float east = -seen->slope_east / TEXELS_PER_METRE;
    float south = -seen->slope_south / TEXELS_PER_METRE;
    float scale = INT8_MAX / (fabsf(east) + fabsf(south) + 1);
    const int8_t octahedral[2] = {(int8_t)maths_round(east * scale),
                                  (int8_t)maths_round(south * scale)};
    return texel_pack_normal(octahedral);
}

static SceneTexel land_texel(const Sighting *seen, GroundPaint paint, float grain)
{
    int glow = paint.glows ? SPRITE_GLOW_FIRE << SPRITE_GLOW_SHIFT : 0;
    // The shader scales the grain by this, where it frays shadows and pools of lamplight.
    int blades = seen->border.material->bladed ? 1 << SPRITE_SWAY_SHIFT : 0;
    float tone = (float)maths_round(paint.tone * 2) / 2;
    return (SceneTexel){
        .surface = texel_pack_surface(paint.ramp, tone, slope_normal(seen)),
        .height = (int16_t)maths_round(seen->height * SPRITE_HEIGHT_STEPS),
        .flags = (uint8_t)(TEXEL_GROUND | glow | blades),
        .object = (uint8_t)((grain + 0.5f) * TEXEL_OBJECT_MASK),
    };
}

// `seen` has ROWS_ABOVE more sightings before it.
static SceneTexel paint_land(const Sighting *seen, int x, int y)
{
    const GroundMaterial *material = seen->border.material;
    const GroundMaterial *other = seen->border.other;
    float distance = seen->border.distance;
    float grain = pattern_grain(material, x, y);
    GroundPaint paint = pattern_paint(material, x, y);

    if (other->liquid && distance + grain * SHORE_WIDTH < SHORE_WIDTH)
        paint = (GroundPaint){material->bank_ramp, material->bank_tone, false};
    else if (other->liquid && distance < DAMP_WIDTH)
        paint.tone -= 1 - distance / DAMP_WIDTH;
    else if (material->bladed && other->bladed) // two greens meet in a common tone
        paint.tone += (other->tone - material->tone) * (0.5f - distance / (2 * SURVEY_FAR_EDGE));
    else if (material->bladed) // grass is paler where it is trodden
        paint.tone += 0.5f - distance / (2 * SURVEY_FAR_EDGE);
    else if (distance < material->rim_width - (grain + 0.5f) * 3)
        paint.tone += material->rim_tone;

    const GroundMaterial *above = seen[-LIP_HEIGHT].border.material;
    if (above->rank > material->rank && !(above->bladed && material->bladed))
        paint.tone += above->lip;
    return land_texel(seen, paint, grain);
}

// Soil in its layers, under the shadow of the lip above it.
static SceneTexel paint_scarp(const Sighting *seen, int x, int y)
{
    const GroundMaterial *land = seen->border.material;
    float clods = (noise_value((float)x / 3, (float)y / 4, BANK_SEED) - 0.5f) * 1.5f;
    float layers = noise_value((float)x / 40, seen->height / 2.5f, CLIFF_SEED) > 0.62f ? -0.8f : 0;
    float lip = seen[-LIP_HEIGHT].scarp ? 0 : -1;
    return land_texel(seen, (GroundPaint){land->bank_ramp, land->bank_tone + clods + layers + lip},
                      0);
}

// The face of the far bank, seen `drop` rows under the edge of the land.
static SceneTexel paint_bank(const Sighting *seen, int drop, int x, int y)
{
    const GroundMaterial *land = seen[-drop].border.material;
    float overhang = drop <= land->bank_height / 2 ? -1.4f : -0.6f;
    float clods = (noise_value((float)x / 3, (float)y / 5, BANK_SEED) - 0.5f) * 1.4f;
    GroundPaint paint = {land->bank_ramp, land->bank_tone + overhang + clods, false};
    return land_texel(seen, paint, 0);
}

static SceneTexel paint_water(const Survey *survey, const Sighting *seen, int x, int y)
{
    const float shallows = 30; // texels over which the first bands fall
    const float deeps = 90;
    float shore = seen->border.distance;
    float open = survey_shore_distance(survey, seen->point);
    shore = maths_lerp(shore, MAX(shore, open), maths_smoothstep(6, SURVEY_FAR_EDGE, shore));

    GroundPaint paint = pattern_paint(seen->border.material, x, y);
    paint.tone -= MIN(shore / shallows, 1) * 1.5f + MAX(shore - shallows, 0) / deeps * 0.8f;

    for (int drop = 1; drop <= ROWS_ABOVE; drop++) {
        const GroundMaterial *land = seen[-drop].border.material;
        if (land->liquid)
            continue;
        if (drop <= land->bank_height)
            return paint_bank(seen, drop, x, y);
        shore = MIN(shore, (float)(drop - land->bank_height - 1));
        break;
    }
    return (SceneTexel){
        .surface = texel_pack_surface(paint.ramp, (float)maths_round(paint.tone * 2) / 2, 0),
        .height = (int16_t)maths_round(seen->height * SPRITE_HEIGHT_STEPS),
        .flags = TEXEL_WATER,
        .object = (uint8_t)maths_clamp(maths_floor(shore), 0, TEXEL_OBJECT_MASK),
    };
}

TileBox ground_paint(const Ground *ground, const WorldMap *map, int lowest, int highest,
                     const PageArea *area)
{
    TexelRect rect = area->rect;
    ASSERT(rect.bottom - rect.top == PAGE_SIDE);
    Survey survey;
    survey_take(&survey, map, ground->materials, texel_rect_grown(rect, COVER_REACH), lowest,
                highest);
    for (int x = rect.left; x < rect.right; x++) {
        Sighting column[COLUMN_ROWS];
        trace_column(ground, &survey, x, rect.top - ROWS_ABOVE, column);
        for (int y = rect.top; y < rect.bottom; y++) {
            const Sighting *seen = &column[ROWS_ABOVE + y - rect.top];
            *page_area_at(area, x, y) = seen->border.material->liquid
                                            ? paint_water(&survey, seen, x, y)
                                        : seen->scarp ? paint_scarp(seen, x, y)
                                                      : paint_land(seen, x, y);
        }
    }
    cover_scatter(ground->pack, map, &survey, area);
    return survey.box;
}
