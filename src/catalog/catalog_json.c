#include "catalog/catalog_json.h"

#include <string.h>

#include "base/hash.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "catalog/builder.h"
#include "catalog/fields.h"

static void write_record(JsonWriter *json, const char *name, const Schema *schema,
                         const void *record);

static void write_field(JsonWriter *json, const SchemaField *field, const void *record)
{
    const void *member = schema_const_member(field, record, 0);
    switch (field->type) {
    case SCHEMA_INT:
        json_put_int(json, field->name, schema_get_int(field, record));
        break;
    case SCHEMA_BOOL:
        json_put_bool(json, field->name, *(const bool *)member);
        break;
    case SCHEMA_KEY:
    case SCHEMA_NAME:
        json_put_string(json, field->name, member);
        break;
    case SCHEMA_CHOICE:
        json_put_string(json, field->name, field->choices[schema_get_int(field, record)]);
        break;
    case SCHEMA_GROUP:
        write_record(json, field->name, field->schema, member);
        break;
    case SCHEMA_LIST:
        json_begin_array(json, field->name);
        for (int32_t i = 0; i < schema_get_int(field, record); i++)
            write_record(json, NULL, field->schema, schema_const_member(field, record, i));
        json_end_array(json);
        break;
    }
}

static void write_record(JsonWriter *json, const char *name, const Schema *schema,
                         const void *record)
{
    json_begin_object(json, name);
    for (size_t i = 0; i < schema->field_count; i++) {
        const SchemaField *field = &schema->fields[i];
        if (!field->optional || !schema_is_default(field, record))
            write_field(json, field, record);
    }
    json_end_object(json);
}

void catalog_encode(const Catalog *catalog, Buffer *out)
{
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    json_put_int(&json, "format", CATALOG_FORMAT);
    write_record(&json, "ruleset", ruleset_schema(), &catalog->ruleset);
    for (Section section = SECTION_SKILLS; section < SECTION_COUNT; section++) {
        SectionView view = catalog_section(catalog, section);
        json_begin_array(&json, view.name);
        for (size_t i = 0; i < view.count; i++)
            write_record(&json, NULL, view.schema, section_record(view, i));
        json_end_array(&json);
    }
    json_end_object(&json);
}

uint64_t catalog_hash(const Catalog *catalog)
{
    Buffer document = {0};
    catalog_encode(catalog, &document);
    uint64_t hash = hash_bytes(document.bytes, document.size, 0);
    buffer_free(&document);
    return hash;
}

static bool read_record(JsonValue from, const char *name, const Schema *schema, void *record,
                        Error *err);

static bool read_text(JsonValue object, const SchemaField *field, void *record, Error *err)
{
    char text[PHRASES_SIZE]; // the longest of any definition
    Error cause;
    if (!json_get_string(object, field->name, text, sizeof text, err))
        return false;
    return schema_set_text(field, record, text, strlen(text), &cause) ||
           json_fail(json_member(object, field->name), err, "%s", cause.text);
}

static bool read_list(JsonValue object, const SchemaField *field, void *record, Error *err)
{
    JsonValue list;
    if (!json_get_array(object, field->name, &list, err))
        return false;
    if (json_count(list) > (size_t)field->max)
        return json_fail(list, err, "may have at most %d entries", field->max);
    int32_t count = 0;
    for (JsonValue each = json_first(list); json_exists(each); each = json_next(each)) {
        if (!read_record(each, NULL, field->schema, schema_member(field, record, count++), err))
            return false;
    }
    schema_set_int(field, record, count);
    return true;
}

static bool read_field(JsonValue object, const SchemaField *field, void *record, Error *err)
{
    void *member = schema_member(field, record, 0);
    int choice = 0;
    switch (field->type) {
    case SCHEMA_INT:
        return json_get_int32(object, field->name, field->min, field->max, member, err);
    case SCHEMA_BOOL:
        return json_get_bool(object, field->name, member, err);
    case SCHEMA_KEY:
    case SCHEMA_NAME:
        return read_text(object, field, record, err);
    case SCHEMA_GROUP:
        return read_record(object, field->name, field->schema, member, err);
    case SCHEMA_LIST:
        return read_list(object, field, record, err);
    case SCHEMA_CHOICE:
        break;
    }
    if (!json_get_choice(object, field->name, field->choices, field->max, &choice, err))
        return false;
    schema_set_int(field, record, choice);
    return true;
}

// Fills a zeroed record from the member `name` of `from`, or from `from` itself if that is NULL.
static bool read_record(JsonValue from, const char *name, const Schema *schema, void *record,
                        Error *err)
{
    JsonValue object;
    if (!json_get_object(from, name, &object, err))
        return false;
    for (size_t i = 0; i < schema->field_count; i++) {
        const SchemaField *field = &schema->fields[i];
        if (!field->optional || json_has(object, field->name)) {
            if (!read_field(object, field, record, err))
                return false;
        } else if (field->type == SCHEMA_INT) {
            schema_set_int(field, record, field->fallback);
        }
    }
    Error cause;
    return !schema->check || schema->check(record, &cause) ||
           json_fail(object, err, "%s", cause.text);
}

static bool read_section(JsonValue root, Section section, CatalogBuilder *builder, Error *err)
{
    SectionView view = catalog_section(&(Catalog){0}, section);
    JsonValue list;
    if (!json_get_array(root, view.name, &list, err))
        return false;
    bool ok = true;
    for (JsonValue each = json_first(list); ok && json_exists(each); each = json_next(each)) {
        void *record = memory_alloc(1, view.schema->size);
        ok = read_record(each, NULL, view.schema, record, err) &&
             (catalog_builder_add(builder, section, record, err) ||
              error_prefix(err, "%s", view.name));
        free(record);
    }
    return ok;
}

static bool read_document(JsonValue root, CatalogBuilder *builder, Error *err)
{
    int32_t format = 0;
    if (!json_get_int32(root, "format", 1, INT32_MAX, &format, err))
        return false;
    if (format != CATALOG_FORMAT)
        return error_set(err, "it has format %d, and this program reads format %d", format,
                         CATALOG_FORMAT);
    for (Section section = SECTION_SKILLS; section < SECTION_COUNT; section++) {
        if (!read_section(root, section, builder, err))
            return false;
    }
    return read_record(root, "ruleset", ruleset_schema(), &builder->ruleset, err);
}

Catalog *catalog_decode(const char *json, size_t size, Error *err)
{
    JsonDocument *document =
        json_parse(json, size, (JsonLimits){.max_size = CATALOG_MAX_JSON_BYTES}, err);
    CatalogBuilder builder = {0};
    Catalog *catalog = NULL;
    if (document && read_document(json_root(document), &builder, err))
        catalog = catalog_builder_finish(&builder, &(Culprit){0}, err);
    if (!catalog)
        error_write_prefix(err, "cannot read the catalog");
    catalog_builder_free(&builder);
    json_document_destroy(document);
    return catalog;
}
