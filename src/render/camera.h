// A view worked out in whole texels: which of them are drawn, and how they land on the window.
#ifndef RENDER_CAMERA_H
#define RENDER_CAMERA_H

#include "render/texel.h"
#include "render/view.h"

typedef struct Camera {
    TexelRect rect;       // the texels drawn: those in the window, and a guard around them
    int pixel_x, pixel_y; // the window's top left corner, in pixels from the rectangle's
    int width, height;    // of the window, in pixels
    int zoom;
    int ground; // the height of the focus, in texels
} Camera;

typedef struct TexelPoint {
    int x, y;
} TexelPoint;

Camera camera_of(const View *view);

// The texel that a pixel shows.
TexelPoint camera_texel_at(const Camera *camera, ScreenPoint pixel);

// Where the origins of statics can lie if they show in the view or throw a shadow into it.
TexelRect camera_surroundings(const Camera *camera);

// The texel corner nearest to a point: where a sprite that stands there is drawn.
TexelPoint camera_project(WorldPoint point);

// How many pixels a point lies from that corner.
TexelPoint camera_remainder(const Camera *camera, WorldPoint point);

// The tiles whose points between two heights show in a rectangle.
TileBox camera_tiles_behind(TexelRect rect, int lowest, int highest);

#endif
