// A copy of the tiles under one page, and the smooth shapes that the ground's painter reads from
// them: heights, rounded borders between terrains, and the depth of water.
#ifndef RENDER_GROUND_SURVEY_H
#define RENDER_GROUND_SURVEY_H

#include <stdbool.h>
#include <stdint.h>

#include "pack/ground.h"
#include "render/texel.h"
#include "world/map.h"

enum {
    SURVEY_SIDE = 48,    // tiles at most
    SURVEY_FAR_EDGE = 16 // texels from a border beyond which it is not felt
};

typedef struct SurveyTile {
    uint8_t terrain;
    bool plain;   // no other terrain is near
    float corner; // the height of its north-west corner
    float wander; // the least of its neighbourhood
    float shore;  // of water, tiles to the nearest land
    float dug;    // 1 if a spade has moved any tile at that corner
} SurveyTile;

typedef struct Survey {
    const GroundMaterial *const *materials; // by Terrain
    TileBox box;
    int lowest, highest; // bounds of the ground's height
    SurveyTile tiles[SURVEY_SIDE * SURVEY_SIDE];
} Survey;

// A point on the ground, given as where it would show at height 0. x is then its screen column,
// and y its screen row plus its height.
typedef struct GroundPoint {
    float x, y;
} GroundPoint;

// The terrain at a point, and the nearest other one.
typedef struct GroundBorder {
    const GroundMaterial *material, *other; // the same, far from a border
    float distance;                         // in texels; a little below 0 on a frayed edge
} GroundBorder;

// Reads the tiles that can show in a rectangle, given bounds on the heights around it.
void survey_take(Survey *survey, const WorldMap *map, const GroundMaterial *const *materials,
                 TexelRect rect, int lowest, int highest);

float survey_height(const Survey *survey, GroundPoint point);

// How many texels the ground rises over one tile east, and one tile south.
void survey_slope(const Survey *survey, GroundPoint point, float *east, float *south);

bool survey_is_dug(const Survey *survey, GroundPoint point); // or banked up

// (x, y) is the texel that shows the point, whose grain frays the border.
GroundBorder survey_border(const Survey *survey, GroundPoint point, int x, int y);

// Texels from a point in water to the nearest land, roughly, and at most a few tiles.
float survey_shore_distance(const Survey *survey, GroundPoint point);

// The tile under a point.
Place survey_place(GroundPoint point);

#endif
