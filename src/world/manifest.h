// world.json: what a baked world is, apart from its regions.
#ifndef WORLD_MANIFEST_H
#define WORLD_MANIFEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/array.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/place.h"
#include "world/kind_table.h"
#include "world/overview.h"
#include "world/provinces.h"
#include "world/region.h"
#include "world/road_map.h"
#include "world/townships.h"

enum {
    WORLD_FORMAT = 1,
    WORLD_MIN_SIZE = 64,
    WORLD_NAME_SIZE = 64,
    WORLD_HASH_SIZE = HASH_TEXT_SIZE,
    WORLD_MANIFEST_MAX_SIZE = 4 << 20,
};

// The largest whole number that every JSON reader keeps exactly.
#define WORLD_MAX_SEED ((UINT64_C(1) << 53) - 1)

// A named spot, such as a village or a pond.
typedef struct Landmark {
    char name[WORLD_NAME_SIZE];
    char kind[KEY_SIZE];
    int32_t x, y;
} Landmark;

// A settlement's building, or a plot that it leaves free for players.
typedef struct Lot {
    size_t place;        // the settlement's index among the places
    char kind[KEY_SIZE]; // empty for a free plot
    TileBox box;
    Place door; // the tile outside it; a free plot has none
} Lot;

typedef ARRAY(Lot) Lots;

typedef struct WorldCounts {
    int32_t statics, settlements, buildings, plots, sites, dungeons;
} WorldCounts;

typedef struct WorldManifest {
    char name[WORLD_NAME_SIZE];
    char hash[WORLD_HASH_SIZE]; // of the regions and of all the other fields here
    uint64_t seed;
    int32_t size;    // tiles a side
    Place start;     // where new characters appear
    Climate climate; // where the overview gives none
    Overview overview;
    ProvinceMap provinces;
    ARRAY(Landmark) places;
    Lots lots; // in the order of their places
    RoadMap roads;
    Townships townships;
    KindTable kinds;
    WorldCounts counts;
} WorldManifest;

// Safe on any bytes. On success, release the manifest with world_manifest_free.
bool world_manifest_parse(WorldManifest *manifest, const char *text, size_t size, Error *err);
void world_manifest_write(const WorldManifest *manifest, Buffer *out);
void world_manifest_free(WorldManifest *manifest);

int32_t world_regions_per_side(const WorldManifest *manifest);
bool world_has_region(const WorldManifest *manifest, RegionId id);

#endif
