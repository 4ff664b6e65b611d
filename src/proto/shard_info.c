#include "proto/shard_info.h"

#include <string.h>

#include "proto/record.h"

#define AS_FIELD(...) PROTO_FIELD_OF(ProtoShardInfo, __VA_ARGS__)
static const ProtoField fields[] = {PROTO_SHARD_INFO_FIELDS(AS_FIELD)};
static const ProtoTable table = {fields, COUNT_OF(fields)};

void proto_shard_info_encode(const ProtoShardInfo *info, Buffer *out)
{
    proto_record_write_object(&table, info, &(JsonWriter){.out = out});
}

static bool check_hash(const char *name, const char *hash, Error *err)
{
    return hash[strspn(hash, "0123456789abcdef")] == '\0' ||
           error_set(err, "%s: must be a hash in lower-case hex", name);
}

static bool read_info(JsonValue root, ProtoShardInfo *info, Error *err)
{
    // The version comes first, since another version may have other fields.
    if (!json_get_int32(root, "protocol", 1, INT32_MAX, &info->protocol, err))
        return false;
    if (info->protocol != PROTO_VERSION)
        return error_set(err, "the shard speaks protocol %d, and this program speaks %d",
                         (int)info->protocol, PROTO_VERSION);
    return proto_record_read(&table, root, PROTO_EVERY_FIELD, info, err) &&
           check_hash("world", info->world, err) && check_hash("catalog", info->catalog, err) &&
           check_hash("art", info->art, err);
}

bool proto_shard_info_decode(const char *text, size_t size, ProtoShardInfo *info, Error *err)
{
    *info = (ProtoShardInfo){0};
    JsonDocument *document =
        json_parse(text, size, (JsonLimits){.max_size = PROTO_COMMAND_SIZE_MAX}, err);
    bool valid = document && read_info(json_root(document), info, err);
    json_document_destroy(document);
    return valid;
}
