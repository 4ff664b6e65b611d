// Reads and writes any of the protocol's structs by its table. It serves proto and the gazette.
#ifndef PROTO_RECORD_H
#define PROTO_RECORD_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "proto/entity.h"
#include "proto/event.h"
#include "proto/reply.h"
#include "proto/value.h"

typedef struct ProtoTable {
    const ProtoField *fields;
    size_t count;
} ProtoTable;

// Turns a row into a ProtoField of the struct `Record`.
#define PROTO_FIELD_OF(Record, TYPE, member, low, high, field_flags) \
    {.name = #member,                                                \
     .type = &proto_type_##TYPE,                                     \
     .offset = offsetof(Record, member),                             \
     .size = sizeof(((Record *)0)->member),                          \
     .min = (low),                                                   \
     .max = (high),                                                  \
     .flags = (field_flags)},

#define PROTO_EVERY_FIELD (~(ProtoMask)0)

extern const ProtoTable proto_ok_table, proto_patch_table;

// Bounds the memory that a hostile shard can make a client allocate.
enum {
    PROTO_LIST_LENGTH_MAX = 65536
};

// The lists of an `ok`. Whatever reading or unpacking leaves in the reply, the caller frees.
void proto_reply_write_lists(const ProtoReply *reply, JsonWriter *json);
bool proto_reply_read_lists(JsonValue root, ProtoReply *reply, Error *err);
void proto_reply_pack_lists(const ProtoReply *reply, Buffer *out);
void proto_reply_unpack_lists(Reader *in, ProtoReply *reply);

// The required fields, and the optional ones that are not zero.
ProtoMask proto_record_present(const ProtoTable *table, const void *record);
ProtoMask proto_record_flagged(const ProtoTable *table, unsigned flags); // with any of them
ProtoMask proto_record_diff(const ProtoTable *table, const void *before, const void *after);
void proto_record_copy(const ProtoTable *table, ProtoMask mask, const void *from, void *to);

// Writes the fields in `mask` into an object that is already open.
void proto_record_write(const ProtoTable *table, const void *record, ProtoMask mask,
                        JsonWriter *json);

// Writes the fields that are present as an object of their own.
void proto_record_write_object(const ProtoTable *table, const void *record, JsonWriter *json);

// Reads the fields in `mask` into a zeroed record. The required ones among them must be there.
bool proto_record_read(const ProtoTable *table, JsonValue object, ProtoMask mask, void *record,
                       Error *err);

// The fields that `object` has.
ProtoMask proto_record_mentioned(const ProtoTable *table, JsonValue object);

// The binary form is a mask and then those fields. Unpacking needs a zeroed record, and sets
// `in->failed` if a value is out of bounds or a required field in `expected` is missing.
void proto_record_pack(const ProtoTable *table, const void *record, ProtoMask mask, Buffer *out);
bool proto_record_unpack(const ProtoTable *table, Reader *in, ProtoMask expected, void *record);

// The same, for a change: zeros are packed too, and nothing is required. Returns what was there.
void proto_record_pack_exactly(const ProtoTable *table, const void *record, ProtoMask mask,
                               Buffer *out);
ProtoMask proto_record_unpack_fields(const ProtoTable *table, Reader *in, void *record);

// For proto/message.c. An event from a newer shard gets the type PROTO_EVENT_COUNT.
bool proto_entity_read(JsonValue object, ProtoEntityChange *change, Error *err);
bool proto_event_read(JsonValue object, ProtoEvent *event, Error *err);

#endif
