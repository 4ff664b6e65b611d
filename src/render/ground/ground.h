// Paints the ground of one page from the pack's recipes: terrain, borders, slopes, shores, and the
// tufts and flowers that grow by themselves.
#ifndef RENDER_GROUND_GROUND_H
#define RENDER_GROUND_GROUND_H

#include <stdbool.h>

#include "pack/pack.h"
#include "render/pages.h"
#include "world/map.h"

enum {
    GROUND_WATER_RIM = 4 // of the tiles that a painting reads, these outer ones tell only of water
};

typedef struct Ground Ground;

Ground *ground_create(Pack *pack);
void ground_destroy(Ground *ground); // accepts NULL

// Asks the pack for the recipes and their sprites. True once they have all come. Recipes that are
// missing or damaged are logged once, and plain ground stands in for them.
bool ground_prepare(Ground *ground);

// Paints some whole columns of a page; several threads may do so at once. `lowest` and `highest`
// bound the heights around them. Returns the tiles that it read.
TileBox ground_paint(const Ground *ground, const WorldMap *map, int lowest, int highest,
                     const PageArea *area);

#endif
