#include "base/json_reader.h"

#define JSMN_HEADER // its code is in json_parser.c
#include "base/json_document.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

enum {
    NUMBER_SIZE = 64,
    INT_DIGITS_MAX = 18, // any number of this many fits int64_t
    PATH_KEY_MAX = 40,
    PATH_DEPTH_MAX = 8,
};

static const jsmntok_t *token_of(JsonValue value)
{
    return &value.document->tokens[value.index];
}

static const char *start_of(JsonValue value)
{
    return value.document->text + token_of(value)->start;
}

static const char *end_of(JsonValue value)
{
    return value.document->text + token_of(value)->end;
}

// An element's array, a member's key or a key's object. The root has none.
static JsonValue parent_of(JsonValue value)
{
    if (!json_exists(value) || token_of(value)->parent < 0)
        return (JsonValue){0};
    return (JsonValue){value.document, token_of(value)->parent};
}

static JsonValue container_of(JsonValue value)
{
    JsonValue key = json_key(value);
    return parent_of(json_exists(key) ? key : value);
}

JsonValue json_root(const JsonDocument *document)
{
    return (JsonValue){document, 0};
}

bool json_exists(JsonValue value)
{
    return value.document != NULL;
}

JsonType json_type(JsonValue value)
{
    if (!json_exists(value))
        return JSON_TYPE_ABSENT;
    if (token_of(value)->type == JSMN_STRING)
        return JSON_TYPE_STRING;
    switch (*start_of(value)) {
    case '{':
        return JSON_TYPE_OBJECT;
    case '[':
        return JSON_TYPE_ARRAY;
    case 'n':
        return JSON_TYPE_NULL;
    case 't':
    case 'f':
        return JSON_TYPE_BOOL;
    default:
        return JSON_TYPE_NUMBER;
    }
}

size_t json_count(JsonValue container)
{
    JsonType type = json_type(container);
    bool holds = type == JSON_TYPE_ARRAY || type == JSON_TYPE_OBJECT;
    return holds ? (size_t)token_of(container)->size : 0;
}

// The child of `container` that begins at token `index`, if that is still inside it.
static JsonValue child_at(JsonValue container, int index)
{
    if (index >= container.document->after[container.index])
        return (JsonValue){0};
    return (JsonValue){container.document, index + (token_of(container)->type == JSMN_OBJECT)};
}

JsonValue json_first(JsonValue container)
{
    return json_exists(container) ? child_at(container, container.index + 1) : container;
}

JsonValue json_next(JsonValue value)
{
    JsonValue container = container_of(value);
    return json_exists(container) ? child_at(container, value.document->after[value.index])
                                  : container;
}

JsonValue json_key(JsonValue member)
{
    JsonValue parent = parent_of(member);
    return json_type(parent) == JSON_TYPE_STRING ? parent : (JsonValue){0};
}

static bool spells(const char *at, const char *end, const char *text)
{
    while (at < end && *at == *text && *at != '\\') {
        at++;
        text++;
    }
    if (at < end && *at != '\\')
        return false;
    while (at < end) {
        char character[TEXT_MAX_CHARACTER_SIZE];
        size_t length = json_read_character(&at, end, character);
        if (strncmp(text, character, length) != 0)
            return false;
        text += length;
    }
    return *text == '\0';
}

bool json_string_equals(JsonValue value, const char *text)
{
    return json_type(value) == JSON_TYPE_STRING && spells(start_of(value), end_of(value), text);
}

JsonValue json_member(JsonValue object, const char *key)
{
    if (json_type(object) != JSON_TYPE_OBJECT)
        return (JsonValue){0};
    const JsonDocument *document = object.document;
    int end = document->after[object.index];
    for (int index = object.index + 1; index < end; index = document->after[index + 1]) {
        JsonValue name = {document, index};
        bool may_match = *start_of(name) == *key || *start_of(name) == '\\' || *key == '\0';
        if (may_match && spells(start_of(name), end_of(name), key))
            return (JsonValue){document, index + 1};
    }
    return (JsonValue){0};
}

bool json_has(JsonValue object, const char *key)
{
    return json_exists(json_member(object, key));
}

// Works on a document that is still being checked, so it counts tokens and follows no `after`.
static int position_in_array(JsonValue element)
{
    int array = token_of(element)->parent;
    int position = 0;
    for (int index = array + 1; index < element.index; index++)
        position += element.document->tokens[index].parent == array;
    return position;
}

static void append_path(Buffer *out, JsonValue value)
{
    JsonValue steps[PATH_DEPTH_MAX];
    int count = 0;
    for (; count < PATH_DEPTH_MAX && json_exists(parent_of(value)); value = container_of(value))
        steps[count++] = value;
    while (count-- > 0) {
        JsonValue key = json_key(steps[count]);
        if (json_exists(key)) {
            int length = token_of(key)->end - token_of(key)->start;
            buffer_printf(out, "%s%.*s", out->size ? "." : "",
                          length < PATH_KEY_MAX ? length : PATH_KEY_MAX, start_of(key));
        } else {
            buffer_printf(out, "[%d]", position_in_array(steps[count]));
        }
    }
}

static bool fail_with_path(JsonValue value, const char *key, const char *problem, Error *err)
{
    Buffer path = {0};
    append_path(&path, value);
    if (key)
        buffer_printf(&path, "%s%s", path.size ? "." : "", key);
    if (path.size == 0)
        buffer_printf(&path, "the document");
    error_write(err, "%s: %s", buffer_text(&path), problem);
    buffer_free(&path);
    return false;
}

