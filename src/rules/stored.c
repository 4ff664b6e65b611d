#include "rules/stored.h"

#include <string.h>

JsonWriter stored_begin(Buffer *out)
{
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_int(&json, "format", STORED_FORMAT);
    return json;
}

char *stored_end(JsonWriter *json)
{
    json_end_object(json);
    char *text = (char *)json->out->bytes;
    *json->out = (Buffer){0};
    return text;
}

void stored_put_int(JsonWriter *json, const char *key, int64_t value)
{
    if (value)
        json_put_int(json, key, value);
}

void stored_put_key(JsonWriter *json, const char *key, const char *text)
{
    if (*text)
        json_put_string(json, key, text);
}

void stored_put_place(JsonWriter *json, Place place)
{
    stored_put_int(json, "x", place.x);
    stored_put_int(json, "y", place.y);
    stored_put_int(json, "level", place.level);
}

JsonDocument *stored_parse(const char *text, Error *err)
{
    JsonDocument *document = json_parse(text, strlen(text), (JsonLimits){0}, err);
    int32_t format = 0;
    if (document && json_get_int32(json_root(document), "format", 1, STORED_FORMAT, &format, err))
        return document;
    json_document_destroy(document);
    return NULL;
}

bool stored_get_int32(JsonValue from, const char *key, int32_t *out, Error *err)
{
    return !json_has(from, key) || json_get_int32(from, key, INT32_MIN, INT32_MAX, out, err);
}

bool stored_get_time(JsonValue from, const char *key, int64_t *out, Error *err)
{
    return !json_has(from, key) || json_get_int(from, key, 0, JSON_INT_MAX, out, err);
}

bool stored_get_id(JsonValue from, const char *key, Id *out, Error *err)
{
    int64_t id = (int64_t)*out;
    bool read = stored_get_time(from, key, &id, err);
    *out = (Id)id;
    return read;
}

bool stored_get_key(JsonValue from, const char *key, char out[KEY_SIZE], Error *err)
{
    return !json_has(from, key) || json_get_string(from, key, out, KEY_SIZE, err);
}

bool stored_get_place(JsonValue from, Place *out, Error *err)
{
    return stored_get_int32(from, "x", &out->x, err) && stored_get_int32(from, "y", &out->y, err) &&
           stored_get_int32(from, "level", &out->level, err);
}

bool stored_get_direction(JsonValue from, const char *key, Direction *out, Error *err)
{
    char name[KEY_SIZE] = "";
    if (!stored_get_key(from, key, name, err))
        return false;
    return !*name || direction_parse(name, out) || error_set(err, "%s is not a direction", key);
}
