#include "sdk/live_view.h"

#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "world/earth/earth.h"
#include "world/patch.h"

static size_t index_of(const ItemList *list, Id id)
{
    size_t index = 0;
    while (index < list->count && list->items[index].id != id)
        index++;
    return index;
}

void item_list_replace(ItemList *list, const ProtoItem *items, size_t count)
{
    list->count = 0;
    for (size_t i = 0; i < count && i < LIVE_VIEW_MAX_ITEMS; i++)
        ARRAY_PUSH(list, items[i]);
}

void item_list_remove(ItemList *list, Id id)
{
    size_t index = index_of(list, id);
    if (index < list->count)
        ARRAY_REMOVE(list, index);
}

const ProtoItem *item_list_find(const ItemList *list, Id id)
{
    size_t index = index_of(list, id);
    return index < list->count ? &list->items[index] : NULL;
}

const ProtoItem *item_list_in_slot(const ItemList *list, const char *slot)
{
    ARRAY_FOR_EACH (const ProtoItem, item, list)
        if (text_equal(item->in.slot, slot))
            return item;
    return NULL;
}

bool item_list_is_banked(const ItemList *list, const ProtoItem *item)
{
    // A shard could claim that a bag lies in itself.
    for (size_t depth = 0; item && item->in.container && depth < LIVE_VIEW_MAX_NESTING; depth++)
        item = item_list_find(list, item->in.container);
    return item && text_equal(item->in.slot, "bank");
}

int64_t item_list_total(const ItemList *list, const char *key)
{
    int64_t total = 0;
    ARRAY_FOR_EACH (const ProtoItem, item, list)
        if (text_equal(item->key, key) && !item_list_is_banked(list, item))
            total += item->amount;
    return total;
}

static void apply_entity(LiveView *view, const ProtoEntityChange *change)
{
    ProtoEntity *entity = idmap_get(&view->entities, change->fields.id);
    ProtoMask moving = PROTO_ENTITY_BIT(x) | PROTO_ENTITY_BIT(y) | PROTO_ENTITY_BIT(level);
    if (!entity) {
        if (!change->whole || view->entities.count >= LIVE_VIEW_MAX_ENTITIES)
            return;
        entity = MEMORY_NEW(ProtoEntity);
        idmap_put(&view->entities, change->fields.id, entity);
    }
    proto_entity_apply(entity, change);
    if (!change->whole && (change->mask & moving) && view->moves.count < LIVE_VIEW_MAX_EVENTS)
        ARRAY_PUSH(&view->moves, (Move){entity->id, proto_entity_place(entity)});
}

static void apply_held(ItemList *held, const ProtoEvent *event)
{
    if (event->amount == 0) {
        item_list_remove(held, event->item);
        return;
    }
    ProtoItem item = {
        .id = event->item, .amount = event->amount, .in = event->in, .make = event->make};
    TEXT_COPY(item.key, event->key);
    TEXT_COPY(item.label, event->label);
    size_t index = index_of(held, item.id);
    if (index < held->count)
        held->items[index] = item;
    else if (held->count < LIVE_VIEW_MAX_ITEMS)
        ARRAY_PUSH(held, item);
}

static void apply_patch(WorldMap *map, const ProtoPatch *from)
{
    StaticPatch patch = {
        .place = {from->x, from->y, from->level},
        .damage = (uint16_t)MIN(from->damage, UINT16_MAX),
        .broken = from->broken,
        .placed = from->placed,
        .traits = (uint16_t)from->traits,
        .hits = (uint16_t)from->hits,
        .variant = (uint8_t)from->variant,
    };
    TEXT_COPY(patch.key, from->key);
    world_apply_patch(map, &patch);
}

void live_view_forget_news(LiveView *view)
{
    view->events.count = view->moves.count = 0;
    view->replaced = false;
}

void live_view_apply(LiveView *view, const ProtoMessage *update, WorldMap *map)
{
    if (update->type == PROTO_MESSAGE_SNAPSHOT) {
        idmap_free_with_values(&view->entities);
        view->entities = (IdMap){0};
        view->moves.count = 0;
        view->replaced = true;
        if (map)
            world_clear_all_patches(map);
    }
    for (size_t i = 0; i < update->gone_count; i++)
        free(idmap_remove(&view->entities, update->gone[i]));
    for (size_t i = 0; i < update->entity_count; i++)
        apply_entity(view, &update->entities[i]);
    for (size_t i = 0; map && i < update->patch_count; i++)
        apply_patch(map, &update->patches[i]);
    if (map)
        world_settle_earth(map);
    for (size_t i = 0; i < update->event_count; i++) {
        if (update->events[i].type == PROTO_EVENT_HELD)
            apply_held(&view->held, &update->events[i]);
        if (view->events.count < LIVE_VIEW_MAX_EVENTS)
            ARRAY_PUSH(&view->events, update->events[i]);
    }
}

const ProtoEntity *live_view_entity(const LiveView *view, Id id)
{
    return idmap_get(&view->entities, id);
}

void live_view_free(LiveView *view)
{
    idmap_free_with_values(&view->entities);
    ARRAY_FREE(&view->held);
    ARRAY_FREE(&view->opened_items);
    ARRAY_FREE(&view->events);
    ARRAY_FREE(&view->moves);
    *view = (LiveView){0};
}
