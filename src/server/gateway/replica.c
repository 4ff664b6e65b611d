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
    ARRAY_FREE(&replica->touched_cells);
    ARRAY_FREE(&replica->events);
    ARRAY_FREE(&replica->located);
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
    entity->changes |= proto_entity_diff(&entity->fields, fields);
    entity->fields = *fields;
    entity->place = proto_entity_place(fields);
    entity->region = region;
    entity->present = true;
    touch(replica, entity);
    return entity;
}

void replica_change(Replica *replica, ReplicaEntity *entity, const ProtoEntityChange *change)
{
    proto_entity_apply(&entity->fields, change);
    entity->changes |= change->mask & ~PROTO_ENTITY_BIT(id);
    entity->place = proto_entity_place(&entity->fields);
    touch(replica, entity);
}

void replica_hide(Replica *replica, ReplicaEntity *entity)
{
    entity->present = false;
    touch(replica, entity);
}

void replica_add_event(Replica *replica, const ProtoEvent *event)
{
    ReplicaEvent added = {
        .who = proto_event_subject(event),
        .place = {event->x, event->y, event->level},
        .audience = proto_event_audience(event->type),
        .encoded.start = (uint32_t)replica->json.size,
    };
    proto_event_encode(event, &replica->json);
    added.encoded.size = (uint32_t)replica->json.size - added.encoded.start;
    if (!added.who)
        ARRAY_PUSH(&replica->located, replica->events.count);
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
        ReplicaEntity *entity = event->who ? idmap_get(&replica->entities, event->who) : NULL;
        if (!entity)
            continue;
        event->previous = entity->last_event;
        entity->last_event = i + 1;
        touch(replica, entity);
    }
}

// Moves the member at `index` among the cell's news, and returns where it is then.
static ReplicaMember *make_news(Replica *replica, ReplicaCell *cell, size_t index)
{
    if (cell->touched == 0)
        ARRAY_PUSH(&replica->touched_cells, cell);
    ReplicaMember *news = &cell->members.items[cell->touched++];
    ReplicaMember member = cell->members.items[index];
    cell->members.items[index] = *news;
    *news = member;
    return news;
}

static void seal_entity(Replica *replica, ReplicaEntity *entity)
{
    ReplicaCell *told_cell = entity->told_cell;
    ReplicaCell *cell = entity->cell = entity->present ? cell_at(replica, entity->place) : NULL;
    ReplicaMember news = {.entity = entity,
                          .place = entity->place,
                          .present = cell != NULL,
                          .hidden = entity->fields.hidden,
                          .was_present = told_cell != NULL};
    if (told_cell) {
        size_t index = told_cell->touched;
        while (told_cell->members.items[index].entity != entity)
            index++;
        ReplicaMember *member = make_news(replica, told_cell, index);
        news.told_place = member->place;
        news.was_hidden = member->hidden;
        *member = news;
        member->leaving = cell != told_cell;
    }
    if (cell && cell != told_cell) {
        ARRAY_PUSH(&cell->members, news);
        make_news(replica, cell, cell->members.count - 1);
    }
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
        encoded->start = (uint32_t)replica->json.size;
        proto_entity_encode(&entity->fields, mask, &replica->json);
        encoded->size = (uint32_t)replica->json.size - encoded->start;
    }
    return *encoded;
}

static void settle_cell(Replica *replica, ReplicaCell *cell)
{
    for (; cell->touched > 0; cell->touched--)
        if (cell->members.items[cell->touched - 1].leaving)
            ARRAY_SWAP_REMOVE(&cell->members, cell->touched - 1);
    if (cell->members.count == 0) {
        ARRAY_FREE(&cell->members);
        free(idmap_remove(&replica->cells, cell->key));
    }
}

static void settle_entity(Replica *replica, ReplicaEntity *entity)
{
    if (!entity->cell) {
        free(idmap_remove(&replica->entities, entity->fields.id));
        return;
    }
    entity->told_cell = entity->cell;
    entity->touched = false;
    entity->changes = 0;
    entity->last_event = 0;
}

void replica_settle(Replica *replica)
{
    for (size_t i = 0; i < replica->touched.count; i++)
        settle_entity(replica, replica->touched.items[i]);
    for (size_t i = 0; i < replica->touched_cells.count; i++)
        settle_cell(replica, replica->touched_cells.items[i]);
    replica->touched.count = replica->touched_cells.count = replica->events.count = 0;
    replica->located.count = 0;
    buffer_clear(&replica->json);
}
