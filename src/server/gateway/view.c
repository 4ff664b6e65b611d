#include "server/gateway/view.h"

#include "base/maths.h"

// The work for one client in one tick.
typedef struct Look {
    Views *views;
    const ReplicaEntity *viewer;
    Sight before, sight;
    bool fresh; // the client knows nothing, and `before` means nothing
    bool still; // the sight has not changed, so only news matters
} Look;

void views_free(Views *views)
{
    proto_update_free(&views->update);
    ARRAY_FREE(&views->events);
}

static bool sees(Sight sight, Place place)
{
    // With no branches, since none of these could be predicted.
    bool across = abs(place.x - sight.centre.x) <= sight.radius;
    bool down = abs(place.y - sight.centre.y) <= sight.radius;
    bool level = MIN(place.level, 0) == MIN(sight.centre.level, 0);
    return across & down & level;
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

void views_begin(Views *views)
{
    views->any_mended = views->any_patches = views->any_new_patches = views->any_estates = false;
    IDMAP_FOR_EACH (const WatchedRegion, region, &views->watch->regions) {
        views->any_mended |= region->mended;
        views->any_patches |= region->patches.count > 0;
        views->any_new_patches |= region->new_patches.count > 0;
        views->any_estates |= region->estates.count > 0;
    }
}

bool view_needs_snapshot(const Views *views, Sight sight)
{
    if (!views->any_mended)
        return false;
    GridBox regions = regions_in(views, sight);
    GRID_BOX_FOR_EACH (column, row, regions) {
        const WatchedRegion *region = watch_region(views->watch, column, row);
        if (region && region->mended)
            return true;
    }
    return false;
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
        if (event->audience == PROTO_AUDIENCE_ALL || entity == look->viewer)
            ARRAY_PUSH(&look->views->events, next - 1);
        next = event->previous;
    }
}

static void add_seen(const Look *look, ReplicaEntity *entity, ReplicaForm form)
{
    ProtoAudience audience = entity == look->viewer ? PROTO_AUDIENCE_OWNER : PROTO_AUDIENCE_ALL;
    add_encoded(look->views, PROTO_LIST_ENTITIES,
                replica_encode(look->views->replica, entity, form, audience));
    note_events(look, entity);
}

static void add_gone(const Look *look, const ReplicaEntity *entity)
{
    proto_update_add_gone(&look->views->update, entity->fields.id);
    note_events(look, entity);
}

// One that is in two cells is shown from its new one, and said to be gone from its old one.
static void add_news(const Look *look, const ReplicaCell *cell, const ReplicaMember *member)
{
    bool own = member->entity == look->viewer;
    bool seen = member->present & (own | !member->hidden) & sees(look->sight, member->place);
    bool known = member->was_present & (own | !member->was_hidden) & !look->fresh &
                 sees(look->before, member->told_place);
    if (seen && !member->leaving)
        add_seen(look, member->entity, known ? REPLICA_CHANGES : REPLICA_WHOLE);
    else if (known && !seen && member->entity->told_cell == cell)
        add_gone(look, member->entity);
}

static void add_unchanged(const Look *look, const ReplicaMember *member)
{
    bool seen = sees(look->sight, member->place);
    bool known = !look->fresh & sees(look->before, member->place);
    if (seen == known || (member->hidden && member->entity != look->viewer))
        return;
    if (seen)
        add_seen(look, member->entity, REPLICA_WHOLE);
    else
        add_gone(look, member->entity);
}

static void add_cell(const Look *look, int32_t column, int32_t row)
{
    const ReplicaCell *cell = replica_cell(look->views->replica, column, row);
    if (!cell)
        return;
    for (size_t i = 0; i < cell->touched; i++)
        add_news(look, cell, &cell->members.items[i]);
    for (size_t i = cell->touched; !look->still && i < cell->members.count; i++)
        add_unchanged(look, &cell->members.items[i]);
}

static void add_entities(const Look *look)
{
    GridBox cells = cells_in(look->sight);
    GRID_BOX_FOR_EACH (column, row, cells)
        add_cell(look, column, row);
    if (look->fresh || look->still)
        return;
    GridBox cells_before = cells_in(look->before);
    GRID_BOX_FOR_EACH (column, row, cells_before)
        if (!box_contains(cells, column, row))
            add_cell(look, column, row);
}

static void note_located_events(const Look *look)
{
    const Replica *replica = look->views->replica;
    ARRAY_FOR_EACH (const size_t, index, &replica->located)
        if (sees(look->sight, replica->events.items[*index].place))
            ARRAY_PUSH(&look->views->events, *index);
}

static void add_patches(const Look *look)
{
    if (!(look->still ? look->views->any_new_patches : look->views->any_patches))
        return;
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

static TileBox claims_in(Sight sight)
{
    return tile_box_around(sight.centre.x, sight.centre.y, sight.radius + PROTO_CLAIM_MARGIN);
}

static void add_estates(const Look *look)
{
    if (!look->views->any_estates)
        return;
    TileBox before = look->fresh ? (TileBox){0} : claims_in(look->before);
    TileBox now = claims_in(look->sight);
    TileBox tiles = look->fresh ? now : tile_box_union(before, now);
    GridBox homes = watch_regions_around(
        look->views->watch, (Place){tiles.x + tiles.width / 2, tiles.y + tiles.depth / 2, 0},
        MAX(tiles.width, tiles.depth) / 2 + CLAIM_REACH);
    GRID_BOX_FOR_EACH (column, row, homes) {
        const WatchedRegion *region = watch_region(look->views->watch, column, row);
        if (region)
            watched_estates_tell(&region->estates, before, now, &look->views->update);
    }
}

void view_add_snapshot(Views *views, const ReplicaEntity *viewer, Sight sight)
{
    Look look = {.views = views, .viewer = viewer, .sight = sight, .fresh = true};
    add_entities(&look);
    add_patches(&look);
    add_estates(&look);
}

static int compare_indices(const void *first, const void *second)
{
    size_t a = *(const size_t *)first, b = *(const size_t *)second;
    return (a > b) - (a < b);
}

void view_add_events(Views *views)
{
    if (views->events.count > 1)
        ARRAY_SORT(&views->events, compare_indices);
    ARRAY_FOR_EACH (const size_t, index, &views->events)
        add_encoded(views, PROTO_LIST_EVENTS, views->replica->events.items[*index].encoded);
    views->events.count = 0;
}

void view_add_delta(Views *views, const ReplicaEntity *viewer, Sight before, Sight sight)
{
    Look look = {
        .views = views,
        .viewer = viewer,
        .before = before,
        .sight = sight,
        .still = place_equal(before.centre, sight.centre) && before.radius == sight.radius,
    };
    add_entities(&look);
    note_located_events(&look);
    view_add_events(views);
    add_patches(&look);
    add_estates(&look);
}
