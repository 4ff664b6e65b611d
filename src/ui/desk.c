#include "ui/desk.h"

#include "base/maths.h"
#include "base/text.h"

#define DOCK_REACH 10.0f // from the area's edge, for the pointer
#define SNAP_REACH 8.0f
#define MOST_DOCK_SHARE 0.45f  // of the area, for each dock
#define COST_OF_OBSTACLES 4.0f // against other panes, which the player can close
#define COST_OF_DISTANCE 2.0f  // square points covered, to a point from where it would rather be

Pane *desk_pane(Desk *desk, const char *key)
{
    for (size_t i = 0; i < desk->count; i++)
        if (text_equal(desk->panes[i].key, key))
            return &desk->panes[i];
    ASSERT(desk->count < DESK_MAX_PANES);
    Pane *pane = &desk->panes[desk->count];
    *pane = (Pane){.depth = (int)desk->count++};
    TEXT_COPY(pane->key, key);
    return pane;
}

bool desk_is_open(const Desk *desk, const char *key)
{
    for (size_t i = 0; i < desk->count; i++)
        if (text_equal(desk->panes[i].key, key))
            return desk->panes[i].open;
    return false;
}

void desk_show(Desk *desk, const char *key, bool open)
{
    Pane *pane = desk_pane(desk, key);
    desk->changes += pane->open != open;
    pane->open = open;
    pane->asked = true;
    if (open)
        desk->rising = pane;
}

static bool is_docked(const Pane *pane, Dock dock)
{
    return pane->open && (pane->visible || pane->drawn) && pane->dock == dock;
}

static float dock_thickness(const Desk *desk, Dock dock)
{
    float thickness = 0;
    for (const Pane *pane = desk->panes; pane < desk->panes + desk->count; pane++)
        if (is_docked(pane, dock))
            thickness = fmaxf(fmaxf(thickness, desk->thickness[dock]),
                              dock == DOCK_BOTTOM ? pane->least.y : pane->least.x);
    float room = dock == DOCK_BOTTOM ? desk->area.height : desk->area.width;
    return fminf(thickness, floorf(room * MOST_DOCK_SHARE));
}

// The columns run the whole height, and the bottom dock lies between them.
static Rect cut_docks(const Desk *desk, Rect docks[DOCK_COUNT])
{
    static Rect (*const cuts[DOCK_COUNT])(Rect *, float) = {[DOCK_LEFT] = rect_cut_left,
                                                            [DOCK_RIGHT] = rect_cut_right,
                                                            [DOCK_BOTTOM] = rect_cut_bottom};
    Rect rest = desk->area;
    for (Dock dock = DOCK_LEFT; dock < DOCK_COUNT; dock++) {
        float thickness = dock_thickness(desk, dock);
        docks[dock] = cuts[dock](&rest, thickness);
        cuts[dock](&rest, thickness > 0 ? DESK_GAP : 0);
    }
    return rest;
}

Rect desk_free_area(const Desk *desk)
{
    Rect docks[DOCK_COUNT];
    return cut_docks(desk, docks);
}

Rect desk_dock_area(const Desk *desk, Dock dock)
{
    Rect docks[DOCK_COUNT] = {0};
    cut_docks(desk, docks);
    return docks[dock];
}

static bool comes_before(const Pane *a, const Pane *b)
{
    return a->rank < b->rank || (a->rank == b->rank && a < b);
}

Rect desk_rect_of(const Desk *desk, const Pane *pane)
{
    if (pane->dock == DOCK_NONE)
        return rect_kept_in(pane->rect, desk->area);
    float before = 0, total = pane->length;
    for (const Pane *other = desk->panes; other < desk->panes + desk->count; other++) {
        if (other == pane || !is_docked(other, pane->dock))
            continue;
        total += other->length;
        before += comes_before(other, pane) ? other->length : 0;
    }
    Rect area = desk_dock_area(desk, pane->dock);
    float whole = (pane->dock == DOCK_BOTTOM ? area.width : area.height) + DESK_GAP;
    float from = roundf(whole * before / total);
    float length = roundf(whole * (before + pane->length) / total) - from - DESK_GAP;
    return pane->dock == DOCK_BOTTOM ? (Rect){area.x + from, area.y, length, area.height}
                                     : (Rect){area.x, area.y + from, area.width, length};
}

Dock desk_dock_at(const Desk *desk, Point point)
{
    if (point.x < desk->area.x + DOCK_REACH)
        return DOCK_LEFT;
    if (point.x >= rect_right(desk->area) - DOCK_REACH)
        return DOCK_RIGHT;
    return point.y >= rect_bottom(desk->area) - DOCK_REACH ? DOCK_BOTTOM : DOCK_NONE;
}

static float along(Dock dock, Point point)
{
    return dock == DOCK_BOTTOM ? point.x : point.y;
}

static Point size_of(Rect rect)
{
    return (Point){rect.width, rect.height};
}

void desk_dock(Desk *desk, Pane *pane, Dock dock, Point point)
{
    Desk before = *desk;
    float lengths = 0, count = 0;
    for (size_t i = 0; i < desk->count; i++) {
        Pane *other = &desk->panes[i];
        if (other == pane || !is_docked(other, dock))
            continue;
        other->rank = along(dock, rect_centre(desk_rect_of(&before, &before.panes[i])));
        lengths += other->length;
        count++;
    }
    if (count == 0)
        desk->thickness[dock] = dock == DOCK_BOTTOM ? pane->rect.height : pane->rect.width;
    pane->dock = dock;
    pane->rank = along(dock, point);
    pane->length = count > 0 ? lengths / count : along(dock, size_of(pane->rect));
    desk->changes++;

    // What floats there makes way, or it would be lost beneath the dock.
    Rect room = desk_free_area(desk);
    for (Pane *other = desk->panes; other < desk->panes + desk->count; other++) {
        Rect kept = rect_kept_in(other->rect, room);
        if (other->open && other->dock == DOCK_NONE)
            other->rect = (Rect){kept.x, kept.y, other->rect.width, other->rect.height};
    }
}

