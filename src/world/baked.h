// A whole baked world, verified and held in memory still compressed. It never changes, so threads
// may share it, and after opening it does no I/O. Not in the browser.
#ifndef WORLD_BAKED_H
#define WORLD_BAKED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "world/manifest.h"
#include "world/map.h"

typedef struct BakedWorld BakedWorld;

// Checks every checksum; the error names the file or region that is damaged.
BakedWorld *baked_world_open(const char *folder, Error *err);
void baked_world_destroy(BakedWorld *world); // accepts NULL

// Builds a world from the blobs of all its regions, row by row. Copies the manifest and gives
// the copy its hash.
BakedWorld *baked_world_assemble(const WorldManifest *manifest, const Buffer *blobs);

// Whether the folder has a world.json, sound or not.
bool baked_world_exists(const char *folder);

// Succeeds if the folder is absent, is empty, or holds a world, even a damaged one.
bool baked_world_may_save(const char *folder, Error *err);

// The region file is named by the world's hash and world.json is renamed into place last, so at
// every moment the folder holds the previous world or the new one, whole.
bool baked_world_save(const BakedWorld *world, const char *folder, Error *err);

const WorldManifest *baked_world_manifest(const BakedWorld *world);

// The text of world.json and a region's blob, to serve as they are. They live as long as the
// world. The blob is NULL for a region outside it.
const char *baked_world_manifest_text(const BakedWorld *world, size_t *size);
const uint8_t *baked_world_blob(const BakedWorld *world, RegionId id, size_t *size);

// Decodes a fresh copy, which the caller owns.
Region *baked_world_region(const BakedWorld *world, RegionId id, Error *err);

// Adds the regions that touch the box, lie in the world and are not yet in the map.
bool baked_world_load(const BakedWorld *world, TileBox box, WorldMap *map, Error *err);

#endif
