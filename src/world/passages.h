// Finding the passages of a map.
#ifndef WORLD_PASSAGES_H
#define WORLD_PASSAGES_H

#include "world/map.h"

enum {
    PASSAGE_REACH = 2 // tiles from which one can be taken
};

typedef ARRAY(const Passage *) Passages;

// Those that begin on the place's level within `radius` tiles of it, in the order of their regions
// and then as they were baked. The caller frees the list; the passages are the map's.
Passages passages_near(const WorldMap *map, Place place, int32_t radius);

// The first passage that a static stands for, being on or beside the tile where it begins, or NULL.
const Passage *passage_marked_by(const WorldMap *map, const Static *fixture);

// Whether a body at `from` is near enough, with no wall between.
bool passage_is_in_reach(const WorldMap *map, const Passage *passage, Place from);

const char *passage_kind_key(PassageKind kind); // "mouth", "ladder", "ferry" or "gate"

#endif
