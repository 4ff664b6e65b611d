// The fixed oblique view. A tile is a metre square and a diamond of 32 by 32 texels; x runs down
// and right on screen, y down and left, z straight up. Along one view ray, greater z is nearer.
#ifndef BASE_PROJECTION_H
#define BASE_PROJECTION_H

enum {
    HALF_TILE_TEXELS = 16,
    STOREY_TEXELS = 62,
};

#define TEXELS_PER_METRE 22.627417f // of height: 16 times the square root of 2

static inline float projection_screen_x(float x, float y)
{
    return (x - y) * HALF_TILE_TEXELS;
}

static inline float projection_screen_y(float x, float y, float height_texels)
{
    return (x + y) * HALF_TILE_TEXELS - height_texels;
}

// The point at the given height that a screen position shows.
static inline float projection_world_x(float screen_x, float screen_y, float height_texels)
{
    return (screen_y + height_texels + screen_x) / (2 * HALF_TILE_TEXELS);
}

static inline float projection_world_y(float screen_x, float screen_y, float height_texels)
{
    return (screen_y + height_texels - screen_x) / (2 * HALF_TILE_TEXELS);
}

#endif
