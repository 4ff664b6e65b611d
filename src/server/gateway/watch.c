#include "server/gateway/watch.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "server/gateway/limits.h"

enum {
    UNDONE_PATCHES_MAX = 64
};

enum {
    WATCH_REPEAT_MS = LINK_WATCH_INTERVAL_MS / 2
};

static void free_region(WatchedRegion *region)
{
    idmap_free(&region->entities);
    ARRAY_FREE(&region->patches);
    ARRAY_FREE(&region->new_patches);
    watched_estates_free(&region->estates);
    free(region);
}

void watch_free(Watch *watch)
{
    IDMAP_FOR_EACH (WatchedRegion, region, &watch->regions)
        free_region(region);
    idmap_free(&watch->regions);
}

GridBox watch_regions_around(const Watch *watch, Place centre, int32_t radius)
{
    int32_t reach = radius + LINK_WATCH_MARGIN;
    int32_t last = watch->world_size - 1;
    return (GridBox){
        .west = maths_clamp(centre.x - reach, 0, last) / REGION_TILES,
        .north = maths_clamp(centre.y - reach, 0, last) / REGION_TILES,
        .east = maths_clamp(centre.x + reach, 0, last) / REGION_TILES,
        .south = maths_clamp(centre.y + reach, 0, last) / REGION_TILES,
    };
}

WatchedRegion *watch_region(const Watch *watch, int32_t column, int32_t row)
{
    return idmap_get(&watch->regions, region_id_at(column, row));
}

static const WatchedRegion *want(Watch *watch, int32_t column, int32_t row, int64_t now_ms)
{
    WatchedRegion *region = watch_region(watch, column, row);
    if (!region) {
        region = MEMORY_NEW(WatchedRegion);
        region->id = region_id_at(column, row);
        region->stale = true;
        // A sim starts with a whole frame by itself, unless it never heard that we stopped.
        region->resync_ms = now_ms + GATEWAY_REPEAT_MS;
        idmap_put(&watch->regions, region->id, region);
        watch->changed = true;
    }
    region->wanted_ms = now_ms;
    return region;
}

void watch_want(Watch *watch, GridBox regions, int64_t now_ms)
{
    GRID_BOX_FOR_EACH (column, row, regions) {
        unsigned landlords = want(watch, column, row, now_ms)->landlords;
        for (Direction side = 0; landlords >> side; side++)
            if (landlords >> side & 1)
                want(watch, column + direction_dx(side), row + direction_dy(side), now_ms);
    }
}

static void hide_entities(WatchedRegion *region, Replica *replica)
{
    IDMAP_FOR_EACH (ReplicaEntity, entity, &region->entities)
        replica_hide(replica, entity);
    idmap_clear(&region->entities);
}

void watch_drop_unwanted(Watch *watch, Replica *replica, int64_t now_ms)
{
    ARRAY(RegionId) unwanted = {0};
    IDMAP_FOR_EACH (const WatchedRegion, region, &watch->regions) {
        if (now_ms - region->wanted_ms > GATEWAY_WATCH_LINGER_MS)
            ARRAY_PUSH(&unwanted, region->id);
    }
    ARRAY_FOR_EACH (const RegionId, id, &unwanted) {
        WatchedRegion *region = idmap_remove(&watch->regions, *id);
        hide_entities(region, replica);
        free_region(region);
        watch->changed = true;
    }
    ARRAY_FREE(&unwanted);
}

static void show_entity(Watch *watch, Replica *replica, WatchedRegion *region,
                        const ProtoEntity *fields)
{
    const ReplicaEntity *known = replica_find(replica, fields->id);
    if (known && known->region != region->id) {
        WatchedRegion *former = idmap_get(&watch->regions, known->region);
        idmap_remove(&former->entities, fields->id);
    }
    idmap_put(&region->entities, fields->id, replica_show(replica, fields, region->id));
}

static void change_entity(Replica *replica, WatchedRegion *region, const ProtoEntityChange *change)
{
    ReplicaEntity *entity = replica_find(replica, change->fields.id);
    if (!entity)
        region->stale = true; // frames from two sims came in an order that lost it
    else if (entity->region == region->id)
        replica_change(replica, entity, change);
}

static void apply_entities(Watch *watch, Replica *replica, WatchedRegion *region, Reader entities)
{
    ProtoEntityChange change;
    while (entities.left > 0 && proto_entity_unpack(&entities, &change)) {
        if (change.whole)
            show_entity(watch, replica, region, &change.fields);
        else
            change_entity(replica, region, &change);
    }
    region->stale |= entities.failed;
}

static bool is_same_static(const ProtoPatch *a, const ProtoPatch *b)
{
    return a->x == b->x && a->y == b->y && a->level == b->level && text_equal(a->key, b->key);
}

static bool undoes(const ProtoPatch *patch)
{
    return !patch->placed && !patch->broken && !patch->damage;
}

