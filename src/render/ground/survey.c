#include "render/ground/survey.h"

#include <math.h>

#include "base/noise.h"
#include "base/projection.h"
#include "render/camera.h"
#include "render/ground/ground.h"
#include "render/ground/pattern.h"
#include "world/earth/earth.h"
#include "world/surface.h"

enum {
    SHORE_REACH = 6,         // tiles over which water deepens
    APRON = SHORE_REACH + 2, // tiles read around those that show
    BORDER_REACH = 2,        // tiles from which another terrain can reach a point
    MAX_HEIGHT_RANGE = 640,  // texels; keeps the tiles within SURVEY_SIDE
    WANDER_X_SEED = 11,
    WANDER_Y_SEED = 12,
};

_Static_assert((int)GROUND_WATER_RIM <= SHORE_REACH - BORDER_REACH, "the rim shapes no border");

// A position in tiles from the corner of the survey's box.
typedef struct Local {
    float x, y;
} Local;

static const SurveyTile *tile_at(const Survey *survey, int x, int y)
{
    x = maths_clamp(x, 0, survey->box.width - 1);
    y = maths_clamp(y, 0, survey->box.depth - 1);
    return &survey->tiles[y * SURVEY_SIDE + x];
}

// Subtracting whole texels first keeps the fraction exact far from the world's corner.
static Local localise(const Survey *survey, GroundPoint point)
{
    float x = point.x - (float)((survey->box.x - survey->box.y) * HALF_TILE_TEXELS);
    float y = point.y - (float)((survey->box.x + survey->box.y) * HALF_TILE_TEXELS);
    return (Local){projection_world_x(x, y, 0), projection_world_y(x, y, 0)};
}

static void narrow_heights(Survey *survey, const WorldMap *map, TexelRect rect)
{
    TileBox box = tile_box_grown(camera_tiles_behind(rect, survey->lowest, survey->highest), 1);
    int lowest = INT16_MAX;
    int highest = INT16_MIN;
    for (int y = box.y; y < box.y + box.depth; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            int height = world_tile_height(map, x, y);
            lowest = MIN(lowest, height);
            highest = MAX(highest, height);
        }
    }
    survey->lowest = lowest;
    survey->highest = MIN(highest, lowest + MAX_HEIGHT_RANGE);
}

static float distance_to_land(const Survey *survey, int x, int y)
{
    int nearest = SHORE_REACH * SHORE_REACH;
    for (int dy = -SHORE_REACH; dy <= SHORE_REACH; dy++) {
        for (int dx = -SHORE_REACH; dx <= SHORE_REACH; dx++) {
            if (tile_at(survey, x + dx, y + dy)->terrain != TERRAIN_WATER)
                nearest = MIN(nearest, dx * dx + dy * dy);
        }
    }
    return sqrtf((float)nearest);
}

static void study_neighbourhood(Survey *survey, int x, int y)
{
    SurveyTile *tile = &survey->tiles[y * SURVEY_SIDE + x];
    tile->plain = true;
    tile->wander = survey->materials[tile->terrain]->wander;
    for (int dy = -BORDER_REACH; dy <= BORDER_REACH; dy++) {
        for (int dx = -BORDER_REACH; dx <= BORDER_REACH; dx++) {
            uint8_t terrain = tile_at(survey, x + dx, y + dy)->terrain;
            tile->plain = tile->plain && terrain == tile->terrain;
            if (dx * dx + dy * dy <= 2)
                tile->wander = MIN(tile->wander, survey->materials[terrain]->wander);
        }
    }
    tile->shore = tile->terrain == TERRAIN_WATER ? distance_to_land(survey, x, y) : 0;
}

static bool is_dug_at_corner(const WorldMap *map, int x, int y)
{
    for (int i = 0; i < 4; i++) {
        EarthTile tile = world_earth_at(map, x - i % 2, y - i / 2);
        if (tile.rise && tile.terrain != TERRAIN_WATER) // water has banks of its own
            return true;
    }
    return false;
}

void survey_take(Survey *survey, const WorldMap *map, const GroundMaterial *const *materials,
                 TexelRect rect, int lowest, int highest)
{
    survey->materials = materials;
    survey->lowest = lowest;
    survey->highest = MIN(highest, lowest + MAX_HEIGHT_RANGE);
    narrow_heights(survey, map, rect);
    narrow_heights(survey, map, rect);

    TileBox box = tile_box_grown(camera_tiles_behind(rect, survey->lowest, survey->highest), APRON);
    box.width = MIN(box.width, SURVEY_SIDE);
    box.depth = MIN(box.depth, SURVEY_SIDE);
    survey->box = box;
    for (int y = 0; y < box.depth; y++) {
        for (int x = 0; x < box.width; x++) {
            survey->tiles[y * SURVEY_SIDE + x] =
                (SurveyTile){.terrain = (uint8_t)world_terrain(map, box.x + x, box.y + y)};
        }
    }
    // The outer apron only tells how far the land is.
    for (int y = SHORE_REACH; y < box.depth - SHORE_REACH; y++) {
        for (int x = SHORE_REACH; x < box.width - SHORE_REACH; x++) {
            survey->tiles[y * SURVEY_SIDE + x].corner =
                world_corner_height(map, box.x + x, box.y + y);
            survey->tiles[y * SURVEY_SIDE + x].dug = is_dug_at_corner(map, box.x + x, box.y + y);
            study_neighbourhood(survey, x, y);
        }
    }
}

// The four tiles whose north-west corners surround a position, and their shares of it.
typedef struct Quad {
    const SurveyTile *tiles[4];
    float shares[4];
} Quad;

