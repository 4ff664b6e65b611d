// What a client is told about a player, a creature or a thing on the ground.
#ifndef PROTO_ENTITY_H
#define PROTO_ENTITY_H

#include "base/buffer.h"
#include "proto/field.h"

// clang-format off
#define PROTO_VITAL (PROTO_OPTIONAL | PROTO_ON_BODIES)
#define PROTO_PRIVATE (PROTO_OPTIONAL | PROTO_FOR_OWNER)
#define PROTO_PRIVATE_VITAL (PROTO_VITAL | PROTO_FOR_OWNER)

#define PROTO_ENTITY_FIELDS(F) \
    F(ID,        id,          1,               PROTO_ID_MAX,         PROTO_REQUIRED) \
    F(KIND,      kind,        0,               PROTO_KIND_COUNT - 1, PROTO_REQUIRED) \
    F(TEXT,      name,        0,               PROTO_NAME_MAX,       PROTO_OPTIONAL) \
    F(TEXT,      species,     0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT,      key,         0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(INT,       amount,      0,               PROTO_AMOUNT_MAX,     PROTO_OPTIONAL) \
    F(INT,       x,           0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,       y,           0,               PROTO_COORDINATE_MAX, PROTO_REQUIRED) \
    F(INT,       level,       PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,      PROTO_REQUIRED) \
    F(DIRECTION, facing,      0,               DIRECTION_COUNT - 1,  PROTO_REQUIRED) \
    F(INT,       hits,        0,               INT32_MAX,            PROTO_VITAL) \
    F(INT,       max_hits,    0,               INT32_MAX,            PROTO_VITAL) \
    F(INT,       step_ms,     0,               INT32_MAX,            PROTO_OPTIONAL) \
    F(ID,        target,      0,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(BOOL,      dead,        0,               1,                    PROTO_OPTIONAL) \
    F(BOOL,      sitting,     0,               1,                    PROTO_OPTIONAL) \
    F(BOOL,      hostile,     0,               1,                    PROTO_OPTIONAL) \
    F(INT,       stamina,     0,               INT32_MAX,            PROTO_PRIVATE_VITAL) \
    F(INT,       max_stamina, 0,               INT32_MAX,            PROTO_PRIVATE_VITAL) \
    F(INT,       mana,        0,               INT32_MAX,            PROTO_PRIVATE_VITAL) \
    F(INT,       max_mana,    0,               INT32_MAX,            PROTO_PRIVATE_VITAL) \
    F(INT,       load,        0,               INT32_MAX,            PROTO_PRIVATE) \
    F(INT,       max_load,    0,               INT32_MAX,            PROTO_PRIVATE) \
    F(KEYS,      worn,        0,               PROTO_WORN_MAX,       PROTO_OPTIONAL) \
    F(KEYS,      tints,       0,               PROTO_WORN_MAX,       PROTO_OPTIONAL) \
    F(TEXT,      people,      0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(LONG,      look,        0,               PROTO_LOOK_MAX,       PROTO_OPTIONAL) \
    F(TEXT,      title,       0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(ID,        realm,       0,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(TEXT,      peerage,     0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(INT,       xp_level,    0,               INT32_MAX,            PROTO_OPTIONAL) \
    F(INT,       xp,          0,               INT32_MAX,            PROTO_PRIVATE) \
    F(INT,       points,      0,               INT32_MAX,            PROTO_PRIVATE) \
    F(ID,        master,      0,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(ID,        pet,         0,               PROTO_ID_MAX,         PROTO_OPTIONAL) \
    F(TEXT,      mount,       0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(BOOL,      tame,        0,               1,                    PROTO_OPTIONAL) \
    F(BOOL,      hidden,      0,               1,                    PROTO_OPTIONAL) \
    F(LONG,      ready_at,    0,               JSON_INT_MAX,         PROTO_OPTIONAL) \
    F(TEXT,      stance,      0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT,      casting,     0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT,      next,        0,               PROTO_KEY_MAX,        PROTO_PRIVATE) \
    F(INT,       corpse_x,    0,               PROTO_COORDINATE_MAX, PROTO_PRIVATE) \
    F(INT,       corpse_y,    0,               PROTO_COORDINATE_MAX, PROTO_PRIVATE) \
    F(INT,       corpse_level, PROTO_LEVEL_MIN, PROTO_LEVEL_MAX,     PROTO_PRIVATE) \
    F(LONG,      corpse_until, 0,              JSON_INT_MAX,         PROTO_PRIVATE) \
    F(TEXT,      repute,      0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(TEXT,      camp,        0,               PROTO_KEY_MAX,        PROTO_OPTIONAL) \
    F(INT,       murders,     0,               INT32_MAX,            PROTO_PRIVATE) \
    F(LONG,      criminal_until, 0,            JSON_INT_MAX,         PROTO_PRIVATE) \
    F(STATUSES,  statuses,    0,               PROTO_STATUSES_MAX,   PROTO_OPTIONAL)

typedef struct ProtoEntity { PROTO_ENTITY_FIELDS(PROTO_MEMBER) } ProtoEntity;

#define PROTO_ENTITY_ROW(type, name, ...) PROTO_ENTITY_ROW_##name,
enum { PROTO_ENTITY_FIELDS(PROTO_ENTITY_ROW) PROTO_ENTITY_ROW_COUNT };
// clang-format on

// A mask of one field, such as PROTO_ENTITY_BIT(hits).
#define PROTO_ENTITY_BIT(name) ((ProtoMask)1 << PROTO_ENTITY_ROW_##name)
#define PROTO_ENTITY_WHOLE (~(ProtoMask)0)

// Some fields of an entity, as a client receives them. `fields.id` is always set.
typedef struct ProtoEntityChange {
    ProtoEntity fields;
    ProtoMask mask;
    bool whole; // new to the view: it replaces whatever was known
} ProtoEntityChange;

Place proto_entity_place(const ProtoEntity *entity);
const char *proto_entity_tint(const ProtoEntity *item); // of a thing on the ground; may be empty

// The fields that differ; 0 if none does.
ProtoMask proto_entity_diff(const ProtoEntity *before, const ProtoEntity *after);

// The fields that an audience may be told.
ProtoMask proto_entity_visible(ProtoAudience audience);

// The fields that describe all of `entity` to an audience that has not seen it.
ProtoMask proto_entity_whole(const ProtoEntity *entity, ProtoAudience audience);

// Appends a JSON object of the id and the fields in `mask`.
void proto_entity_encode(const ProtoEntity *entity, ProtoMask mask, Buffer *out);

void proto_entity_apply(ProtoEntity *entity, const ProtoEntityChange *change);

// The compact form for the bus: the id and the fields in `mask`. With `kind` it is whole.
void proto_entity_pack(const ProtoEntity *entity, ProtoMask mask, Buffer *out);
bool proto_entity_unpack(Reader *in, ProtoEntityChange *change);

#endif