bool json_fail(JsonValue value, Error *err, const char *format, ...)
{
    char problem[sizeof err->text];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(problem, sizeof problem, format, arguments);
    va_end(arguments);
    return fail_with_path(value, NULL, problem, err);
}

// Absent, with `err` filled, if there is no such value.
static JsonValue find(JsonValue from, const char *key, Error *err)
{
    JsonValue value = key ? json_member(from, key) : from;
    if (json_exists(value))
        return value;
    if (json_exists(from) && json_type(from) != JSON_TYPE_OBJECT)
        json_fail(from, err, "must be an object");
    else
        fail_with_path(from, key, "is missing", err);
    return value;
}

bool json_require(JsonValue object, const char *key, Error *err)
{
    return json_exists(find(object, key, err));
}

static JsonValue find_typed(JsonValue from, const char *key, JsonType type, Error *err)
{
    static const char *const descriptions[] = {
        [JSON_TYPE_BOOL] = "true or false", [JSON_TYPE_NUMBER] = "a number",
        [JSON_TYPE_STRING] = "a string",    [JSON_TYPE_ARRAY] = "an array",
        [JSON_TYPE_OBJECT] = "an object",
    };
    JsonValue value = find(from, key, err);
    if (!json_exists(value) || json_type(value) == type)
        return value;
    json_fail(value, err, "must be %s", descriptions[type]);
    return (JsonValue){0};
}

static bool parse_int(const char *at, const char *end, int64_t *out)
{
    bool negative = *at == '-';
    at += negative;
    if (end - at > INT_DIGITS_MAX)
        return false;
    int64_t magnitude = 0;
    for (; at < end; at++) {
        if (*at < '0' || *at > '9')
            return false;
        magnitude = magnitude * 10 + (*at - '0');
    }
    *out = negative ? -magnitude : magnitude;
    return true;
}

bool json_get_int(JsonValue from, const char *key, int64_t min, int64_t max, int64_t *out,
                  Error *err)
{
    JsonValue value = find(from, key, err);
    if (!json_exists(value))
        return false;
    int64_t number = 0;
    if (json_type(value) != JSON_TYPE_NUMBER ||
        !parse_int(start_of(value), end_of(value), &number) || number < min || number > max)
        return json_fail(value, err, "must be a whole number from %" PRId64 " to %" PRId64, min,
                         max);
    *out = number;
    return true;
}

bool json_get_int32(JsonValue from, const char *key, int32_t min, int32_t max, int32_t *out,
                    Error *err)
{
    int64_t number = 0;
    if (!json_get_int(from, key, min, max, &number, err))
        return false;
    *out = (int32_t)number;
    return true;
}

bool json_get_number(JsonValue from, const char *key, double *out, Error *err)
{
    JsonValue value = find_typed(from, key, JSON_TYPE_NUMBER, err);
    if (!json_exists(value))
        return false;
    char digits[NUMBER_SIZE] = {0};
    size_t length = (size_t)(end_of(value) - start_of(value));
    if (length >= sizeof digits)
        return json_fail(value, err, "has too many digits");
    memcpy(digits, start_of(value), length);
    double number = strtod(digits, NULL);
    if (!isfinite(number))
        return json_fail(value, err, "is too large");
    *out = number;
    return true;
}

bool json_get_bool(JsonValue from, const char *key, bool *out, Error *err)
{
    JsonValue value = find_typed(from, key, JSON_TYPE_BOOL, err);
    if (json_exists(value))
        *out = *start_of(value) == 't';
    return json_exists(value);
}

// Returns the string's length in bytes. `out` may be NULL.
static size_t unescape(JsonValue value, char *out)
{
    size_t size = 0;
    const char *end = end_of(value);
    for (const char *at = start_of(value); at < end;) {
        char character[TEXT_MAX_CHARACTER_SIZE];
        size += json_read_character(&at, end, out ? out + size : character);
    }
    return size;
}

bool json_get_string(JsonValue from, const char *key, char *out, size_t capacity, Error *err)
{
    JsonValue value = find_typed(from, key, JSON_TYPE_STRING, err);
    if (!json_exists(value))
        return false;
    if (unescape(value, NULL) >= capacity)
        return json_fail(value, err, "must be at most %zu bytes long", capacity - 1);
    out[unescape(value, out)] = '\0';
    return true;
}

bool json_get_choice(JsonValue from, const char *key, const char *const *names, int count, int *out,
                     Error *err)
{
    JsonValue value = find(from, key, err);
    if (!json_exists(value))
        return false;
    for (int i = 0; i < count; i++) {
        if (json_string_equals(value, names[i])) {
            *out = i;
            return true;
        }
    }
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "", names[i]);
    json_fail(value, err, "must be one of %s", buffer_text(&list));
    buffer_free(&list);
    return false;
}

bool json_get_array(JsonValue from, const char *key, JsonValue *out, Error *err)
{
    JsonValue value = find_typed(from, key, JSON_TYPE_ARRAY, err);
    if (json_exists(value))
        *out = value;
    return json_exists(value);
}

bool json_get_object(JsonValue from, const char *key, JsonValue *out, Error *err)
{
    JsonValue value = find_typed(from, key, JSON_TYPE_OBJECT, err);
    if (json_exists(value))
        *out = value;
    return json_exists(value);
}
