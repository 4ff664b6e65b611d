// The belt: four keys of things to use, kept with the character. A slot names a key and not a
// stack, so it outlasts splitting, merging and running out.
#ifndef RULES_ITEMS_BELT_H
#define RULES_ITEMS_BELT_H

#include "proto/field.h"
#include "rules/stored.h"

typedef struct Belt {
    char keys[PROTO_BELT_SLOTS][KEY_SIZE]; // empty where a slot is
} Belt;

ProtoKeys belt_listing(const Belt *belt); // up to the last slot that is filled

void belt_write(const Belt *belt, JsonWriter *json);
bool belt_read(Belt *belt, JsonValue state, Error *err);

#endif
