// The fields of the commands about accounts and staff, and of what staff are told.
#ifndef PROTO_STAFF_H
#define PROTO_STAFF_H

#include "proto/field.h"

// clang-format off
#define PROTO_CREDENTIAL_FIELDS(F) \
    F(TEXT, account,  0,                  PROTO_ACCOUNT_MAX,  PROTO_REQUIRED) \
    F(TEXT, password, PROTO_PASSWORD_MIN, PROTO_PASSWORD_MAX, PROTO_REQUIRED)

#define PROTO_PASSWORD_FIELDS(F) \
    PROTO_CREDENTIAL_FIELDS(F) \
    F(TEXT, new_password, PROTO_PASSWORD_MIN, PROTO_PASSWORD_MAX, PROTO_REQUIRED)

// `name` is the character that it is about, if any.
#define PROTO_REPORT_FIELDS(F) \
    F(TEXT, text, 1, PROTO_TEXT_MAX, PROTO_REQUIRED) \
    F(TEXT, name, 0, PROTO_NAME_MAX, PROTO_OPTIONAL)

// One line of the answer to a staff order. `id` is the character or account that it is about, and
// `number` its entry in the audit log.
#define PROTO_FINDING_FIELDS(F) \
    F(TEXT, text,   1, 2 * PROTO_TEXT_MAX, PROTO_REQUIRED) \
    F(ID,   id,     1, PROTO_ID_MAX,       PROTO_OPTIONAL) \
    F(LONG, number, 0, JSON_INT_MAX,       PROTO_OPTIONAL)

typedef struct ProtoFinding { PROTO_FINDING_FIELDS(PROTO_MEMBER) } ProtoFinding;
// clang-format on

#endif
