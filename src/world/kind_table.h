// The kinds of static that a world names once, in world.json, so that its regions can give each by
// its number. A region may also spell out kinds of its own.
#ifndef WORLD_KIND_TABLE_H
#define WORLD_KIND_TABLE_H

#include "base/array.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "world/statics.h"

enum {
    KIND_TABLE_MAX = 16384
};

typedef ARRAY(StaticKind) KindTable; // sorted by key

// The index of a kind that is the same in every field, or -1. Accepts NULL.
int32_t kind_table_find(const KindTable *table, const StaticKind *kind);

// The member "kinds" of world.json.
bool kind_table_parse(KindTable *table, JsonValue root, Error *err);
void kind_table_write(const KindTable *table, JsonWriter *json);

#endif
