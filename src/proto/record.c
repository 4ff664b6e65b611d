#include "proto/record.h"

#include <string.h>

static ProtoMask bit(size_t row)
{
    return (ProtoMask)1 << row;
}

static const void *value_in(const void *record, const ProtoField *field)
{
    return (const char *)record + field->offset;
}

static void *place_in(void *record, const ProtoField *field)
{
    return (char *)record + field->offset;
}

ProtoMask proto_record_present(const ProtoTable *table, const void *record)
{
    ProtoMask mask = 0;
    for (size_t row = 0; row < table->count; row++) {
        const ProtoField *field = &table->fields[row];
        if (!(field->flags & PROTO_OPTIONAL) ||
            !field->type->equal(field, value_in(record, field), NULL))
            mask |= bit(row);
    }
    return mask;
}

ProtoMask proto_record_flagged(const ProtoTable *table, unsigned flags)
{
    ProtoMask mask = 0;
    for (size_t row = 0; row < table->count; row++) {
        if (table->fields[row].flags & flags)
            mask |= bit(row);
    }
    return mask;
}

ProtoMask proto_record_diff(const ProtoTable *table, const void *before, const void *after)
{
    ProtoMask mask = 0;
    for (size_t row = 0; row < table->count; row++) {
        const ProtoField *field = &table->fields[row];
        if (!field->type->equal(field, value_in(before, field), value_in(after, field)))
            mask |= bit(row);
    }
    return mask;
}

void proto_record_copy(const ProtoTable *table, ProtoMask mask, const void *from, void *to)
{
    for (size_t row = 0; row < table->count; row++) {
        const ProtoField *field = &table->fields[row];
        if (mask & bit(row))
            memcpy(place_in(to, field), value_in(from, field), field->size);
    }
}

void proto_record_write(const ProtoTable *table, const void *record, ProtoMask mask,
                        JsonWriter *json)
{
    for (size_t row = 0; row < table->count; row++) {
        const ProtoField *field = &table->fields[row];
        if (mask & bit(row))
            field->type->write(field, value_in(record, field), json);
    }
}

void proto_record_write_object(const ProtoTable *table, const void *record, JsonWriter *json)
{
    json_begin_object(json, NULL);
    proto_record_write(table, record, proto_record_present(table, record), json);
    json_end_object(json);
}

bool proto_record_read(const ProtoTable *table, JsonValue object, ProtoMask mask, void *record,
                       Error *err)
{
    if (!json_get_object(object, NULL, &object, err))
        return false;
    for (size_t row = 0; row < table->count; row++) {
        const ProtoField *field = &table->fields[row];
        if (!(mask & bit(row)))
            continue;
        JsonValue value = json_member(object, field->name);
        if (!json_exists(value) && !(field->flags & PROTO_OPTIONAL))
            return json_require(object, field->name, err);
        if (json_exists(value) && !field->type->read(field, value, place_in(record, field), err))
            return false;
    }
    return true;
}

ProtoMask proto_record_mentioned(const ProtoTable *table, JsonValue object)
{
    ProtoMask mask = 0;
    size_t unfound = json_count(object);
    for (size_t row = 0; row < table->count && unfound > 0; row++) {
        if (json_has(object, table->fields[row].name)) {
            mask |= bit(row);
            unfound--;
        }
    }
    return mask;
}

void proto_record_pack(const ProtoTable *table, const void *record, ProtoMask mask, Buffer *out)
{
    mask &= proto_record_present(table, record);
    buffer_put_varuint(out, mask);
    for (size_t row = 0; row < table->count; row++) {
        const ProtoField *field = &table->fields[row];
        if (mask & bit(row))
            field->type->pack(field, value_in(record, field), out);
    }
}

bool proto_record_unpack(const ProtoTable *table, Reader *in, ProtoMask expected, void *record)
{
    ProtoMask mask = reader_varuint(in);
    ProtoMask known = bit(table->count) - 1;
    ProtoMask required = known & expected & ~proto_record_flagged(table, PROTO_OPTIONAL);
    if ((mask & ~known) || (required & ~mask))
        in->failed = true;
    for (size_t row = 0; row < table->count && !in->failed; row++) {
        const ProtoField *field = &table->fields[row];
        if ((mask & bit(row)) && !field->type->unpack(field, in, place_in(record, field)))
            in->failed = true;
    }
    return !in->failed;
}
