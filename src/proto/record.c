#include "proto/record.h"

#include <string.h>

static ProtoMask bit(size_t row)
{
    return (ProtoMask)1 << row;
}

// The rows of `mask`, in order. Most masks have few, and this skips the others.
#define FOR_EACH_ROW(row, table, mask)                                 \
    for (ProtoMask left = (mask) & (bit((table)->count) - 1), row = 0; \
         left && (row = (ProtoMask)__builtin_ctzll(left), true); left &= left - 1)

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
    FOR_EACH_ROW (row, table, mask) {
        const ProtoField *field = &table->fields[row];
        memcpy(place_in(to, field), value_in(from, field), field->size);
    }
}

void proto_record_write(const ProtoTable *table, const void *record, ProtoMask mask,
                        JsonWriter *json)
{
    FOR_EACH_ROW (row, table, mask) {
        const ProtoField *field = &table->fields[row];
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
    FOR_EACH_ROW (row, table, mask) {
        const ProtoField *field = &table->fields[row];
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
    proto_record_pack_exactly(table, record, mask & proto_record_present(table, record), out);
}

void proto_record_pack_exactly(const ProtoTable *table, const void *record, ProtoMask mask,
                               Buffer *out)
{
    buffer_put_varuint(out, mask);
    FOR_EACH_ROW (row, table, mask) {
        const ProtoField *field = &table->fields[row];
        field->type->pack(field, value_in(record, field), out);
    }
}

ProtoMask proto_record_unpack_fields(const ProtoTable *table, Reader *in, void *record)
{
    ProtoMask mask = reader_varuint(in);
    if (mask >= bit(table->count))
        in->failed = true;
    FOR_EACH_ROW (row, table, mask) {
        const ProtoField *field = &table->fields[row];
        if (in->failed || !field->type->unpack(field, in, place_in(record, field)))
            in->failed = true;
    }
    return mask;
}

bool proto_record_unpack(const ProtoTable *table, Reader *in, ProtoMask expected, void *record)
{
    ProtoMask mask = proto_record_unpack_fields(table, in, record);
    FOR_EACH_ROW (row, table, expected & ~mask)
        if (!(table->fields[row].flags & PROTO_OPTIONAL))
            in->failed = true;
    return !in->failed;
}
