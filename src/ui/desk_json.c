// A desk's layout as JSON. The panes are listed from the back to the front.
#include "ui/desk.h"

#include "base/maths.h"

enum {
    MOST_POINTS = 16384,
    // Layouts may name panes that this version lacks, and must leave room for those that it has.
    MOST_SAVED_PANES = DESK_MAX_PANES / 2,
};

static const char *const DOCK_NAMES[DOCK_COUNT] = {"none", "left", "right", "bottom"};

static void write_pane(const Pane *pane, JsonWriter *json)
{
    json_begin_object(json, NULL);
    json_put_string(json, "key", pane->key);
    json_put_bool(json, "open", pane->open);
    json_put_bool(json, "placed", pane->placed);
    json_put_int(json, "x", maths_round(pane->rect.x));
    json_put_int(json, "y", maths_round(pane->rect.y));
    json_put_int(json, "width", maths_round(pane->rect.width));
    json_put_int(json, "height", maths_round(pane->rect.height));
    json_put_string(json, "dock", DOCK_NAMES[pane->dock]);
    json_put_int(json, "rank", maths_clamp(maths_round(pane->rank), 0, MOST_POINTS));
    json_put_int(json, "length", maths_clamp(maths_round(pane->length), 1, MOST_POINTS));
    json_end_object(json);
}

void desk_write(const Desk *desk, JsonWriter *json, const char *key)
{
    json_begin_object(json, key);
    for (Dock dock = DOCK_LEFT; dock < DOCK_COUNT; dock++)
        json_put_int(json, DOCK_NAMES[dock], maths_round(desk->thickness[dock]));
    json_begin_array(json, "panes");
    for (int depth = MAX((int)desk->count - MOST_SAVED_PANES, 0); depth < (int)desk->count;
         depth++) {
        const Pane *pane = &desk->panes[desk_index_at(desk, depth)];
        if (pane->known)
            write_pane(pane, json);
    }
    json_end_array(json);
    json_end_object(json);
}

static bool get_points(JsonValue from, const char *key, int32_t least, float *out, Error *err)
{
    int32_t points = 0;
    bool read = json_get_int32(from, key, least, MOST_POINTS, &points, err);
    *out = (float)points;
    return read;
}

static bool read_pane(Desk *desk, JsonValue from, Error *err)
{
    char key[KEY_SIZE];
    int dock = DOCK_NONE;
    if (!json_get_string(from, "key", key, sizeof key, err) ||
        !json_get_choice(from, "dock", DOCK_NAMES, DOCK_COUNT, &dock, err))
        return false;
    Pane *pane = desk_pane(desk, key);
    pane->known = true;
    pane->dock = (Dock)dock;
    return json_get_bool(from, "open", &pane->open, err) &&
           json_get_bool(from, "placed", &pane->placed, err) &&
           get_points(from, "x", -MOST_POINTS, &pane->rect.x, err) &&
           get_points(from, "y", -MOST_POINTS, &pane->rect.y, err) &&
           get_points(from, "width", 0, &pane->rect.width, err) &&
           get_points(from, "height", 0, &pane->rect.height, err) &&
           get_points(from, "rank", 0, &pane->rank, err) &&
           get_points(from, "length", 1, &pane->length, err);
}

bool desk_read(Desk *desk, JsonValue layout, Error *err)
{
    Desk read = {.area = desk->area, .changes = desk->changes};
    JsonValue panes;
    if (!json_get_array(layout, "panes", &panes, err))
        return false;
    if (json_count(panes) > MOST_SAVED_PANES)
        return json_fail(panes, err, "more than %d panes", MOST_SAVED_PANES);
    for (Dock dock = DOCK_LEFT; dock < DOCK_COUNT; dock++)
        if (!get_points(layout, DOCK_NAMES[dock], 0, &read.thickness[dock], err))
            return false;
    for (JsonValue each = json_first(panes); json_exists(each); each = json_next(each))
        if (!read_pane(&read, each, err))
            return false;
    *desk = read;
    return true;
}

void desk_reset(Desk *desk)
{
    *desk = (Desk){.area = desk->area, .changes = desk->changes + 1};
}

void desk_copy_layout(Desk *to, const Desk *from)
{
    Desk copy = *from;
    copy.area = to->area;
    copy.changes = to->changes;
    copy.rising = NULL;
    for (size_t i = 0; i < copy.count; i++)
        copy.panes[i].drawn = copy.panes[i].visible = false;
    *to = copy;
}
