// The types that a field can have, each with its JSON and its binary form.
#ifndef PROTO_VALUE_H
#define PROTO_VALUE_H

#include "base/buffer.h"
#include "base/json_reader.h"
#include "base/json_writer.h"
#include "proto/field.h"

typedef struct ProtoType ProtoType;

// One row of a table.
typedef struct ProtoField {
    const char *name;
    const ProtoType *type;
    size_t offset, size;
    int64_t min, max;
    unsigned flags; // ProtoFieldFlags
} ProtoField;

// `value` points at the struct member. Reading and unpacking both check the field's bounds.
struct ProtoType {
    // With `b` NULL, whether `a` is zero.
    bool (*equal)(const ProtoField *field, const void *a, const void *b);
    void (*write)(const ProtoField *field, const void *value, JsonWriter *json);
    bool (*read)(const ProtoField *field, JsonValue json, void *value, Error *err);
    void (*pack)(const ProtoField *field, const void *value, Buffer *out);
    bool (*unpack)(const ProtoField *field, Reader *in, void *value);
};

// A row's TYPE is pasted into these names.
extern const ProtoType proto_type_BOOL, proto_type_INT, proto_type_MAYBE_INT, proto_type_LONG,
    proto_type_ID, proto_type_TEXT, proto_type_DIRECTION, proto_type_KIND, proto_type_HOLDER,
    proto_type_MAKE, proto_type_KEYS, proto_type_STATUSES;

#endif
