// Bakes the scripts under CONTENT/art and CONTENT/sounds into an art pack.
#ifndef ART_ART_H
#define ART_ART_H

#include <stdbool.h>
#include <stddef.h>

#include "base/array.h"
#include "base/error.h"
#include "base/place.h"
#include "raster/raster.h"

// A sprite or a blob, and where it came from.
typedef struct ArtEntry {
    char key[KEY_SIZE], group[KEY_SIZE], script[KEY_SIZE];
    bool is_sprite;
    RasterCrispness crispness; // summed over a sprite's frames
} ArtEntry;

typedef ARRAY(ArtEntry) ArtEntries;

typedef struct ArtBakeDesc {
    const char *content_folder;
    const char *pack_folder; // created if need be
    // Bakes only the scripts of this group, or the one with this name or sprite. The others keep
    // what they last gave. NULL for all.
    const char *only;
    bool quiet;          // no progress
    ArtEntries *entries; // optional: is given those that `only` selects
} ArtBakeDesc;

typedef struct ArtBakeReport {
    size_t scripts; // in the pack
    size_t baked;   // of those, the ones that had to be run
} ArtBakeReport;

// Brings the pack up to date, running only the scripts that changed or whose output is damaged.
// On failure the pack is as it was. Safe while other processes bake the same folder.
// `report` may be NULL.
bool art_bake(const ArtBakeDesc *desc, ArtBakeReport *report, Error *err);

#endif
