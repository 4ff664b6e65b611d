#include "catalog/schema.h"

#include <string.h>

#include "base/place.h"
#include "base/text.h"

static size_t member_offset(const SchemaField *field, int32_t index)
{
    return field->offset + (field->type == SCHEMA_LIST ? (size_t)index * field->schema->size : 0);
}

void *schema_member(const SchemaField *field, void *record, int32_t index)
{
    return (char *)record + member_offset(field, index);
}

const void *schema_const_member(const SchemaField *field, const void *record, int32_t index)
{
    return (const char *)record + member_offset(field, index);
}

// Choices are copied in and out of enums as if they were numbers.
_Static_assert(sizeof(SchemaType) == sizeof(int32_t), "an enum must be as wide as an int32_t");

static size_t int_offset(const SchemaField *field)
{
    return field->type == SCHEMA_LIST ? field->count_offset : field->offset;
}

int32_t schema_get_int(const SchemaField *field, const void *record)
{
    int32_t value = 0;
    memcpy(&value, (const char *)record + int_offset(field), sizeof value);
    return value;
}

void schema_set_int(const SchemaField *field, void *record, int32_t value)
{
    memcpy((char *)record + int_offset(field), &value, sizeof value);
}

static bool is_key(const char *text, size_t size)
{
    return text[0] >= 'a' && text[0] <= 'z' &&
           strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_") == size;
}

static bool is_one_line(const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)text[i] < ' ' || text[i] == '\x7f')
            return false;
    }
    return text_is_utf8(text, size);
}

bool schema_set_text(const SchemaField *field, void *record, const char *text, size_t size,
                     Error *err)
{
    size_t capacity = field->type == SCHEMA_KEY ? KEY_SIZE : (size_t)field->max;
    if (size == 0 || size >= capacity)
        return error_set(err, "must be 1 to %zu bytes long", capacity - 1);
    if (!is_one_line(text, size))
        return error_set(err, "must be UTF-8 text without control characters");
    if (field->type == SCHEMA_KEY && !is_key(text, size))
        return error_set(err, "\"%s\" must be a small letter, then small letters, digits or _",
                         text);
    return text_copy(schema_member(field, record, 0), capacity, text);
}

static bool is_zeroed(const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] != 0)
            return false;
    }
    return true;
}

bool schema_is_default(const SchemaField *field, const void *record)
{
    const void *member = schema_const_member(field, record, 0);
    switch (field->type) {
    case SCHEMA_BOOL:
        return !*(const bool *)member;
    case SCHEMA_KEY:
    case SCHEMA_NAME:
        return *(const char *)member == '\0';
    case SCHEMA_GROUP:
        return is_zeroed(member, field->schema->size);
    case SCHEMA_INT:
    case SCHEMA_CHOICE:
    case SCHEMA_LIST:
        break;
    }
    return schema_get_int(field, record) == field->fallback;
}
