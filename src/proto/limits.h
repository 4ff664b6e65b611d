// The protocol's version and the limits that both ends hold each other to.
#ifndef PROTO_LIMITS_H
#define PROTO_LIMITS_H

#include <stdint.h>

#include "base/json_reader.h"
#include "base/place.h"

// Grows only when an existing client would break. New fields, commands and events leave it alone.
#define PROTO_VERSION 1

enum {
    PROTO_COMMAND_SIZE_MAX = 16 * 1024,
    PROTO_MESSAGE_SIZE_MAX = 4 * 1024 * 1024, // from the server
    PROTO_DEPTH_MAX = 8,
    PROTO_COMMANDS_PER_SECOND = 50,
    PROTO_STEPS_WAITING_MAX = 4,

    // Lengths are in bytes, without the NUL.
    PROTO_ACCOUNT_MIN = 2,
    PROTO_ACCOUNT_MAX = NAME_SIZE - 1,
    PROTO_PASSWORD_MIN = 8,
    PROTO_PASSWORD_MAX = 256,
    PROTO_NAME_MAX = NAME_SIZE - 1, // of any entity; proto/names.h is stricter about characters
    PROTO_TOKEN_MAX = 127,
    PROTO_POINTS_MAX = 255,
    PROTO_TEXT_MAX = 1024, // speech and notices: 256 characters of any script
    PROTO_KEY_MAX = KEY_SIZE - 1,

    PROTO_VIEW_MIN = 18,
    PROTO_VIEW_MAX = 32,
    PROTO_COORDINATE_MAX = PLACE_MAX_COORDINATE,
    PROTO_LEVEL_MIN = PLACE_MIN_LEVEL,
    PROTO_LEVEL_MAX = PLACE_MAX_LEVEL,
    PROTO_AMOUNT_MAX = INT32_MAX,
    PROTO_BELT_SLOTS = 4,
    PROTO_JOBS_MAX = 8, // in a crafter's queue
    PROTO_JOB_AMOUNT_MAX = 999,
    PROTO_WORN_MAX = 14,
    PROTO_STATUSES_MAX = 12,
};

#define PROTO_LOOK_MAX ((INT64_C(1) << 35) - 1) // seven traits of five bits
#define PROTO_ID_MAX JSON_INT_MAX

#endif
