#include "atlas/ground.h"

#define FOREST_FLOOR_DEPTH 3.0f // tiles inside a forest's edge
#define GRAZED_DEPTH 14.0f      // and this many more where the village keeps its woods grassy
#define WIDEST_BEACH 13.0f

static Terrain terrain_at(const Geography *geography, float x, float y, float inland)
{
    if (inland < 0)
        return TERRAIN_WATER;
    if (inland < WIDEST_BEACH && inland < geography_beach_width(geography, x, y))
        return TERRAIN_SAND;
    return TERRAIN_GRASS;
}

void ground_lay(const Geography *geography, Draft *draft, Soil *soil)
{
    TileBox box = draft->box;
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        int32_t tile_x = box.x + i % box.width;
        int32_t tile_y = box.y + i / box.width;
        float x = (float)tile_x + 0.5f;
        float y = (float)tile_y + 0.5f;
        float inland = geography_inland(geography, x, y);
        DraftTile *tile = &draft->tiles[i];
        tile->terrain = (uint8_t)terrain_at(geography, x, y, inland);
        if (inland >= 0)
            tile->height = (int16_t)maths_round(geography_height(geography, x, y, inland));
        if (soil) {
            soil[i].inland = inland;
            soil[i].forest_depth =
                inland >= 0 ? geography_forest_depth(geography, x, y, inland) : inland;
        }
    }
}

void ground_lay_forest_floor(Parcel *parcel)
{
    Draft *draft = parcel->draft;
    for (int32_t i = 0; i < draft->box.width * draft->box.depth; i++) {
        DraftTile *tile = &draft->tiles[i];
        const Soil *soil = &parcel->soil[i];
        if (tile->terrain != TERRAIN_GRASS || soil->site || soil->forest_depth < FOREST_FLOOR_DEPTH)
            continue;
        int32_t x = draft->box.x + i % draft->box.width;
        int32_t y = draft->box.y + i / draft->box.width;
        float homeliness = geography_homeliness(&parcel->plan->geography, (float)x, (float)y);
        if (soil->forest_depth > FOREST_FLOOR_DEPTH + homeliness * GRAZED_DEPTH)
            tile->terrain = TERRAIN_FOREST;
    }
}
