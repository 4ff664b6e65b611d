// The orders that a pet takes, and the list of a character's pets.
#ifndef PROTO_PETS_H
#define PROTO_PETS_H

#include "proto/field.h"

// clang-format off
// `pet` is its own id or its body's. With none, the order is for all that it suits.
#define PROTO_PET_ORDER_FIELDS(F) \
    F(TEXT, order,  1, PROTO_KEY_MAX, PROTO_REQUIRED) \
    F(ID,   pet,    1, PROTO_ID_MAX,  PROTO_OPTIONAL) \
    F(ID,   target, 1, PROTO_ID_MAX,  PROTO_OPTIONAL) \
    F(TEXT, name,   0, PROTO_KEY_MAX, PROTO_OPTIONAL)

// It has a `body` while it is in the world. The place is where it was last seen.
#define PROTO_PET_FIELDS(F) \
    F(ID,   id,       1,               PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(ID,   body,     1,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(TEXT, species,  1,               PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(TEXT, name,     1,               PROTO_NAME_MAX,       PROTO_REQUIRED) \
    F(TEXT, state,    1,               PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(INT,  hits,     0,               INT32_MAX,            PROTO_REQUIRED) \
    F(INT,  max_hits, 0,               INT32_MAX,            PROTO_REQUIRED) \
    F(INT,  loyalty,  0,               100,                  PROTO_REQUIRED) \
    F(INT,  obeys,    0,               100,                  PROTO_REQUIRED) \
    F(INT,  x,        0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  y,        0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,  level,    PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_REQUIRED)

typedef struct ProtoPet { PROTO_PET_FIELDS(PROTO_MEMBER) } ProtoPet;
// clang-format on

#endif
