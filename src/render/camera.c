#include "render/camera.h"

#include <math.h>

#include "base/projection.h"

enum {
    GUARD = 4, // texels around the window, for passes that read their neighbours
    // The sun stands to the left, so shadows come from there. Tall things rise from below.
    REACH_LEFT = 704,
    REACH_RIGHT = 192,
    REACH_ABOVE = 256,
    REACH_BELOW = 384,
};

static double plane_x(WorldPoint point)
{
    return (point.x - point.y) * HALF_TILE_TEXELS;
}

static double plane_y(WorldPoint point)
{
    return (point.x + point.y) * HALF_TILE_TEXELS - (double)point.height;
}

static int nearest(double value)
{
    return (int)floor(value + 0.5);
}

Camera camera_of(const View *view)
{
    Camera camera = {
        .width = MAX(view->width, 1),
        .height = MAX(view->height, 1),
        .zoom = maths_clamp(view->zoom, VIEW_MIN_ZOOM, VIEW_MAX_ZOOM),
        .ground = maths_round(view->focus.height),
    };
    int corner_x = nearest(plane_x(view->focus) * camera.zoom) - camera.width / 2;
    int corner_y = nearest(plane_y(view->focus) * camera.zoom) - camera.height / 2;
    int left = maths_floor_div(corner_x, camera.zoom) - GUARD;
    int top = maths_floor_div(corner_y, camera.zoom) - GUARD;
    camera.rect = (TexelRect){left, top, left + camera.width / camera.zoom + 2 * GUARD,
                              top + camera.height / camera.zoom + 2 * GUARD};
    camera.pixel_x = corner_x - left * camera.zoom;
    camera.pixel_y = corner_y - top * camera.zoom;
    return camera;
}

TexelPoint camera_texel_at(const Camera *camera, ScreenPoint pixel)
{
    int x = maths_floor(pixel.x) + camera->pixel_x;
    int y = maths_floor(pixel.y) + camera->pixel_y;
    return (TexelPoint){camera->rect.left + maths_floor_div(x, camera->zoom),
                        camera->rect.top + maths_floor_div(y, camera->zoom)};
}

TexelRect camera_surroundings(const Camera *camera)
{
    TexelRect rect = camera->rect;
    return (TexelRect){rect.left - REACH_LEFT, rect.top - REACH_ABOVE, rect.right + REACH_RIGHT,
                       rect.bottom + REACH_BELOW};
}

TexelPoint camera_project(WorldPoint point)
{
    return (TexelPoint){nearest(plane_x(point)), nearest(plane_y(point))};
}

TexelPoint camera_remainder(const Camera *camera, WorldPoint point)
{
    TexelPoint corner = camera_project(point);
    return (TexelPoint){nearest(plane_x(point) * camera->zoom) - corner.x * camera->zoom,
                        nearest(plane_y(point) * camera->zoom) - corner.y * camera->zoom};
}

TileBox camera_tiles_behind(TexelRect rect, int lowest, int highest)
{
    const int tile = 2 * HALF_TILE_TEXELS;
    int west = maths_floor_div(rect.top + lowest + rect.left, tile);
    int east = maths_floor_div(rect.bottom + highest + rect.right, tile);
    int north = maths_floor_div(rect.top + lowest - rect.right, tile);
    int south = maths_floor_div(rect.bottom + highest - rect.left, tile);
    return (TileBox){west, north, east - west + 1, south - north + 1};
}
