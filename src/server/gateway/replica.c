#include "server/gateway/replica.h"

#include <string.h>

#include "base/memory.h"

static uint64_t cell_key(int32_t column, int32_t row)
{
    return (uint64_t)(uint32_t)row << 32 | (uint32_t)column;
}

void replica_free(Replica *replica)
{
    IDMAP_FOR_EACH (ReplicaCell, cell, &replica->cells)
        ARRAY_FREE(&cell->members);
    idmap_free_with_values(&replica->cells);
    idmap_free_with_values(&replica->entities);
    ARRAY_FREE(&replica->touched);
    ARRAY_FREE(&replica->events);
    buffer_free(&replica->json);
}

ReplicaEntity *replica_find(const Replica *replica, Id id)
{
    ReplicaEntity *entity = idmap_get(&replica->entities, id);
    return entity && entity->present ? entity : NULL;
}

static void touch(Replica *replica, ReplicaEntity *entity)
{
    if (!entity->touched)
        ARRAY_PUSH(&replica->touched, entity);
    entity->touched = true;
}

ReplicaEntity *replica_show(Replica *replica, const ProtoEntity *fields, RegionId region)
{
    ReplicaEntity *entity = idmap_get(&replica->entities, fields->id);
    if (!entity) {
        entity = MEMORY_NEW(ReplicaEntity);
        idmap_put(&replica->entities, fields->id, entity);
    }
    entity->fields = *fields;
    entity->place = proto_entity_place(fields);
    entity->region = region;
    entity->present = true;
    touch(replica, entity);
    return entity;
}

void replica_hide(Replica *replica, ReplicaEntity *entity)
{
    entity->present = false;
    touch(replica, entity);
}

void replica_add_event(Replica *replica, const ProtoEvent *event)
{
    ReplicaEvent added = {
        .who = event->who,
        .audience = proto_event_audience(event->type),
        .encoded.start = replica->json.size,
    };
    proto_event_encode(event, &replica->json);
    added.encoded.size = replica->json.size - added.encoded.start;
    ARRAY_PUSH(&replica->events, added);
}

static ReplicaCell *cell_at(Replica *replica, Place place)
{
    uint64_t key = cell_key(place.x / REPLICA_CELL_TILES, place.y / REPLICA_CELL_TILES);
    ReplicaCell *cell = idmap_get(&replica->cells, key);
    if (!cell) {
        cell = MEMORY_NEW(ReplicaCell);
        cell->key = key;
        idmap_put(&replica->cells, key, cell);
    }
    return cell;
}

// Left until now, since an event may arrive before the frame that shows its subject.
static void link_events(Replica *replica)
{
    for (size_t i = 0; i < replica->events.count; i++) {
        ReplicaEvent *event = &replica->events.items[i];
        ReplicaEntity *entity = idmap_get(&replica->entities, event->who);
        if (!entity)
            continue;
        event->previous = entity->last_event;
        entity->last_event = i + 1;
        touch(replica, entity);
    }
}

static void seal_entity(Replica *replica, ReplicaEntity *entity)
{
    entity->cell = entity->present ? cell_at(replica, entity->place) : NULL;
    if (entity->cell && entity->cell != entity->told_cell)
        ARRAY_PUSH(&entity->cell->members, entity);
    if (entity->cell)
        entity->cell->touched = true;
    if (entity->told_cell)
        entity->told_cell->touched = true;
    entity->changes = proto_entity_diff(&entity->told_fields, &entity->fields);
}

void replica_seal(Replica *replica)
{
    replica->tick++;
    link_events(replica);
    for (size_t i = 0; i < replica->touched.count; i++)
        seal_entity(replica, replica->touched.items[i]);
}

const ReplicaCell *replica_cell(const Replica *replica, int32_t column, int32_t row)
{
    return idmap_get(&replica->cells, cell_key(column, row));
}

Encoded replica_encode(Replica *replica, ReplicaEntity *entity, ReplicaForm form,
                       ProtoAudience audience)
{
    if (entity->encoded_tick != replica->tick) {
        memset(entity->encoded, 0, sizeof entity->encoded);
        entity->encoded_tick = replica->tick;
    }
    Encoded *encoded = &entity->encoded[form][audience];
    if (encoded->size > 0)
        return *encoded;

    ProtoMask mask = form == REPLICA_WHOLE ? proto_entity_whole(&entity->fields, audience)
                                           : entity->changes & proto_entity_visible(audience);
    if (mask != 0) {
        encoded->start = replica->json.size;
        proto_entity_encode(&entity->fields, mask, &replica->json);
        encoded->size = replica->json.size - encoded->start;
    }
    return *encoded;
}

static void leave_cell(Replica *replica, ReplicaCell *cell, const ReplicaEntity *entity)
{
    for (size_t i = 0; i < cell->members.count; i++) {
        if (cell->members.items[i] == entity) {
            ARRAY_SWAP_REMOVE(&cell->members, i);
            break;
        }
    }
    cell->touched = false;
    if (cell->members.count == 0) {
        ARRAY_FREE(&cell->members);
        free(idmap_remove(&replica->cells, cell->key));
    }
}

static void settle_entity(Replica *replica, ReplicaEntity *entity)
{
    if (entity->told_cell && entity->told_cell != entity->cell)
        leave_cell(replica, entity->told_cell, entity);
    if (!entity->cell) {
        free(idmap_remove(&replica->entities, entity->fields.id));
        return;
    }
    entity->cell->touched = false;
    entity->told_cell = entity->cell;
    entity->told_place = entity->place;
    entity->told_fields = entity->fields;
    entity->touched = false;
    entity->changes = 0;
    entity->last_event = 0;
}

void replica_settle(Replica *replica)
{
    for (size_t i = 0; i < replica->touched.count; i++)
        settle_entity(replica, replica->touched.items[i]);
    replica->touched.count = 0;
    replica->events.count = 0;
    buffer_clear(&replica->json);
}
