// The sheet round a parchment map: its title, key and scale.
#ifndef ATLAS_MAPS_PARCHMENT_MARGIN_H
#define ATLAS_MAPS_PARCHMENT_MARGIN_H

#include "base/buffer.h"
#include "world/tile_box.h"

#define INK "#4a3622"
#define PAPER "#e9dab4"
#define ROAD_INK "#8a4a26"
#define RIVER_INK "#4f6f80"
#define CITY_INK "#a5352a"
#define KARRAK_INK "#8c2f24"
#define AELWYN_INK "#2c6a3c"
#define FREE_CITY_INK "#2d4f8a"

enum {
    PARCHMENT_PIXELS = 1400 // across the map, for which lines and letters are sized
};

// Between these two the map is drawn, in tiles, on a sea that fills the square `tiles`.
void parchment_begin(Buffer *svg, TileBox tiles);
void parchment_end(Buffer *svg, TileBox tiles, const char *title, bool has_realms);

void parchment_write_text(Buffer *svg, float x, float y, float size, const char *text);

#endif
