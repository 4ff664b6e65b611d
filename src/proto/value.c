#include "proto/value.h"

#include <string.h>

#include "base/text.h"

static const char *const kind_names[PROTO_KIND_COUNT] = {
    [PROTO_KIND_PLAYER] = "player",
    [PROTO_KIND_CREATURE] = "creature",
    [PROTO_KIND_ITEM] = "item",
};

_Static_assert(sizeof(Direction) == sizeof(int32_t) && sizeof(ProtoKind) == sizeof(int32_t),
               "enums are loaded and stored as 32-bit numbers");

static bool within(const ProtoField *field, int64_t number)
{
    return number >= field->min && number <= field->max;
}

// Numbers: a bool, a 32-bit number or enum, or a 64-bit number, told apart by their size.

static int64_t load(const ProtoField *field, const void *value)
{
    if (field->size == sizeof(bool))
        return *(const bool *)value;
    return field->size == sizeof(int32_t) ? *(const int32_t *)value : *(const int64_t *)value;
}

static void store(const ProtoField *field, void *value, int64_t number)
{
    if (field->size == sizeof(bool))
        *(bool *)value = number != 0;
    else if (field->size == sizeof(int32_t))
        *(int32_t *)value = (int32_t)number;
    else
        *(int64_t *)value = number;
}

static bool number_equal(const ProtoField *field, const void *a, const void *b)
{
    return load(field, a) == (b ? load(field, b) : 0);
}

static void number_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    json_put_int(json, field->name, load(field, value));
}

static bool number_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    int64_t number = 0;
    if (!json_get_int(json, NULL, field->min, field->max, &number, err))
        return false;
    store(field, value, number);
    return true;
}

static void number_pack(const ProtoField *field, const void *value, Buffer *out)
{
    buffer_put_varint(out, load(field, value));
}

static bool number_unpack(const ProtoField *field, Reader *in, void *value)
{
    int64_t number = reader_varint(in);
    if (!within(field, number))
        return false;
    store(field, value, number);
    return true;
}

static void bool_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    json_put_bool(json, field->name, *(const bool *)value);
}

static bool bool_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    (void)field;
    return json_get_bool(json, NULL, value, err);
}

static void direction_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    json_put_string(json, field->name, direction_name(*(const Direction *)value));
}

static bool choice_read(const ProtoField *field, JsonValue json, const char *const *names,
                        void *value, Error *err)
{
    int index = 0;
    if (!json_get_choice(json, NULL, names, (int)field->max + 1, &index, err))
        return false;
    store(field, value, index);
    return true;
}

static bool direction_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    const char *names[DIRECTION_COUNT];
    for (int i = 0; i < DIRECTION_COUNT; i++)
        names[i] = direction_name((Direction)i);
    return choice_read(field, json, names, value, err);
}

static void kind_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    json_put_string(json, field->name, kind_names[*(const ProtoKind *)value]);
}

static bool kind_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    return choice_read(field, json, kind_names, value, err);
}

// ProtoMaybeInt. An absent one is left out by its record, so these see only present ones.

static bool maybe_equal(const ProtoField *field, const void *a, const void *b)
{
    (void)field;
    const ProtoMaybeInt *first = a;
    const ProtoMaybeInt *second = b;
    if (!second || !second->present)
        return !first->present;
    return first->present && first->value == second->value;
}

static void maybe_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    json_put_int(json, field->name, ((const ProtoMaybeInt *)value)->value);
}

static bool maybe_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    ProtoMaybeInt *maybe = value;
    maybe->present =
        json_get_int32(json, NULL, (int32_t)field->min, (int32_t)field->max, &maybe->value, err);
    return maybe->present;
}

static void maybe_pack(const ProtoField *field, const void *value, Buffer *out)
{
    (void)field;
    buffer_put_varint(out, ((const ProtoMaybeInt *)value)->value);
}

static bool maybe_unpack(const ProtoField *field, Reader *in, void *value)
{
    int64_t number = reader_varint(in);
    if (!within(field, number))
        return false;
    *(ProtoMaybeInt *)value = (ProtoMaybeInt){.present = true, .value = (int32_t)number};
    return true;
}

// Text.

static bool string_equal(const ProtoField *field, const void *a, const void *b)
{
    (void)field;
    return text_equal(a, b ? b : "");
}

static void string_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    json_put_string(json, field->name, value);
}

static bool string_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    if (!json_get_string(json, NULL, value, field->size, err))
        return false;
    return within(field, (int64_t)strlen(value)) ||
           json_fail(json, err, "must be %d to %d bytes long", (int)field->min, (int)field->max);
}

