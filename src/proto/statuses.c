// The field type of a body's statuses: a list of records with a table of their own.
#include "proto/record.h"

#define AS_FIELD(...) PROTO_FIELD_OF(ProtoStatus, __VA_ARGS__)
// clang-format off
static const ProtoField fields[] = {
    AS_FIELD(TEXT, key,    1, PROTO_KEY_MAX, PROTO_REQUIRED)
    AS_FIELD(LONG, until,  0, JSON_INT_MAX,  PROTO_OPTIONAL)
    AS_FIELD(INT,  amount, 0, INT32_MAX,     PROTO_OPTIONAL)
};
// clang-format on
static const ProtoTable table = {fields, COUNT_OF(fields)};

static bool statuses_equal(const ProtoField *field, const void *a, const void *b)
{
    (void)field;
    const ProtoStatuses *first = a;
    const ProtoStatuses *second = b;
    if (!second)
        return first->count == 0;
    bool equal = first->count == second->count;
    for (int i = 0; equal && i < first->count; i++)
        equal = !proto_record_diff(&table, &first->list[i], &second->list[i]);
    return equal;
}

static void statuses_write(const ProtoField *field, const void *value, JsonWriter *json)
{
    const ProtoStatuses *statuses = value;
    json_begin_array(json, field->name);
    for (int i = 0; i < statuses->count; i++)
        proto_record_write_object(&table, &statuses->list[i], json);
    json_end_array(json);
}

static ProtoStatus *add_status(ProtoStatuses *statuses)
{
    statuses->list[statuses->count] = (ProtoStatus){0};
    return &statuses->list[statuses->count++];
}

static bool statuses_read(const ProtoField *field, JsonValue json, void *value, Error *err)
{
    if (!json_get_array(json, NULL, &json, err))
        return false;
    if (json_count(json) > (size_t)field->max)
        return json_fail(json, err, "must have at most %d statuses", (int)field->max);
    for (JsonValue each = json_first(json); json_exists(each); each = json_next(each))
        if (!proto_record_read(&table, each, PROTO_EVERY_FIELD, add_status(value), err))
            return false;
    return true;
}

static void statuses_pack(const ProtoField *field, const void *value, Buffer *out)
{
    (void)field;
    const ProtoStatuses *statuses = value;
    buffer_put_varuint(out, (uint64_t)statuses->count);
    for (int i = 0; i < statuses->count; i++)
        proto_record_pack(&table, &statuses->list[i], PROTO_EVERY_FIELD, out);
}

static bool statuses_unpack(const ProtoField *field, Reader *in, void *value)
{
    uint64_t count = reader_varuint(in);
    bool valid = count <= (uint64_t)field->max;
    for (; valid && count > 0; count--)
        valid = proto_record_unpack(&table, in, PROTO_EVERY_FIELD, add_status(value));
    return valid;
}

const ProtoType proto_type_STATUSES = {statuses_equal, statuses_write, statuses_read, statuses_pack,
                                       statuses_unpack};
