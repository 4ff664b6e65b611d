// The fields of the commands of a siege.
#ifndef PROTO_SIEGE_H
#define PROTO_SIEGE_H

#include "proto/field.h"

// clang-format off
// `deed` is "crew", "roll", "fire" or "halt". It is aimed at the body `target`, or else at a place.
#define PROTO_ENGINE_FIELDS(F) \
    F(ID,   engine, 1,               PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(TEXT, deed,   1,               PROTO_KEY_MAX,        PROTO_REQUIRED) \
    F(ID,   target, 1,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(INT,  x,      0,               PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(INT,  y,      0,               PROTO_COORDINATE_MAX, PROTO_OPTIONAL) \
    F(INT,  level,  PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_OPTIONAL) \
    F(TEXT, key,    1,               PROTO_KEY_MAX,        PROTO_OPTIONAL)

// Where a ladder's foot or a sap is.
#define PROTO_WORKS_FIELDS(F) \
    F(INT, x,     0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT, y,     0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT, level, PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_OPTIONAL)
// clang-format on

#endif
