// Whether the art can show all that the catalog defines.
#ifndef ART_LOOKS_H
#define ART_LOOKS_H

#include "base/error.h"
#include "catalog/catalog.h"

// Brings the figures, items, effects and icons in `pack_folder` up to date, then fails on the first
// wearable, species, people, emote, material or dye that they cannot show. Each missing icon or
// effect is a warning.
bool art_check_looks(const char *content_folder, const char *pack_folder, const Catalog *catalog,
                     Error *err);

#endif
