// The places that can be walked to from a town, to which its quests send people.
#ifndef WORLD_OUTINGS_H
#define WORLD_OUTINGS_H

#include "base/array.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/place.h"

enum {
    OUTING_NAME_SIZE = 64,
    OUTINGS_PER_TOWN_MAX = 64,
};

typedef struct Outing {
    int32_t town;        // its index
    char kind[KEY_SIZE]; // a landmark's; empty for a plain spot in the wild
    char name[OUTING_NAME_SIZE];
    Place place;
    int32_t tiles;  // of walking from the square
    int32_t danger; // the most, there or on the way
} Outing;

typedef ARRAY(Outing) Outings; // in the order of their towns

const Outing *outings_of(const Outings *outings, int32_t town, size_t *count);

// A town's member "outings", which may be absent: a list of [kind, name, x, y, tiles, danger].
bool outings_parse(Outings *outings, int32_t town, JsonValue from, int32_t world_size, Error *err);
void outings_write(const Outings *outings, int32_t town, JsonWriter *json);

#endif
