// A WorldMap is the set of regions that its owner has loaded. It does no I/O, and where a region
// is absent nothing can stand, step or see. Any number of threads may read one that is not
// being changed.
#ifndef WORLD_MAP_H
#define WORLD_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/place.h"
#include "world/region.h"

typedef struct WorldMap WorldMap;

WorldMap *world_map_create(void);
void world_map_destroy(WorldMap *map); // accepts NULL

// Takes the region, replacing any with its id, and applies the patches already known for it.
void world_map_add(WorldMap *map, Region *region);
void world_map_drop(WorldMap *map, RegionId id); // its patches are kept

// NULL if absent. A region stays where it is until it is dropped or replaced, and its statics until
// its revision changes.
const Region *world_map_find(const WorldMap *map, RegionId id);
const Region *world_map_region_at(const WorldMap *map, int32_t x, int32_t y);

// For listing. Adding or dropping a region changes the order.
size_t world_map_count(const WorldMap *map);
const Region *world_map_nth(const WorldMap *map, size_t index);

// Absent tiles read as unguarded water at height 0.
Terrain world_terrain(const WorldMap *map, int32_t x, int32_t y);
int world_tile_height(const WorldMap *map, int32_t x, int32_t y);
bool world_is_guarded(const WorldMap *map, Place place);
bool world_is_lawless(const WorldMap *map, Place place);

// The statics whose north-west tile is the place, broken ones too; they lie side by side.
const Static *world_statics_at(const WorldMap *map, Place place, size_t *count);
const Static *world_find_static(const WorldMap *map, Place place, const char *key);

// The building that the place is inside, or NULL.
const Building *world_building_at(const WorldMap *map, Place place);

// Whether there is walkable ground or a floor, and no static in the way. Bodies do not count.
bool world_can_stand(const WorldMap *map, Place place);

// Where feet rest, in texels: on the floor if there is one, else on the ground.
int world_stand_height(const WorldMap *map, Place place);

// A caller's own test of a tile, such as "a body stands here".
typedef bool (*PlaceTest)(void *context, Place place);

// Finds the closest tile on the same level, at most `radius` away, that can be stood on and that
// `avoid` (optional) does not object to. `around` itself is tried first.
bool world_nearest_free(const WorldMap *map, Place around, int radius, PlaceTest avoid,
                        void *context, Place *found);

#endif
