// Reads a JSON file that came from outside. The first mistake is kept and sets `failed`, and every
// getter gives a harmless value whatever it finds: read a whole record, then check once. Getters
// take a NULL object, and treat null as absent.
#ifndef IMPORT_DOCUMENT_H
#define IMPORT_DOCUMENT_H

#include <stdint.h>

#include <jansson.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct Document {
    json_t *root; // an object
    Error *err;
    bool failed;
} Document;

// Passes over a byte-order mark. Free it with document_free, even if it failed.
Document document_parse(const void *bytes, size_t size, Error *err);
void document_free(Document *doc);

void document_write_failure(Document *doc, const char *format, ...) PRINTF_LIKE(2);
#define document_fail(...) (document_write_failure(__VA_ARGS__), error_false())

// `keys` are parted by spaces.
void document_require(Document *doc, json_t *object, const char *keys);
void document_allow_only(Document *doc, json_t *object, const char *keys);

bool document_has(const json_t *object, const char *key);
json_t *document_object(Document *doc, json_t *object, const char *key);
json_t *document_array(Document *doc, json_t *object, const char *key, size_t max_size);
const char *document_text(Document *doc, json_t *object, const char *key, const char *fallback);
bool document_bool(Document *doc, json_t *object, const char *key);
int64_t document_int(Document *doc, json_t *object, const char *key, int64_t min, int64_t max,
                     int64_t fallback);
double document_number(Document *doc, json_t *object, const char *key, double min, double max,
                       double fallback);

// The place of the text among `names`.
int document_choice(Document *doc, json_t *object, const char *key, const char *const *names,
                    int count, int fallback);

// Exactly `count` numbers. False, leaving `out` alone, if the key is absent.
bool document_floats(Document *doc, json_t *object, const char *key, float *out, size_t count);

// Elements of an array; `what` names it in errors.
json_t *document_object_at(Document *doc, json_t *array, size_t index, const char *what);
const char *document_text_at(Document *doc, json_t *array, size_t index, const char *what);
int64_t document_int_at(Document *doc, json_t *array, size_t index, int64_t min, int64_t max,
                        const char *what);

// Appends the value as text, and gives up the caller's reference to it.
void document_dump(json_t *value, size_t flags, Buffer *out);

#endif
