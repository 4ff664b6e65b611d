#include "render/view.h"

#include "base/projection.h"
#include "render/camera.h"
#include "world/surface.h"

WorldPoint view_standing_point(const WorldMap *map, double x, double y, int level)
{
    return (WorldPoint){x, y, world_footing_height(map, (float)x, (float)y, level)};
}

ScreenPoint view_to_screen(const View *view, WorldPoint point)
{
    Camera camera = camera_of(view);
    TexelPoint texel = camera_project(point);
    TexelPoint rest = camera_remainder(&camera, point);
    return (ScreenPoint){
        (float)((texel.x - camera.rect.left) * camera.zoom + rest.x - camera.pixel_x),
        (float)((texel.y - camera.rect.top) * camera.zoom + rest.y - camera.pixel_y),
    };
}

WorldPoint view_to_world(const View *view, ScreenPoint pixel, float height)
{
    Camera camera = camera_of(view);
    double x = camera.rect.left + ((double)pixel.x + camera.pixel_x) / camera.zoom;
    double y = camera.rect.top + ((double)pixel.y + camera.pixel_y) / camera.zoom + (double)height;
    return (WorldPoint){(y + x) / (2 * HALF_TILE_TEXELS), (y - x) / (2 * HALF_TILE_TEXELS), height};
}

TileBox view_needed_tiles(const View *view)
{
    Camera camera = camera_of(view);
    return camera_tiles_behind(camera_surroundings(&camera), camera.ground, camera.ground);
}
