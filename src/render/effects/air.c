#include "render/effects/air.h"

#include "base/projection.h"

void air_clear(Air *air)
{
    air->sprites.count = air->specks.count = air->motes.count = air->washes.count = 0;
}

void air_free(Air *air)
{
    ARRAY_FREE(&air->sprites);
    ARRAY_FREE(&air->specks);
    ARRAY_FREE(&air->motes);
    ARRAY_FREE(&air->washes);
}

void air_add_round(Air *air, Mote mote, WorldPoint middle, int radius)
{
    TexelPoint at = camera_project(middle);
    mote.rect = texel_rect_grown((TexelRect){at.x, at.y, at.x + 1, at.y + 1}, radius);
    mote.height = middle.height;
    ARRAY_PUSH(&air->motes, mote);
}

WorldPoint air_drifted(WorldPoint point, float right, float up)
{
    double tiles = (double)right / (2 * HALF_TILE_TEXELS);
    return (WorldPoint){point.x + tiles, point.y - tiles, point.height + up};
}
