#include "server/gateway/view.h"

#include "base/maths.h"

// The work for one client in one tick.
typedef struct Look {
    Views *views;
    Id viewer;
    Sight before, sight;
    bool fresh; // the client knows nothing, and `before` means nothing
    bool still; // the sight has not changed, so only touched entities matter
} Look;

void views_free(Views *views)
{
    proto_update_free(&views->update);
    ARRAY_FREE(&views->events);
}

static bool sees(Sight sight, Place place)
{
    return abs(place.x - sight.centre.x) <= sight.radius &&
           abs(place.y - sight.centre.y) <= sight.radius &&
           MIN(place.level, 0) == MIN(sight.centre.level, 0);
}

static GridBox cells_in(Sight sight)
{
    return (GridBox){
        .west = MAX(sight.centre.x - sight.radius, 0) / REPLICA_CELL_TILES,
        .north = MAX(sight.centre.y - sight.radius, 0) / REPLICA_CELL_TILES,
        .east = (sight.centre.x + sight.radius) / REPLICA_CELL_TILES,
        .south = (sight.centre.y + sight.radius) / REPLICA_CELL_TILES,
    };
}

static GridBox regions_in(const Views *views, Sight sight)
{
    return watch_regions_around(views->watch, sight.centre, sight.radius);
}

static bool box_contains(GridBox box, int32_t column, int32_t row)
{
    return column >= box.west && column <= box.east && row >= box.north && row <= box.south;
}

bool view_is_complete(const Views *views, Sight sight)
{
    GridBox regions = regions_in(views, sight);
    GRID_BOX_FOR_EACH (column, row, regions) {
        const WatchedRegion *region = watch_region(views->watch, column, row);
        if (!region || !region->loaded)
            return false;
    }
    return true;
}

bool view_needs_snapshot(const Views *views, Sight sight)
{
    GridBox regions = regions_in(views, sight);
    GRID_BOX_FOR_EACH (column, row, regions) {
        const WatchedRegion *region = watch_region(views->watch, column, row);
        if (region && region->mended)
            return true;
    }
    return false;
}

static bool is_seen(const Look *look, const ReplicaEntity *entity)
{
    return entity->cell && sees(look->sight, entity->place);
}

static bool was_seen(const Look *look, const ReplicaEntity *entity)
{
    return !look->fresh && entity->told_cell && sees(look->before, entity->told_place);
}

static void add_encoded(Views *views, ProtoList list, Encoded encoded)
{
    if (encoded.size > 0)
        proto_update_add_encoded(&views->update, list, views->replica->json.bytes + encoded.start,
                                 encoded.size);
}

static void note_events(const Look *look, const ReplicaEntity *entity)
{
    for (size_t next = entity->last_event; next > 0;) {
        const ReplicaEvent *event = &look->views->replica->events.items[next - 1];
        if (event->audience == PROTO_AUDIENCE_ALL || event->who == look->viewer)
            ARRAY_PUSH(&look->views->events, next - 1);
        next = event->previous;
    }
}

static void add_if_seen(const Look *look, const ReplicaCell *cell, ReplicaEntity *entity)
{
    if (entity->cell != cell || !is_seen(look, entity))
        return;
    bool known = was_seen(look, entity);
    if (known && !entity->touched)
        return;
    ProtoAudience audience =
        entity->fields.id == look->viewer ? PROTO_AUDIENCE_OWNER : PROTO_AUDIENCE_ALL;
    add_encoded(look->views, PROTO_LIST_ENTITIES,
                replica_encode(look->views->replica, entity,
                               known ? REPLICA_CHANGES : REPLICA_WHOLE, audience));
    note_events(look, entity);
}

static void add_if_gone(const Look *look, const ReplicaCell *cell, ReplicaEntity *entity)
{
    if (entity->told_cell != cell || !was_seen(look, entity) || is_seen(look, entity))
        return;
    proto_update_add_gone(&look->views->update, entity->fields.id);
    note_events(look, entity);
}

static void visit_cells(const Look *look, Sight sight,
                        void (*visit)(const Look *, const ReplicaCell *, ReplicaEntity *))
{
    GridBox cells = cells_in(sight);
    GRID_BOX_FOR_EACH (column, row, cells) {
        const ReplicaCell *cell = replica_cell(look->views->replica, column, row);
        if (!cell || (look->still && !cell->touched))
            continue;
        for (size_t i = 0; i < cell->members.count; i++)
            visit(look, cell, cell->members.items[i]);
    }
}

static void add_patches(const Look *look)
{
    GridBox regions = regions_in(look->views, look->sight);
    GridBox regions_before = regions_in(look->views, look->before);
    GRID_BOX_FOR_EACH (column, row, regions) {
        const WatchedRegion *region = watch_region(look->views->watch, column, row);
        if (!region)
            continue;
        bool known = !look->fresh && box_contains(regions_before, column, row);
        const Patches *patches = known ? &region->new_patches : &region->patches;
        ARRAY_FOR_EACH (const ProtoPatch, patch, patches)
            proto_update_add_patch(&look->views->update, patch);
    }
}

void view_add_snapshot(Views *views, Id viewer, Sight sight)
{
    Look look = {.views = views, .viewer = viewer, .sight = sight, .fresh = true};
    visit_cells(&look, sight, add_if_seen);
    add_patches(&look);
}

static int compare_indices(const void *first, const void *second)
{
    size_t a = *(const size_t *)first, b = *(const size_t *)second;
    return (a > b) - (a < b);
}

void view_add_events(Views *views)
{
    ARRAY_SORT(&views->events, compare_indices);
    ARRAY_FOR_EACH (const size_t, index, &views->events)
        add_encoded(views, PROTO_LIST_EVENTS, views->replica->events.items[*index].encoded);
    views->events.count = 0;
}

void view_add_delta(Views *views, Id viewer, Sight before, Sight sight)
{
    Look look = {
        .views = views,
        .viewer = viewer,
        .before = before,
        .sight = sight,
        .still = place_equal(before.centre, sight.centre) && before.radius == sight.radius,
    };
    visit_cells(&look, sight, add_if_seen);
    visit_cells(&look, before, add_if_gone);
    view_add_events(views);
    add_patches(&look);
}
