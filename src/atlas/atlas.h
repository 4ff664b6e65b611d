// The world generator. The same description and content give the same world, on any number of
// threads.
#ifndef ATLAS_ATLAS_H
#define ATLAS_ATLAS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "world/baked.h"

enum {
    ATLAS_DEFAULT_SEED = 1,
    ATLAS_DEFAULT_SIZE = 4096,
    ATLAS_MIN_SIZE = 256, // a flat world may be as small as WORLD_MIN_SIZE
};

typedef struct AtlasDesc {
    uint64_t seed;
    int32_t size;               // tiles a side; 0 selects ATLAS_DEFAULT_SIZE
    bool flat;                  // an empty meadow that starts at its centre
    bool show_progress;         // on stderr
    const char *content_folder; // a flat world needs none
    const char *scenes;  // optional: a meadow with the scenes of this script of content/dressing
    size_t *unreachable; // optional: the world is walked, and this counts what could not be reached
} AtlasDesc;

// Whether the size and seed are possible. The calls below begin with this.
bool atlas_check(const AtlasDesc *desc, Error *err);

// Makes the world in memory.
BakedWorld *atlas_generate(const AtlasDesc *desc, Error *err);

// Makes the world and saves it. The folder must be absent, empty or an earlier world.
BakedWorld *atlas_bake(const AtlasDesc *desc, const char *folder, Error *err);

// Opens the world in the folder, or bakes one there if the folder is absent or empty.
BakedWorld *atlas_open_or_bake(const AtlasDesc *desc, const char *folder, Error *err);

#endif
