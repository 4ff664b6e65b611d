// The proof that the world yields all that its crafts need.
#ifndef CATALOG_PROVENANCE_H
#define CATALOG_PROVENANCE_H

#include "base/error.h"
#include "catalog/catalog.h"

// Starts from what the land, creatures and chests give, with no help from shops, and makes whatever
// can be made until nothing more can. Fails if that leaves out a recipe in any of its materials, or
// a rite; the error names it and what it lacks.
bool provenance_check(const Catalog *catalog, Error *err);

#endif
