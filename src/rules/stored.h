// The JSON that the rules keep in the store: one object with a format number, in which a member
// that is zero or empty is left out.
#ifndef RULES_STORED_H
#define RULES_STORED_H

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/place.h"

enum {
    STORED_FORMAT = 1
};

JsonWriter stored_begin(Buffer *out);
char *stored_end(JsonWriter *json); // hands the buffer's memory to the caller

void stored_put_int(JsonWriter *json, const char *key, int64_t value);
void stored_put_key(JsonWriter *json, const char *key, const char *text);
void stored_put_place(JsonWriter *json, Place place); // as x, y and level

// NULL if the text is not such an object, or has a newer format.
JsonDocument *stored_parse(const char *text, Error *err);

// An absent member leaves `out` alone.
bool stored_get_int32(JsonValue from, const char *key, int32_t *out, Error *err);
bool stored_get_time(JsonValue from, const char *key, int64_t *out, Error *err);
bool stored_get_id(JsonValue from, const char *key, Id *out, Error *err);
bool stored_get_key(JsonValue from, const char *key, char out[KEY_SIZE], Error *err);
bool stored_get_place(JsonValue from, Place *out, Error *err);
bool stored_get_direction(JsonValue from, const char *key, Direction *out, Error *err);

#endif
