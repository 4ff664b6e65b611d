// Reads content/buildings for the building generator.
#ifndef ATLAS_TOWNS_BUILDING_LORE_H
#define ATLAS_TOWNS_BUILDING_LORE_H

#include "base/error.h"
#include "buildings/lore.h"
#include "catalog/catalog.h"

// The result does not refer to the catalog. Fails, naming the file and line, if a table is
// malformed or names a room or a prop that does not exist.
BuildingLore *building_lore_load(const char *content_folder, const Catalog *catalog, Error *err);
void building_lore_destroy(BuildingLore *lore); // accepts NULL

#endif
