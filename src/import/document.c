#include "import/document.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/text.h"

Document document_parse(const void *bytes, size_t size, Error *err)
{
    Document doc = {.err = err};
    size_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t problem;
    if (size > mark)
        doc.root =
            json_loadb((const char *)bytes + mark, size - mark, JSON_REJECT_DUPLICATES, &problem);
    if (size <= mark)
        document_fail(&doc, "it is empty");
    else if (!doc.root)
        document_fail(&doc, "bad JSON on line %d: %s", problem.line, problem.text);
    else if (!json_is_object(doc.root))
        document_fail(&doc, "it is not a JSON object");
    return doc;
}

void document_free(Document *doc)
{
    json_decref(doc->root);
    doc->root = NULL;
}

void document_write_failure(Document *doc, const char *format, ...)
{
    if (doc->failed)
        return;
    doc->failed = true;
    va_list args;
    va_start(args, format);
    if (doc->err)
        text_format_list(doc->err->text, sizeof doc->err->text, format, args);
    va_end(args);
}

static json_t *member(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

bool document_has(const json_t *object, const char *key)
{
    return member(object, key) != NULL;
}

void document_require(Document *doc, json_t *object, const char *keys)
{
    while (*keys) {
        char key[64];
        int size = (int)strcspn(keys, " ");
        TEXT_FORMAT(key, "%.*s", size, keys);
        if (!member(object, key))
            document_fail(doc, "\"%s\" is missing", key);
        keys += size + (keys[size] == ' ');
    }
}

static bool is_listed(const char *keys, const char *key)
{
    while (*keys) {
        size_t size = strcspn(keys, " ");
        if (size == strlen(key) && memcmp(keys, key, size) == 0)
            return true;
        keys += size + (keys[size] == ' ');
    }
    return false;
}

void document_allow_only(Document *doc, json_t *object, const char *keys)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        if (!is_listed(keys, json_object_iter_key(at)))
            document_fail(doc, "\"%.60s\" is not a known field", json_object_iter_key(at));
}

static json_t *of_type(Document *doc, json_t *value, json_type type, const char *key,
                       const char *kind)
{
    if (value && json_typeof(value) != type) {
        document_fail(doc, "\"%s\" must be %s", key, kind);
        return NULL;
    }
    return value;
}

json_t *document_object(Document *doc, json_t *object, const char *key)
{
    return of_type(doc, member(object, key), JSON_OBJECT, key, "an object");
}

json_t *document_array(Document *doc, json_t *object, const char *key, size_t max_size)
{
    json_t *array = of_type(doc, member(object, key), JSON_ARRAY, key, "a list");
    if (json_array_size(array) <= max_size)
        return array;
    document_fail(doc, "\"%s\" has %zu entries, and the limit is %zu", key, json_array_size(array),
                  max_size);
    return NULL;
}

const char *document_text(Document *doc, json_t *object, const char *key, const char *fallback)
{
    json_t *text = of_type(doc, member(object, key), JSON_STRING, key, "text");
    return text ? json_string_value(text) : fallback;
}

bool document_bool(Document *doc, json_t *object, const char *key)
{
    json_t *value = member(object, key);
    if (value && !json_is_boolean(value))
        document_fail(doc, "\"%s\" must be true or false", key);
    return json_is_true(value);
}

// Some exporters write whole numbers as 3.0.
static bool is_whole(const json_t *value, int64_t min, int64_t max)
{
    double number = json_number_value(value);
    return json_is_number(value) && number == floor(number) && number >= (double)min &&
           number <= (double)max;
}

int64_t document_int(Document *doc, json_t *object, const char *key, int64_t min, int64_t max,
                     int64_t fallback)
{
    json_t *value = member(object, key);
    if (is_whole(value, min, max))
        return (int64_t)json_number_value(value);
    if (value && max < min)
        document_fail(doc, "\"%s\" refers to a list that is empty", key);
    else if (value)
        document_fail(doc, "\"%s\" must be a whole number from %lld to %lld", key, (long long)min,
                      (long long)max);
    return fallback;
}

double document_number(Document *doc, json_t *object, const char *key, double min, double max,
                       double fallback)
{
    json_t *value = member(object, key);
    double number = json_number_value(value);
    if (json_is_number(value) && number >= min && number <= max)
        return number;
    if (value)
        document_fail(doc, "\"%s\" must be a number from %g to %g", key, min, max);
    return fallback;
}

int document_choice(Document *doc, json_t *object, const char *key, const char *const *names,
                    int count, int fallback)
{
    const char *text = document_text(doc, object, key, NULL);
    if (!text)
        return fallback;
    for (int i = 0; i < count; i++)
        if (text_equal(text, names[i]))
            return i;
    Buffer known = {0};
    for (int i = 0; i < count; i++)
        buffer_printf(&known, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    document_fail(doc, "\"%s\" must be %s, not \"%.60s\"", key, buffer_text(&known), text);
    buffer_free(&known);
    return fallback;
}

bool document_floats(Document *doc, json_t *object, const char *key, float *out, size_t count)
{
    json_t *array = member(object, key);
    if (!array)
        return false;
    bool ok = json_is_array(array) && json_array_size(array) == count;
    for (size_t i = 0; ok && i < count; i++) {
        json_t *value = json_array_get(array, i);
        ok = json_is_number(value) && fabs(json_number_value(value)) <= FLT_MAX;
        out[i] = ok ? (float)json_number_value(value) : 0;
    }
    return ok || document_fail(doc, "\"%s\" must be a list of %zu numbers", key, count);
}

json_t *document_object_at(Document *doc, json_t *array, size_t index, const char *what)
{
    json_t *value = json_array_get(array, index);
    if (json_is_object(value))
        return value;
    document_fail(doc, "entry %zu of \"%s\" is %s", index, what,
                  value ? "not an object" : "missing");
    return NULL;
}

const char *document_text_at(Document *doc, json_t *array, size_t index, const char *what)
{
    const char *text = json_string_value(json_array_get(array, index));
    if (!text)
        document_fail(doc, "entry %zu of \"%s\" must be text", index, what);
    return text ? text : "";
}

int64_t document_int_at(Document *doc, json_t *array, size_t index, int64_t min, int64_t max,
                        const char *what)
{
    json_t *value = json_array_get(array, index);
    if (is_whole(value, min, max))
        return (int64_t)json_number_value(value);
    document_fail(doc, "entry %zu of \"%s\" must be a whole number from %lld to %lld", index, what,
                  (long long)min, (long long)max);
    return min;
}

static int append(const char *text, size_t size, void *out)
{
    buffer_append(out, text, size);
    return 0;
}

void document_dump(json_t *value, size_t flags, Buffer *out)
{
    ASSERT(value && json_dump_callback(value, append, out, flags) == 0);
    json_decref(value);
}
