// The camera, and the mapping between the world and the window's pixels.
#ifndef RENDER_VIEW_H
#define RENDER_VIEW_H

#include "world/map.h"

enum {
    VIEW_MIN_ZOOM = 1,
    VIEW_MAX_ZOOM = 8
};

// x and y are in tiles, so tile (3, 4) has its centre at (3.5, 4.5). The height is in texels.
typedef struct WorldPoint {
    double x, y;
    float height;
} WorldPoint;

// In pixels from the window's top left corner.
typedef struct ScreenPoint {
    float x, y;
} ScreenPoint;

typedef struct View {
    WorldPoint focus;  // shown at the window's centre; scrolling is smooth to the pixel
    int width, height; // of the framebuffer, in pixels
    int zoom;          // pixels per texel
} View;

// Where feet rest at (x, y) on a level: on the slope of the ground, or on a storey's floor.
WorldPoint view_standing_point(const WorldMap *map, double x, double y, int level);

ScreenPoint view_to_screen(const View *view, WorldPoint point);

// The point at a given height that is seen at a pixel.
WorldPoint view_to_world(const View *view, ScreenPoint pixel, float height);

// The tiles that can show in the view or cast a shadow into it. Their regions should be loaded.
TileBox view_needed_tiles(const View *view);

#endif
