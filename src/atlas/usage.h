// Finds the props that nothing places.
#ifndef ATLAS_USAGE_H
#define ATLAS_USAGE_H

#include "catalog/catalog.h"
#include "world/baked.h"

// A prop is placed if a declaration of the atlas, dressing, towns, buildings or dungeons names it
// or its stem, if a power places it, or if it stands in `world`. Walls, floors, roofs and stairs
// are not looked at: the generators put their keys together from a set and a part. The error lists
// the rest.
bool usage_check(const char *content_folder, const Catalog *catalog, const BakedWorld *world,
                 Error *err);

#endif
