// A baked world never changes; what players do to its statics is laid over it as patches.
#ifndef WORLD_PATCH_H
#define WORLD_PATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/place.h"
#include "world/map.h"

// The most that a map remembers for regions it does not hold, whose statics it cannot check.
enum {
    WORLD_MAX_WAITING_PATCHES = 65536,
    REGION_MAX_WAITING_PATCHES = 4096,
    REGION_MAX_PLACED = 1024, // in any region
};

// The whole state of one static, so applying it twice is the same as once.
typedef struct StaticPatch {
    Place place;
    char key[KEY_SIZE];
    uint16_t damage;
    bool broken;

    // Adds a static of one tile, which a later patch without this takes away. None is stored.
    bool placed;
    uint16_t traits, hits; // as in StaticKind
    uint8_t variant;
} StaticPatch;

// Steps, sight and paths follow at once. No damage and not broken restores the static. If the
// region is absent the patch waits for it. False if there is no such static, or too many wait.
// One that works the ground names no static: see world/earth/earth.h.
bool world_apply_patch(WorldMap *map, const StaticPatch *patch);

// The patches on statics of one region, oldest first; valid until the map next changes.
const StaticPatch *world_patches(const WorldMap *map, RegionId id, size_t *count);

void world_clear_patches(WorldMap *map, RegionId id);
void world_clear_all_patches(WorldMap *map);
void world_clear_far_patches(WorldMap *map, Place centre, int32_t radius); // of regions beyond it

void static_patch_pack(const StaticPatch *patch, Buffer *out);

// All the patches of a region. Unpacking reads to the end, and replaces those that the map has.
void static_patches_pack(const WorldMap *map, RegionId id, Buffer *out);
void static_patches_unpack(Reader *in, WorldMap *map, RegionId id);

#endif
