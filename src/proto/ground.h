// The command that works a tile of ground.
#ifndef PROTO_GROUND_H
#define PROTO_GROUND_H

#include "proto/estate.h"

// `height` is what digging, raising and levelling work towards.
// clang-format off
#define PROTO_EARTHWORK_FIELDS(F) \
    F(TEXT,      key,    1, PROTO_KEY_MAX, PROTO_REQUIRED) \
    PROTO_TILE_FIELDS(F) \
    F(MAYBE_INT, height, -PROTO_CLAIM_HEIGHT_MAX, PROTO_CLAIM_HEIGHT_MAX, PROTO_OPTIONAL)
// clang-format on

#endif
