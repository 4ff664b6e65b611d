// Writes compact JSON straight onto the end of a Buffer.
//
// Every call takes a `key`: the member's name inside an object, NULL inside an array or at the
// top. Commas are placed for you.
#ifndef BASE_JSON_WRITER_H
#define BASE_JSON_WRITER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

// Start with `JsonWriter json = {.out = &buffer};`. There is nothing to free.
typedef struct JsonWriter {
    Buffer *out;
    bool after_value; // the next value needs a comma
} JsonWriter;

void json_begin_object(JsonWriter *json, const char *key);
void json_end_object(JsonWriter *json);
void json_begin_array(JsonWriter *json, const char *key);
void json_end_array(JsonWriter *json);

void json_put_int(JsonWriter *json, const char *key, int64_t value);
void json_put_bool(JsonWriter *json, const char *key, bool value);

// Writes digits that read back as the same value. Infinity and NaN become null.
void json_put_number(JsonWriter *json, const char *key, double value);

// Bytes that are not valid UTF-8 become U+FFFD, so the output is always valid JSON.
void json_put_string(JsonWriter *json, const char *key, const char *text);

// Copies text that is already JSON.
void json_put_raw(JsonWriter *json, const char *key, const void *text, size_t size);

#endif
