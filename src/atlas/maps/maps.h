// Pictures of a world: the overview that is baked with it, and the atlas that is drawn on request.
#ifndef ATLAS_MAPS_MAPS_H
#define ATLAS_MAPS_MAPS_H

#include "atlas/plan.h"
#include "world/baked.h"

Overview maps_overview(const Chart *chart);

// How brightly a cell is lit from the north-west, from -1 to 1, seen over `reach` cells.
float maps_hillshade(const Chart *chart, int32_t index, int32_t reach);

// Succeeds if the folder is absent, is empty, or holds an atlas.
bool maps_may_write(const char *folder, Error *err);

// Writes the pan-and-zoom atlas, from index.html, and a parchment map of the world and of each
// province. The plan must be the one that the world was baked from.
bool maps_write_atlas(const Plan *plan, const BakedWorld *world, const char *folder, Error *err);

// Its parts.
bool maps_write_pictures(const BakedWorld *world, const Catalog *catalog, const char *folder,
                         Error *err);
void maps_write_gazetteer(const Plan *plan, const WorldManifest *manifest, Buffer *out);

// `province` is one more than an index, or 0 for the whole world.
void maps_write_parchment(const Plan *plan, const char *title, size_t province, Buffer *svg);

#endif
