// Small scenes for the renderer's tests, put together piece by piece, so that they depend on no
// generator and on no sprite but those they name.
#ifndef RENDER_STUDIO_H
#define RENDER_STUDIO_H

#include "render/renderer.h"
#include "world/draft.h"

enum {
    STUDIO_MIDDLE = REGION_TILES, // the tile, on each axis, where four regions meet
    STUDIO_MAX_ACTORS = 8,
};

typedef struct Picture {
    int width, height;
    uint8_t *pixels; // RGBA
} Picture;

// Tiles are given from the middle. Build on `draft`, then open the scene and change `frame`.
typedef struct Studio {
    Draft *draft;
    WorldMap *map;
    Renderer *renderer;
    RenderFrame frame;
    Actor actors[STUDIO_MAX_ACTORS];
} Studio;

// One graphics context and one art pack serve a whole program. No view may be larger than this.
void studio_start(const char *art_folder, int width, int height);
void studio_stop(void);

// Flat grass at noon, on the high preset, seen at zoom 1.
Studio *studio_create(int width, int height);
void studio_destroy(Studio *studio);

Place studio_place(int x, int y, int level);
WorldPoint studio_point(const Studio *studio, double x, double y, int level);

// The static may be changed until the next one is put.
DraftStatic *studio_put(Studio *studio, const char *key, int x, int y);
DraftStatic *studio_put_wall(Studio *studio, const char *key, int x, int y); // key ends in _x or _y
void studio_paint(Studio *studio, TileBox box, Terrain terrain);

// Floors and walls, 5 tiles by 3, with a doorway to the south and no roof.
void studio_build_room(Studio *studio, int x, int y, int level);
void studio_build_cottage(Studio *studio, int x, int y); // the same, furnished and roofed

void studio_open(Studio *studio); // again, to go on with a renderer that has seen nothing
Actor *studio_add_figure(Studio *studio, const char *key, WorldPoint at, Direction facing);
void studio_set_viewer(Studio *studio, Actor *actor, int level);

// A blow that leaves a static with so much damage, as a shard would report it.
void studio_strike(Studio *studio, const char *key, Place place, int damage);

void studio_draw(Studio *studio);
Picture studio_shoot(Studio *studio); // draws too; free the pixels

// The share of pixels that differ by more than `tolerance` in some channel.
double picture_difference(Picture a, Picture b, int tolerance);

// The mean of the three channels, over the 9 by 9 pixels around a point.
int picture_brightness(Picture picture, ScreenPoint point);

// Copies a picture into a larger one, and frees it.
void picture_paste(Picture sheet, Picture part, int left, int top);

#endif