Pane *desk_next_docked(Desk *desk, const Pane *pane)
{
    Pane *next = NULL;
    for (Pane *other = desk->panes; other < desk->panes + desk->count; other++)
        if (is_docked(other, pane->dock) && comes_before(pane, other) &&
            (!next || comes_before(other, next)))
            next = other;
    return next;
}

void desk_split(Desk *desk, Pane *pane, Point point)
{
    Pane *next = desk_next_docked(desk, pane);
    if (!next)
        return;
    Dock dock = pane->dock;
    Rect first = desk_rect_of(desk, pane), second = desk_rect_of(desk, next);
    float both = along(dock, size_of(first)) + along(dock, size_of(second)) + 2 * DESK_GAP;
    float least = along(dock, pane->least) + DESK_GAP;
    float most = both - along(dock, next->least) - DESK_GAP;
    if (least > most)
        return;
    float wanted = along(dock, point) - along(dock, (Point){first.x, first.y}) + DESK_GAP / 2.0f;
    float lengths = pane->length + next->length;
    pane->length = lengths * maths_clampf(wanted, least, most) / both;
    next->length = lengths - pane->length;
    desk->changes++;
}

static void try_edge(float edge, float candidate, float *best, float *distance)
{
    if (fabsf(candidate - edge) < *distance) {
        *distance = fabsf(candidate - edge);
        *best = candidate;
    }
}

float desk_snap(const Desk *desk, const Pane *pane, float edge, bool vertical, bool far)
{
    float best = edge, distance = SNAP_REACH;
    for (size_t i = 0; i <= desk->count; i++) {
        const Pane *other = i < desk->count ? &desk->panes[i] : NULL;
        if (other && (other == pane || !other->visible))
            continue;
        Rect rect = other ? other->shown : desk->area;
        float start = vertical ? rect.y : rect.x;
        float end = vertical ? rect_bottom(rect) : rect_right(rect);
        try_edge(edge, far ? end : start, &best, &distance);
        if (other)
            try_edge(edge, far ? start - DESK_GAP : end + DESK_GAP, &best, &distance);
    }
    return best;
}

enum {
    MOST_OBSTACLES = 24
};

Rect desk_find_room(const Desk *desk, const Pane *pane, Rect wanted, const Rect *obstacles,
                    size_t obstacle_count)
{
    Rect taken[MOST_OBSTACLES];
    size_t count = 0;
    for (const Pane *other = desk->panes; other < desk->panes + desk->count; other++)
        if (other != pane && other->open && (other->visible || other->drawn) &&
            count < MOST_OBSTACLES)
            taken[count++] = desk_rect_of(desk, other);
    size_t pane_count = count;
    for (size_t i = 0; i < obstacle_count && count < MOST_OBSTACLES; i++)
        taken[count++] = obstacles[i];

    // The best place touches something on each axis, or is where it was wanted.
    Point places[2 * MOST_OBSTACLES + 3] = {
        {wanted.x, wanted.y}, {0, 0}, {rect_right(desk->area), rect_bottom(desk->area)}};
    size_t place_count = 3;
    for (size_t i = 0; i < count; i++) {
        Rect r = rect_inset(taken[i], -DESK_GAP, -DESK_GAP);
        places[place_count++] = (Point){rect_right(r), rect_bottom(r)};
        places[place_count++] = (Point){r.x - wanted.width, r.y - wanted.height};
    }
    Rect best = wanted;
    float least = INFINITY;
    for (size_t n = 0; n < place_count * place_count; n++) {
        Rect rect = {places[n % place_count].x, places[n / place_count].y, wanted.width,
                     wanted.height};
        rect = rect_kept_in(rect, desk->area);
        float cost = COST_OF_DISTANCE * hypotf(rect.x - wanted.x, rect.y - wanted.y);
        for (size_t i = 0; i < count; i++) {
            Rect covered = rect_overlap(rect_inset(rect, -DESK_GAP, -DESK_GAP), taken[i]);
            cost += covered.width * covered.height * (i < pane_count ? 1 : COST_OF_OBSTACLES);
        }
        if (cost < least) {
            least = cost;
            best = rect;
        }
    }
    return best;
}

size_t desk_index_at(const Desk *desk, int depth)
{
    for (size_t i = 0; i < desk->count; i++)
        if (desk->panes[i].depth == depth)
            return i;
    return 0;
}

void desk_raise_at(Desk *desk, int depth)
{
    if (depth >= 0 && (size_t)depth < desk->count)
        desk->rising = &desk->panes[desk_index_at(desk, depth)];
}

void desk_settle(Desk *desk)
{
    int from = desk->rising ? desk->rising->depth : DESK_MAX_PANES;
    for (Pane *pane = desk->panes; pane < desk->panes + desk->count; pane++) {
        pane->visible = pane->drawn && pane->open;
        pane->drawn = false;
        pane->depth -= pane->depth > from;
    }
    if (desk->rising)
        desk->rising->depth = (int)desk->count - 1;
    desk->rising = NULL;
}
