#include "atlas/ground/landforms.h"

#include <math.h>

#include "base/maths.h"
#include "base/noise.h"

#define UNEVENNESS 0.3f // the share of the radius by which an outline wanders

enum {
    CRAG_HEIGHT = 14, // texels at its rim
    CRAG_DOME = 7,    // and more for each tile inwards
    CRAG_FOOT_WIDTH = 3,
};

float blob_reach(const Blob *blob)
{
    return MAX(blob->radius_x, blob->radius_y) * (1 + UNEVENNESS);
}

TileBox blob_box(const Blob *blob, int32_t margin, const Draft *draft)
{
    int32_t radius = maths_floor(blob_reach(blob)) + 1 + margin;
    return tile_box_intersection(
        tile_box_around(maths_floor(blob->x), maths_floor(blob->y), radius), draft->box);
}

float blob_distance(const Blob *blob, int32_t x, int32_t y)
{
    float east = (float)x + 0.5f - blob->x;
    float south = (float)y + 0.5f - blob->y;
    float distance = hypotf(east, south);
    if (distance < 0.5f)
        return -MIN(blob->radius_x, blob->radius_y);
    east /= distance;
    south /= distance;
    // Noise read round a circle has no seam.
    float wander =
        2 * noise_value(east * blob->lobes + 0.3f, south * blob->lobes + 0.6f, blob->seed) - 1;
    float radius = 1 / hypotf(east / blob->radius_x, south / blob->radius_y);
    return distance - radius * (1 + UNEVENNESS * wander);
}

void landform_pond(Draft *draft, const Blob *blob, int32_t land_height)
{
    TileBox box = blob_box(blob, POND_BANK_WIDTH, draft);
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            DraftTile *tile = draft_tile(draft, x, y);
            float distance = blob_distance(blob, x, y);
            if (distance < 0) {
                tile->terrain = TERRAIN_WATER;
                tile->height = (int16_t)(land_height - POND_BANK_HEIGHT);
            } else if (tile->terrain != TERRAIN_WATER) {
                float kept = maths_smoothstep(0, POND_BANK_WIDTH, distance);
                tile->height =
                    (int16_t)maths_round(maths_lerp((float)land_height, tile->height, kept));
            }
        }
    }
}

void landform_crag(Draft *draft, const Blob *blob)
{
    TileBox box = blob_box(blob, CRAG_FOOT_WIDTH, draft);
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            DraftTile *tile = draft_tile(draft, x, y);
            float distance = blob_distance(blob, x, y);
            float rise = CRAG_HEIGHT * (1 - maths_smoothstep(-1, CRAG_FOOT_WIDTH, distance)) +
                         CRAG_DOME * MAX(-distance, 0);
            tile->height = (int16_t)(tile->height + maths_round(rise));
            if (distance < 0)
                tile->terrain = TERRAIN_ROCK;
        }
    }
}