static void string_pack(const ProtoField *field, const void *value, Buffer *out)
{
    (void)field;
    buffer_put_string(out, value);
}

static bool string_unpack(const ProtoField *field, Reader *in, void *value)
{
    reader_string(in, value, field->size);
    return within(field, (int64_t)strlen(value));
}

// ProtoHolder.

static bool holder_equal(const ProtoField *field, const void *a, const void *b)
{
    (void)field;
    const ProtoHolder *first = a;
    const ProtoHolder *second = b ? b : &(const ProtoHolder){0};
    return first->container == second->container && text_equal(first->slot, second->slot);
}

static void holder_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    const ProtoHolder *holder = value;
    if (holder->container)
        json_put_int(json, field->name, (int64_t)holder->container);
    else
        json_put_string(json, field->name, holder->slot);
}

static bool holder_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    (void)field;
    ProtoHolder *holder = value;
    if (json_type(json) == JSON_TYPE_STRING)
        return json_get_string(json, NULL, holder->slot, sizeof holder->slot, err);
    int64_t container = 0;
    bool valid = json_get_int(json, NULL, 1, PROTO_ID_MAX, &container, err);
    holder->container = (Id)container;
    return valid;
}

static void holder_pack(const ProtoField *field, const void *value, Buffer *out)
{
    (void)field;
    const ProtoHolder *holder = value;
    buffer_put_varuint(out, holder->container);
    buffer_put_string(out, holder->slot);
}

static bool holder_unpack(const ProtoField *field, Reader *in, void *value)
{
    (void)field;
    ProtoHolder *holder = value;
    holder->container = reader_varuint(in);
    reader_string(in, holder->slot, sizeof holder->slot);
    return holder->container <= ID_MAX;
}

// ProtoKeys.

static bool keys_equal(const ProtoField *field, const void *a, const void *b)
{
    (void)field;
    const ProtoKeys *first = a;
    const ProtoKeys *second = b;
    if (!second)
        return first->count == 0;
    bool equal = first->count == second->count;
    for (int i = 0; equal && i < first->count; i++)
        equal = text_equal(first->keys[i], second->keys[i]);
    return equal;
}

static void keys_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    const ProtoKeys *list = value;
    json_begin_array(json, field->name);
    for (int i = 0; i < list->count; i++)
        json_put_string(json, NULL, list->keys[i]);
    json_end_array(json);
}

static bool keys_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    ProtoKeys *list = value;
    if (!json_get_array(json, NULL, &json, err))
        return false;
    if (!within(field, (int64_t)json_count(json)))
        return json_fail(json, err, "must have at most %d keys", (int)field->max);
    for (JsonValue each = json_first(json); json_exists(each); each = json_next(each)) {
        if (!json_get_string(each, NULL, list->keys[list->count++], KEY_SIZE, err))
            return false;
    }
    return true;
}

static void keys_pack(const ProtoField *field, const void *value, Buffer *out)
{
    (void)field;
    const ProtoKeys *list = value;
    buffer_put_varint(out, list->count);
    for (int i = 0; i < list->count; i++)
        buffer_put_string(out, list->keys[i]);
}

static bool keys_unpack(const ProtoField *field, Reader *in, void *value)
{
    ProtoKeys *list = value;
    int64_t count = reader_varint(in);
    if (!within(field, count))
        return false;
    for (; list->count < count; list->count++)
        reader_string(in, list->keys[list->count], KEY_SIZE);
    return true;
}

#define NUMBER_TYPE(write, read)                              \
    {                                                         \
        number_equal, write, read, number_pack, number_unpack \
    }

const ProtoType proto_type_BOOL = NUMBER_TYPE(bool_write, bool_read);
const ProtoType proto_type_INT = NUMBER_TYPE(number_write, number_read);
const ProtoType proto_type_LONG = NUMBER_TYPE(number_write, number_read);
const ProtoType proto_type_ID = NUMBER_TYPE(number_write, number_read);
const ProtoType proto_type_DIRECTION = NUMBER_TYPE(direction_write, direction_read);
const ProtoType proto_type_KIND = NUMBER_TYPE(kind_write, kind_read);
const ProtoType proto_type_MAYBE_INT = {maybe_equal, maybe_write, maybe_read, maybe_pack,
                                        maybe_unpack};
const ProtoType proto_type_TEXT = {string_equal, string_write, string_read, string_pack,
                                   string_unpack};
const ProtoType proto_type_HOLDER = {holder_equal, holder_write, holder_read, holder_pack,
                                     holder_unpack};
const ProtoType proto_type_KEYS = {keys_equal, keys_write, keys_read, keys_pack, keys_unpack};
