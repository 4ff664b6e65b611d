#include "proto/patch.h"

#include "proto/record.h"

#define AS_FIELD(...) PROTO_FIELD_OF(ProtoPatch, __VA_ARGS__)
static const ProtoField fields[] = {PROTO_PATCH_FIELDS(AS_FIELD)};
const ProtoTable proto_patch_table = {fields, COUNT_OF(fields)};

void proto_patch_encode(const ProtoPatch *patch, Buffer *out)
{
    proto_record_write_object(&proto_patch_table, patch, &(JsonWriter){.out = out});
}

void proto_patch_pack(const ProtoPatch *patch, Buffer *out)
{
    proto_record_pack(&proto_patch_table, patch, PROTO_EVERY_FIELD, out);
}

bool proto_patch_unpack(Reader *in, ProtoPatch *patch)
{
    *patch = (ProtoPatch){0};
    return proto_record_unpack(&proto_patch_table, in, PROTO_EVERY_FIELD, patch);
}
