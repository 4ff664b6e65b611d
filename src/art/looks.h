// Whether the art can show all that the catalog defines.
#ifndef ART_LOOKS_H
#define ART_LOOKS_H

#include "base/error.h"
#include "catalog/catalog.h"

// Brings the figures and the items' sprites in `pack_folder` up to date, then fails on the first
// item, species, people, emote, material or dye that they cannot show.
bool art_check_looks(const char *content_folder, const char *pack_folder, const Catalog *catalog,
                     Error *err);

#endif
