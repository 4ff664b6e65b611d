// The vocabulary of the protocol's tables.
//
// A message is one list of rows, `F(TYPE, name, min, max, flags)`. The list makes the message's
// struct here and its ProtoTable in proto/record.h, which drives JSON, binary and limits alike.
// `min` and `max` bound a number's value, a text's bytes or a list's length.
#ifndef PROTO_FIELD_H
#define PROTO_FIELD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/make.h"
#include "base/place.h"
#include "proto/limits.h"

// Who may be told. Each audience also hears what the ones before it hear.
typedef enum ProtoAudience {
    PROTO_AUDIENCE_ALL,
    PROTO_AUDIENCE_PARTY,
    PROTO_AUDIENCE_OWNER,
    PROTO_AUDIENCE_COUNT,
} ProtoAudience;

typedef enum ProtoFieldFlags {
    PROTO_REQUIRED = 0,
    PROTO_OPTIONAL = 1 << 0,  // absent in JSON is zero in C
    PROTO_FOR_PARTY = 1 << 1, // audience; without either, all
    PROTO_FOR_OWNER = 1 << 2,
    PROTO_ON_BODIES = 1 << 3, // a player or creature has it even when it is zero
} ProtoFieldFlags;

// A set of a table's fields: bit N is row N.
typedef uint64_t ProtoMask;

typedef enum ProtoKind {
    PROTO_KIND_PLAYER,
    PROTO_KIND_CREATURE,
    PROTO_KIND_ITEM,
    PROTO_KIND_COUNT,
} ProtoKind;

// Where a held item is: in a container, or else in a slot. In JSON, the id or the slot's name.
typedef struct ProtoHolder {
    Id container;
    char slot[KEY_SIZE];
} ProtoHolder;

typedef struct ProtoKeys {
    int32_t count;
    char keys[PROTO_WORN_MAX][KEY_SIZE];
} ProtoKeys;

typedef struct ProtoStatus {
    char key[KEY_SIZE];
    int64_t until; // shard milliseconds; 0 if it has no end
    int32_t amount;
} ProtoStatus;

typedef struct ProtoStatuses {
    int32_t count;
    ProtoStatus list[PROTO_STATUSES_MAX];
} ProtoStatuses;

// An optional number for which zero is a real value.
typedef struct ProtoMaybeInt {
    bool present;
    int32_t value;
} ProtoMaybeInt;

#define PROTO_MEMBER(type, name, min, max, flags) PROTO_MEMBER_##type(name, max)
#define PROTO_MEMBER_BOOL(name, max) bool name;
#define PROTO_MEMBER_INT(name, max) int32_t name;
#define PROTO_MEMBER_MAYBE_INT(name, max) ProtoMaybeInt name;
#define PROTO_MEMBER_LONG(name, max) int64_t name;
#define PROTO_MEMBER_ID(name, max) Id name;
#define PROTO_MEMBER_TEXT(name, max) char name[(max) + 1];
#define PROTO_MEMBER_DIRECTION(name, max) Direction name;
#define PROTO_MEMBER_KIND(name, max) ProtoKind name;
#define PROTO_MEMBER_HOLDER(name, max) ProtoHolder name;
#define PROTO_MEMBER_MAKE(name, max) ItemMake name;
#define PROTO_MEMBER_KEYS(name, max) ProtoKeys name;
#define PROTO_MEMBER_STATUSES(name, max) ProtoStatuses name;

#endif
