// A strict JSON reader for text that may be hostile.
//
// It takes RFC 8259's grammar and nothing else, and also refuses invalid UTF-8, unpaired
// surrogates, NUL in strings and duplicate keys. Errors name the field: "items[3].key: ...".
#ifndef BASE_JSON_READER_H
#define BASE_JSON_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// The largest whole number that every JSON reader holds exactly.
#define JSON_INT_MAX ((INT64_C(1) << 53) - 1)

typedef struct JsonDocument JsonDocument;

typedef struct JsonLimits {
    size_t max_size; // in bytes; 0 selects 64 MiB
    int max_depth;   // of objects and arrays; 0 selects 32
} JsonLimits;

typedef enum JsonType {
    JSON_TYPE_ABSENT,
    JSON_TYPE_NULL,
    JSON_TYPE_BOOL,
    JSON_TYPE_NUMBER,
    JSON_TYPE_STRING,
    JSON_TYPE_ARRAY,
    JSON_TYPE_OBJECT,
} JsonType;

// A position in a document, valid as long as the document. A zeroed one is absent.
typedef struct JsonValue {
    const JsonDocument *document;
    int index;
} JsonValue;

// Borrows `text`, which must outlive the document. Skips a byte order mark. NULL on failure.
JsonDocument *json_parse(const void *text, size_t size, JsonLimits limits, Error *err);
void json_document_destroy(JsonDocument *document); // accepts NULL
JsonValue json_root(const JsonDocument *document);

JsonType json_type(JsonValue value);
bool json_exists(JsonValue value);

// Absent if `object` is no object or lacks the key.
JsonValue json_member(JsonValue object, const char *key);
bool json_has(JsonValue object, const char *key);
bool json_require(JsonValue object, const char *key, Error *err); // as json_has, but says so

// An array's elements, or an object's values:
//   for (JsonValue each = json_first(list); json_exists(each); each = json_next(each))
size_t json_count(JsonValue container);
JsonValue json_first(JsonValue container);
JsonValue json_next(JsonValue value);
JsonValue json_key(JsonValue member); // the name of an object's value, as a string value

bool json_string_equals(JsonValue value, const char *text);

// Each getter reads the member `key` of `from`, or `from` itself when `key` is NULL. It fails,
// leaving `out` alone, if the value is missing, of another type or out of range.
// An integer is plain digits: 1.0 and 1e3 are refused.
bool json_get_int(JsonValue from, const char *key, int64_t min, int64_t max, int64_t *out,
                  Error *err);
bool json_get_int32(JsonValue from, const char *key, int32_t min, int32_t max, int32_t *out,
                    Error *err);
bool json_get_number(JsonValue from, const char *key, double *out, Error *err);
bool json_get_bool(JsonValue from, const char *key, bool *out, Error *err);
// `capacity` counts the NUL. Longer text is refused, never cut.
bool json_get_string(JsonValue from, const char *key, char *out, size_t capacity, Error *err);
// The index of the string among `count` names.
bool json_get_choice(JsonValue from, const char *key, const char *const *names, int count, int *out,
                     Error *err);
bool json_get_array(JsonValue from, const char *key, JsonValue *out, Error *err);
bool json_get_object(JsonValue from, const char *key, JsonValue *out, Error *err);

// Fills `err` with the path of `value`, then the message, for your own checks. Returns false.
bool json_fail(JsonValue value, Error *err, const char *format, ...) PRINTF_LIKE(3);

#endif