static Quad quad_around(const Survey *survey, float x, float y)
{
    int column = maths_clamp(maths_floor(x), 0, survey->box.width - 2);
    int row = maths_clamp(maths_floor(y), 0, survey->box.depth - 2);
    float east = x - (float)column;
    float south = y - (float)row;
    const SurveyTile *tile = &survey->tiles[row * SURVEY_SIDE + column];
    return (Quad){
        {tile, tile + 1, tile + SURVEY_SIDE, tile + SURVEY_SIDE + 1},
        {(1 - east) * (1 - south), east * (1 - south), (1 - east) * south, east * south},
    };
}

#define BLEND(quad, field)                                                                   \
    ((quad).tiles[0]->field * (quad).shares[0] + (quad).tiles[1]->field * (quad).shares[1] + \
     (quad).tiles[2]->field * (quad).shares[2] + (quad).tiles[3]->field * (quad).shares[3])

static float height_at(const Survey *survey, float x, float y)
{
    Quad quad = quad_around(survey, x, y);
    return BLEND(quad, corner);
}

float survey_height(const Survey *survey, GroundPoint point)
{
    if (survey->lowest == survey->highest)
        return (float)survey->lowest;
    Local at = localise(survey, point);
    return height_at(survey, at.x, at.y);
}

void survey_slope(const Survey *survey, GroundPoint point, float *east, float *south)
{
    *east = *south = 0;
    if (survey->lowest == survey->highest)
        return;
    // Measuring across a whole tile hides the creases between tiles.
    Local at = localise(survey, point);
    *east = height_at(survey, at.x + 0.5f, at.y) - height_at(survey, at.x - 0.5f, at.y);
    *south = height_at(survey, at.x, at.y + 0.5f) - height_at(survey, at.x, at.y - 0.5f);
}

bool survey_is_dug(const Survey *survey, GroundPoint point)
{
    Local at = localise(survey, point);
    Quad quad = quad_around(survey, at.x, at.y);
    return BLEND(quad, dug) > 0.2f;
}

// Pushes a position about, so that borders do not follow the grid.
static Local wandered(const Survey *survey, Local at, GroundPoint point)
{
    Quad quad = quad_around(survey, at.x - 0.5f, at.y - 0.5f);
    float reach = BLEND(quad, wander) / HALF_TILE_TEXELS;
    at.x += (pattern_clouds(point.x / 30, point.y / 24, WANDER_X_SEED) - 0.5f) * reach;
    at.y += (pattern_clouds(point.x / 30, point.y / 24, WANDER_Y_SEED) - 0.5f) * reach;
    return at;
}

// A quadratic B-spline: three tiles share a position, which rounds off every corner.
static void spline_shares(float fraction, float shares[3])
{
    shares[0] = 0.5f * (1 - fraction) * (1 - fraction);
    shares[2] = 0.5f * fraction * fraction;
    shares[1] = 1 - shares[0] - shares[2];
}

static void weigh_terrains(const Survey *survey, Local at, float weights[TERRAIN_COUNT])
{
    int column = maths_floor(at.x);
    int row = maths_floor(at.y);
    float across[3];
    float down[3];
    spline_shares(at.x - (float)column, across);
    spline_shares(at.y - (float)row, down);
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++)
            weights[tile_at(survey, column + x - 1, row + y - 1)->terrain] += across[x] * down[y];
    }
}

static int heaviest(const float weights[TERRAIN_COUNT], int except)
{
    int best = except == 0 ? 1 : 0;
    for (int terrain = best + 1; terrain < TERRAIN_COUNT; terrain++) {
        if (terrain != except && weights[terrain] > weights[best])
            best = terrain;
    }
    return best;
}

GroundBorder survey_border(const Survey *survey, GroundPoint point, int x, int y)
{
    Local at = localise(survey, point);
    const SurveyTile *tile = tile_at(survey, maths_floor(at.x), maths_floor(at.y));
    const GroundMaterial *material = survey->materials[tile->terrain];
    if (tile->plain)
        return (GroundBorder){material, material, SURVEY_FAR_EDGE};

    float weights[TERRAIN_COUNT] = {0};
    weigh_terrains(survey, wandered(survey, at, point), weights);
    int first = heaviest(weights, -1);
    int second = heaviest(weights, first);
    material = survey->materials[first];
    if (weights[second] <= 0)
        return (GroundBorder){material, material, SURVEY_FAR_EDGE};

    const GroundMaterial *other = survey->materials[second];
    float distance = (weights[first] - weights[second]) * SURVEY_FAR_EDGE;
    const GroundMaterial *upper = material->rank > other->rank ? material : other;
    // A shore is cut clean: grass frays over its bank instead.
    float ragged = material->liquid || other->liquid ? 0 : upper->ragged;
    float fray = pattern_grain(upper, x, y) * (upper == material ? ragged : -ragged);
    if (distance + fray < 0)
        return (GroundBorder){other, material, -distance};
    return (GroundBorder){material, other, distance};
}

float survey_shore_distance(const Survey *survey, GroundPoint point)
{
    Local at = wandered(survey, localise(survey, point), point);
    Quad quad = quad_around(survey, at.x - 0.5f, at.y - 0.5f);
    return (BLEND(quad, shore) - 0.5f) * TEXELS_PER_METRE;
}

Place survey_place(GroundPoint point)
{
    return (Place){maths_floor(projection_world_x(point.x, point.y, 0)),
                   maths_floor(projection_world_y(point.x, point.y, 0)), 0};
}
