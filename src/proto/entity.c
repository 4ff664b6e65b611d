#include "proto/entity.h"

#include <string.h>

#include "proto/record.h"

#define AS_FIELD(...) PROTO_FIELD_OF(ProtoEntity, __VA_ARGS__)
static const ProtoField fields[] = {PROTO_ENTITY_FIELDS(AS_FIELD)};
static const ProtoTable table = {fields, COUNT_OF(fields)};

_Static_assert(PROTO_ENTITY_ROW_COUNT < 64, "a ProtoMask has a bit for each row");

_Static_assert(PROTO_ENTITY_ROW_tints == PROTO_ENTITY_ROW_worn + 1 &&
                   PROTO_ENTITY_ROW_people == PROTO_ENTITY_ROW_tints + 1 &&
                   PROTO_ENTITY_ROW_statuses == PROTO_ENTITY_ROW_COUNT - 1,
               "proto_entity_unpack zeroes all that lies round the lists");

// Masks worked out by the compiler, since they are wanted for every entity in every view.
#define IF_FLAGGED(flag, name, flags) | (((flags) & (flag)) ? PROTO_ENTITY_BIT(name) : 0)
#define IF_PARTY(type, name, min, max, flags) IF_FLAGGED(PROTO_FOR_PARTY, name, flags)
#define IF_OWNER(type, name, min, max, flags) IF_FLAGGED(PROTO_FOR_OWNER, name, flags)
#define IF_BODY(type, name, min, max, flags) IF_FLAGGED(PROTO_ON_BODIES, name, flags)
static const ProtoMask party_fields = 0 PROTO_ENTITY_FIELDS(IF_PARTY);
static const ProtoMask owner_fields = 0 PROTO_ENTITY_FIELDS(IF_OWNER);
static const ProtoMask body_fields = 0 PROTO_ENTITY_FIELDS(IF_BODY);

Place proto_entity_place(const ProtoEntity *entity)
{
    return (Place){entity->x, entity->y, entity->level};
}

ProtoMask proto_entity_diff(const ProtoEntity *before, const ProtoEntity *after)
{
    return proto_record_diff(&table, before, after);
}

ProtoMask proto_entity_visible(ProtoAudience audience)
{
    ProtoMask mask = ((ProtoMask)1 << PROTO_ENTITY_ROW_COUNT) - 1;
    if (audience < PROTO_AUDIENCE_OWNER)
        mask &= ~owner_fields;
    if (audience < PROTO_AUDIENCE_PARTY)
        mask &= ~party_fields;
    return mask;
}

const char *proto_entity_tint(const ProtoEntity *item)
{
    return item->tints.count > 0 ? item->tints.keys[0] : "";
}

ProtoMask proto_entity_whole(const ProtoEntity *entity, ProtoAudience audience)
{
    ProtoMask mask = proto_record_present(&table, entity);
    if (entity->kind != PROTO_KIND_ITEM)
        mask |= body_fields;
    return mask & proto_entity_visible(audience);
}

void proto_entity_encode(const ProtoEntity *entity, ProtoMask mask, Buffer *out)
{
    JsonWriter json = {.out = out};
    json_begin_object(&json, NULL);
    proto_record_write(&table, entity, mask | PROTO_ENTITY_BIT(id), &json);
    json_end_object(&json);
}

// An entity's kind never changes, so only a whole one mentions it.
bool proto_entity_read(JsonValue object, ProtoEntityChange *change, Error *err)
{
    ProtoMask mask = proto_record_mentioned(&table, object) | PROTO_ENTITY_BIT(id);
    *change = (ProtoEntityChange){.mask = mask, .whole = mask & PROTO_ENTITY_BIT(kind)};
    return proto_record_read(&table, object, mask, &change->fields, err);
}

void proto_entity_apply(ProtoEntity *entity, const ProtoEntityChange *change)
{
    if (change->whole)
        *entity = change->fields;
    else
        proto_record_copy(&table, change->mask, &change->fields, entity);
}

void proto_entity_pack(const ProtoEntity *entity, ProtoMask mask, Buffer *out)
{
    if (mask & PROTO_ENTITY_BIT(kind))
        proto_record_pack(&table, entity, PROTO_EVERY_FIELD, out);
    else
        proto_record_pack_exactly(&table, entity, mask | PROTO_ENTITY_BIT(id), out);
}

bool proto_entity_unpack(Reader *in, ProtoEntityChange *change)
{
    // Most changes are a step, and most of an entity is lists, which need only their counts.
    ProtoEntity *entity = &change->fields;
    memset(entity, 0, offsetof(ProtoEntity, worn.keys));
    entity->tints.count = 0;
    memset((char *)entity + offsetof(ProtoEntity, people), 0,
           offsetof(ProtoEntity, statuses.list) - offsetof(ProtoEntity, people));
    change->mask = proto_record_unpack_fields(&table, in, &change->fields);
    change->whole = change->mask & PROTO_ENTITY_BIT(kind);
    if (!change->fields.id)
        in->failed = true;
    return !in->failed;
}