static void put_patch(Patches *patches, const ProtoPatch *patch)
{
    ARRAY_FOR_EACH (ProtoPatch, known, patches) {
        if (is_same_static(known, patch)) {
            *known = *patch;
            return;
        }
    }
    // One that undoes another is only for a client that has just been here, so few are kept.
    size_t undone = 0;
    for (size_t i = patches->count; i-- > 0;)
        if (undoes(&patches->items[i]) && ++undone >= UNDONE_PATCHES_MAX)
            ARRAY_REMOVE(patches, i);
    ARRAY_PUSH(patches, *patch);
}

// The search begins after the last find, since two lists of a region are mostly in one order.
static bool frame_has_patch(const LinkFrame *frame, const ProtoPatch *patch, size_t *next)
{
    for (size_t left = frame->patches.count; left > 0; left--)
        if (is_same_static(&frame->patches.items[(*next)++ % frame->patches.count], patch))
            return true;
    return false;
}

// What a whole frame lacks has ended unheard of, and clients may still have it.
static void keep_only_undoings(WatchedRegion *region, const LinkFrame *frame)
{
    size_t kept = 0, next = 0;
    region->new_patches.count = 0;
    ARRAY_FOR_EACH (const ProtoPatch, known, &region->patches) {
        if (frame_has_patch(frame, known, &next))
            continue;
        ProtoPatch undoing = {.x = known->x, .y = known->y, .level = known->level};
        TEXT_COPY(undoing.key, known->key);
        ARRAY_PUSH(&region->new_patches, undoing);
        region->patches.items[kept++] = undoing;
    }
    region->patches.count = kept;
}

static void apply_patches(WatchedRegion *region, const LinkFrame *frame)
{
    if (frame->whole)
        keep_only_undoings(region, frame);
    ARRAY_FOR_EACH (const ProtoPatch, patch, &frame->patches) {
        if (frame->whole)
            ARRAY_PUSH(&region->patches, *patch);
        else
            put_patch(&region->patches, patch);
        ARRAY_PUSH(&region->new_patches, *patch);
    }
}

void watch_apply_frame(Watch *watch, Replica *replica, const LinkFrame *frame)
{
    WatchedRegion *region = idmap_get(&watch->regions, frame->region);
    if (!region || frame->epoch < region->epoch)
        return;
    watched_estates_apply(&region->estates, &frame->estates, frame->whole,
                          !region->stale && frame->epoch == region->epoch);
    region->landlords = frame->landlords;
    if (frame->whole) {
        region->mended |= region->loaded && (region->stale || frame->epoch != region->epoch);
        region->loaded = true;
        region->stale = false;
        hide_entities(region, replica);
    }
    region->epoch = frame->epoch;

    // An entity that another region has shown since is no longer in this one's map.
    ARRAY_FOR_EACH (const Id, id, &frame->gone) {
        ReplicaEntity *entity = idmap_remove(&region->entities, *id);
        if (entity)
            replica_hide(replica, entity);
    }
    apply_entities(watch, replica, region, frame->entities);
    ARRAY_FOR_EACH (const ProtoEvent, event, &frame->events)
        replica_add_event(replica, event);
    apply_patches(region, frame);
}

void watch_distrust(Watch *watch, int64_t now_ms)
{
    IDMAP_FOR_EACH (WatchedRegion, region, &watch->regions) {
        region->stale = true;
        region->resync_ms = now_ms;
    }
}

static void write_watch(const Watch *watch, Buffer *bundle)
{
    LinkMessage message = {.kind = LINK_WATCH};
    IDMAP_FOR_EACH (const WatchedRegion, region, &watch->regions)
        ARRAY_PUSH(&message.regions, region->id);
    link_write(&message, bundle);
    ARRAY_FREE(&message.regions);
}

static bool is_resync_due(const Watch *watch, int64_t now_ms)
{
    IDMAP_FOR_EACH (const WatchedRegion, region, &watch->regions) {
        if (region->stale && region->resync_ms <= now_ms)
            return true;
    }
    return false;
}

void watch_write_requests(Watch *watch, int64_t now_ms, Buffer *bundle)
{
    bool resync = is_resync_due(watch, now_ms);
    if (resync || watch->changed || now_ms - watch->told_ms >= WATCH_REPEAT_MS) {
        write_watch(watch, bundle);
        watch->changed = false;
        watch->told_ms = now_ms;
    }
    if (resync) {
        link_write(&(LinkMessage){.kind = LINK_RESYNC}, bundle);
        IDMAP_FOR_EACH (WatchedRegion, region, &watch->regions)
            region->resync_ms = now_ms + GATEWAY_REPEAT_MS;
    }
}

void watch_settle(Watch *watch)
{
    IDMAP_FOR_EACH (WatchedRegion, region, &watch->regions) {
        region->new_patches.count = 0;
        watched_estates_settle(&region->estates);
        region->mended = false;
    }
}
