// The document at /shard.json: what a client needs before it connects.
#ifndef PROTO_SHARD_INFO_H
#define PROTO_SHARD_INFO_H

#include "base/buffer.h"
#include "base/error.h"
#include "proto/field.h"

enum {
    PROTO_HASH_MAX = 64,
    PROTO_SHARD_NAME_MAX = 80
};

// clang-format off
// `world`, `catalog` and `art` are hashes in hex. A shard that serves no art has no `art`.
#define PROTO_SHARD_INFO_FIELDS(F) \
    F(TEXT, name,     1, PROTO_SHARD_NAME_MAX, PROTO_REQUIRED) \
    F(INT,  protocol, 1, INT32_MAX,            PROTO_REQUIRED) \
    F(TEXT, version,  0, PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT, world,    1, PROTO_HASH_MAX,       PROTO_REQUIRED) \
    F(TEXT, catalog,  1, PROTO_HASH_MAX,       PROTO_REQUIRED) \
    F(TEXT, art,      1, PROTO_HASH_MAX,       PROTO_OPTIONAL) \
    F(TEXT, welcome,  1, PROTO_TEXT_MAX,       PROTO_OPTIONAL) \
    F(TEXT, registration, 1, PROTO_KEY_MAX,    PROTO_OPTIONAL) \
    F(BOOL, dev,      0, 1,                    PROTO_OPTIONAL)

typedef struct ProtoShardInfo { PROTO_SHARD_INFO_FIELDS(PROTO_MEMBER) } ProtoShardInfo;
// clang-format on

void proto_shard_info_encode(const ProtoShardInfo *info, Buffer *out);

// Refuses another protocol version, and hashes that are not hex, so they are safe in paths.
bool proto_shard_info_decode(const char *text, size_t size, ProtoShardInfo *info, Error *err);

#endif
