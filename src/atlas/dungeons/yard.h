// What shows of a dungeon above ground: its mouth, the trodden ground before it, and any ruins.
#ifndef ATLAS_DUNGEONS_YARD_H
#define ATLAS_DUNGEONS_YARD_H

#include "atlas/dungeons/delve.h"

void yard_build(Delve *delve, const DungeonStyle *style, const Catalog *catalog);

// Paints the ground, and keeps trees from hiding the mouth.
void yard_paint(const Delve *delve, Draft *draft);

#endif
