// What has happened to one static, which is named by its place and key.
#ifndef PROTO_PATCH_H
#define PROTO_PATCH_H

#include "base/buffer.h"
#include "proto/field.h"

// A client forgets the patches of a region that is this much further than it can see.
enum {
    PROTO_PATCH_MARGIN = 10
};

// clang-format off
#define PROTO_PATCH_FIELDS(F) \
    F(INT,  x,      0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  y,      0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  level,  PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_REQUIRED) \
    F(TEXT, key,    1,               PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(INT,  damage, 0,               INT32_MAX,            PROTO_REQUIRED) \
    F(BOOL, broken, 0,               1,                    PROTO_REQUIRED) \
    F(BOOL, placed, 0,               1,                    PROTO_OPTIONAL) \
    F(INT,  traits, 0,               UINT16_MAX,           PROTO_OPTIONAL) \
    F(INT,  hits,   0,               UINT16_MAX,           PROTO_OPTIONAL) \
    F(INT,  variant, 0,              UINT8_MAX,            PROTO_OPTIONAL)

typedef struct ProtoPatch { PROTO_PATCH_FIELDS(PROTO_MEMBER) } ProtoPatch;
// clang-format on

// Appends a JSON object.
void proto_patch_encode(const ProtoPatch *patch, Buffer *out);

// The compact form for the bus.
void proto_patch_pack(const ProtoPatch *patch, Buffer *out);
bool proto_patch_unpack(Reader *in, ProtoPatch *patch);

#endif
