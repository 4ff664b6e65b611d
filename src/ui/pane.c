#include "ui/pane.h"

#include "base/maths.h"
#include "base/memory.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

enum {
    GRIP = 5,    // how far an edge can be grabbed, of which
    OUTSET = 3,  // this much lies outside the pane
    CORNER = 14, // along an edge, where both edges move
    UNDOCK_PULL = 12,
    HERO_WIDTH = 70, // kept clear in the middle of the screen
    HERO_HEIGHT = 110,
    MOST_OBSTACLES = 12,
};

enum {
    EDGE_LEFT = 1,
    EDGE_RIGHT = 2,
    EDGE_TOP = 4,
    EDGE_BOTTOM = 8
};

static void give_defaults(Desk *desk, Pane *pane, const PaneDesc *desc)
{
    pane->known = true;
    pane->open = pane->open || (desc->starts_open && !pane->asked);
    pane->rect = (Rect){0, 0, desc->size.x, desc->size.y};
    pane->dock = desc->dock;
    pane->rank = (float)(pane - desk->panes);
    pane->length = desc->dock == DOCK_BOTTOM ? desc->size.x : desc->size.y;
    if (desc->dock != DOCK_NONE && desk->thickness[desc->dock] == 0)
        desk->thickness[desc->dock] = desc->dock == DOCK_BOTTOM ? desc->size.y : desc->size.x;
}

static void find_room(Ui *ui, Pane *pane, const PaneDesc *desc)
{
    Rect obstacles[MOST_OBSTACLES] = {rect_around(rect_centre(ui->screen), HERO_WIDTH, HERO_HEIGHT),
                                      ui->desk.kept_clear};
    size_t count = 2;
    ARRAY_FOR_EACH (const UiSpot, claim, &ui->claims)
        if (claim->layer == LAYER_HUD && count < COUNT_OF(obstacles))
            obstacles[count++] = claim->rect;
    Rect room = desk_free_area(&ui->desk);
    Rect wanted = {roundf(room.x + (room.width - desc->size.x) * desc->anchor.x),
                   roundf(room.y + (room.height - desc->size.y) * desc->anchor.y), desc->size.x,
                   desc->size.y};
    pane->rect = desk_find_room(&ui->desk, pane, wanted, obstacles, count);
}

static int edges_at(Rect rect, Point point)
{
    if (rect_contains(rect_inset(rect, GRIP - OUTSET, GRIP - OUTSET), point) &&
        !(point.x > rect_right(rect) - THEME_PADDING &&
          point.y > rect_bottom(rect) - THEME_PADDING))
        return 0;
    return (point.x < rect.x + CORNER) * EDGE_LEFT |
           (point.x >= rect_right(rect) - CORNER) * EDGE_RIGHT |
           (point.y < rect.y + CORNER) * EDGE_TOP |
           (point.y >= rect_bottom(rect) - CORNER) * EDGE_BOTTOM;
}

// A docked pane has two edges that move: the dock's inner one, and the one before the next pane.
static int docked_edge(Desk *desk, const Pane *pane, int edges)
{
    static const int inner[DOCK_COUNT] = {0, EDGE_RIGHT, EDGE_LEFT, EDGE_TOP};
    if (edges & inner[pane->dock])
        return inner[pane->dock];
    return desk_next_docked(desk, pane)
               ? edges & (pane->dock == DOCK_BOTTOM ? EDGE_RIGHT : EDGE_BOTTOM)
               : 0;
}

static Cursor cursor_for(int edges)
{
    if (!(edges & (EDGE_TOP | EDGE_BOTTOM)))
        return CURSOR_SIZE_ACROSS;
    if (!(edges & (EDGE_LEFT | EDGE_RIGHT)))
        return CURSOR_SIZE_DOWN;
    return !(edges & EDGE_LEFT) == !(edges & EDGE_TOP) ? CURSOR_SIZE_FALLING : CURSOR_SIZE_RISING;
}

static Point pull(const Ui *ui)
{
    return (Point){roundf(ui->pointer.x - ui->pressed_at.x),
                   roundf(ui->pointer.y - ui->pressed_at.y)};
}

static Rect sized(const Desk *desk, const Pane *pane, int edges, Point by)
{
    Rect was = desk->grabbed;
    float left = was.x, top = was.y, right = rect_right(was), bottom = rect_bottom(was);
    if (edges & EDGE_LEFT)
        left = fminf(desk_snap(desk, pane, left + by.x, false, false), right - pane->least.x);
    if (edges & EDGE_RIGHT)
        right = fmaxf(desk_snap(desk, pane, right + by.x, false, true), left + pane->least.x);
    if (edges & EDGE_TOP)
        top = fminf(desk_snap(desk, pane, top + by.y, true, false), bottom - pane->least.y);
    if (edges & EDGE_BOTTOM)
        bottom = fmaxf(desk_snap(desk, pane, bottom + by.y, true, true), top + pane->least.y);
    return rect_overlap((Rect){left, top, right - left, bottom - top}, desk->area);
}

static void resize(Ui *ui, Pane *pane)
{
    Desk *desk = &ui->desk;
    UiId id = ui_id(ui, "edges");
    Rect rect = desk_rect_of(desk, pane);
    int edges =
        ui->active == id ? edges_at(desk->grabbed, ui->pressed_at) : edges_at(rect, ui->pointer);
    if (pane->dock != DOCK_NONE)
        edges = docked_edge(desk, pane, edges);
    if (edges == 0)
        return;
    Control grip = ui_handle(ui, id, rect_inset(rect, -OUTSET, -OUTSET));
    if (grip.hovered || grip.held)
        ui->cursor = cursor_for(edges);
    if (grip.pressed)
        desk->grabbed = rect;
    if (!grip.held)
        return;
    Rect wanted = sized(desk, pane, edges, pull(ui));
    desk->changes++;
    if (pane->dock == DOCK_NONE) {
        pane->rect = wanted;
        pane->placed = true;
    } else if (edges == (pane->dock == DOCK_BOTTOM ? EDGE_RIGHT : EDGE_BOTTOM)) {
        desk_split(desk, pane, ui->pointer);
    } else {
        desk->thickness[pane->dock] = pane->dock == DOCK_BOTTOM ? wanted.height : wanted.width;
    }
}

static float snapped(const Desk *desk, const Pane *pane, float start, float length, bool vertical)
{
    float near = desk_snap(desk, pane, start, vertical, false);
    return near != start ? near : desk_snap(desk, pane, start + length, vertical, true) - length;
}

static void preview_dock(Ui *ui, const Pane *pane, Dock dock)
{
    Desk trial = ui->desk;
    Pane *docked = desk_pane(&trial, pane->key);
    desk_dock(&trial, docked, dock, ui->pointer);
    Rect rect = desk_rect_of(&trial, docked);
    ui_push_layer(ui, LAYER_NOTICES);
    canvas_fill(ui->canvas, rect, COLOUR_HOVER);
    canvas_outline(ui->canvas, rect, COLOUR_BRASS);
    ui_pop(ui);
}

static void move(Ui *ui, Pane *pane)
{
    Desk *desk = &ui->desk;
    Point by = pull(ui);
    bool unmoved = pane->shown.x == desk->grabbed.x && pane->shown.y == desk->grabbed.y;
    if (unmoved && hypotf(by.x, by.y) < (pane->dock != DOCK_NONE ? UNDOCK_PULL : 1))
        return;
    if (pane->dock != DOCK_NONE) {
        // It takes its floating size again, and stays under the pointer.
        float share = (ui->pressed_at.x - desk->grabbed.x) / desk->grabbed.width;
        desk->grabbed.x = roundf(ui->pressed_at.x - share * pane->rect.width);
        pane->dock = DOCK_NONE;
    }
    Rect rect = pane->rect;
    rect.x = snapped(desk, pane, desk->grabbed.x + by.x, rect.width, false);
    rect.y = snapped(desk, pane, desk->grabbed.y + by.y, rect.height, true);
    pane->rect = rect_kept_in(rect, desk->area);
    pane->placed = true;
    desk->changes++;
    ui->cursor = CURSOR_MOVE;

    Dock dock = desk_dock_at(desk, ui->pointer);
    if (dock != DOCK_NONE && ui->released)
        desk_dock(desk, pane, dock, ui->pointer);
    else if (dock != DOCK_NONE)
        preview_dock(ui, pane, dock);
}

// Returns the part that is left free.
static Rect draw_bar(Ui *ui, Rect bar, const char *symbol, const char *title)
{
    canvas_shade_down(ui->canvas, rect_inset(bar, 1, 1), colour_faded(COLOUR_BRASS, 0.10f),
                      colour_faded(COLOUR_BRASS, 0.02f));
    widget_rule(ui, bar.x, rect_bottom(bar), bar.width);
    rect_cut_left(&bar, THEME_PADDING);
    if (symbol) {
        symbol_draw(ui, rect_centre(rect_cut_left(&bar, 16)), 16, symbol, COLOUR_BRASS);
        rect_cut_left(&bar, THEME_GAP);
    }
    Rect room = bar;
    rect_cut_right(&room, THEME_TITLE_HEIGHT);
    if (title)
        rect_cut_left(&bar, widget_title(ui, room, title) + THEME_GAP);
    return bar;
}

static bool has_attention(const Ui *ui, Rect rect)
{
    return ui_hovered(ui, rect) || (ui->focus && ui->focus_layer == ui_scope(ui)->layer);
}

bool pane_begin(Ui *ui, const PaneDesc *desc, Rect *body)
{
    Desk *desk = &ui->desk;
    Pane *pane = desk_pane(desk, desc->key);
    if (!pane->known)
        give_defaults(desk, pane, desc);
    if (!pane->open)
        return false;
    pane->least = desc->least.x > 0 ? desc->least : desc->size;
    pane->rect.width = fmaxf(pane->rect.width, pane->least.x);
    pane->rect.height = fmaxf(pane->rect.height, pane->least.y);
    if (pane->dock == DOCK_NONE && !pane->placed && !pane->visible)
        find_room(ui, pane, desc);
    pane->drawn = true;
    ui->pane = pane;
    ui_push_layer(ui, LAYER_PANES + pane->depth);
    ui_push_name(ui, desc->key);
    resize(ui, pane);
    if (ui->active == ui_id(ui, "bar"))
        move(ui, pane);

    Rect rect = pane->shown = desk_rect_of(desk, pane);
    widget_glass(ui, rect, desc->faint && !has_attention(ui, rect) ? 0.9f : 1);
    ui_claim(ui, rect_inset(rect, -OUTSET, -OUTSET));
    ui->bar = draw_bar(ui, rect_cut_top(&rect, THEME_TITLE_HEIGHT), desc->symbol,
                       desc->tabbed ? NULL : desc->title);
    Rect cross = rect_cut_right(&ui->bar, THEME_TITLE_HEIGHT);
    Control close = ui_handle(ui, ui_id(ui, "close"), cross);
    symbol_draw(ui, rect_centre(cross), 14, SYMBOL_CLOSE,
                close.hovered ? COLOUR_TEXT : COLOUR_MUTED);
    if (close.clicked)
        desk_show(desk, desc->key, false);

    ui_push_clip(ui, rect_inset(pane->shown, 1, 1));
    *body = rect_inset(rect, THEME_PADDING, THEME_PADDING);
    return true;
}

Rect pane_bar(const Ui *ui)
{
    return ui->bar;
}

void pane_end(Ui *ui)
{
    ui_pop(ui);
    Rect rect = ui->pane->shown;
    if (ui_handle(ui, ui_id(ui, "bar"), rect_cut_top(&rect, THEME_TITLE_HEIGHT)).pressed)
        ui->desk.grabbed = ui->pane->shown;
    ui->pane = NULL;
    ui_pop(ui);
    ui_pop(ui);
}

Rect dialog_begin(Ui *ui, const char *title, Point size)
{
    ui_push_layer(ui, LAYER_DIALOG);
    ui_push_name(ui, title);
    ui_claim(ui, ui->screen);
    ui_hold_keys(ui);
    canvas_fill(ui->canvas, ui->screen, colour_faded(COLOUR_NIGHT, 0.35f));

    uint64_t *due = ui_remember(ui, ui_id(ui, "dialog"), sizeof *due, NULL);
    if (*due != ui->frame)
        ui_focus_first(ui, LAYER_DIALOG);
    *due = ui->frame + 1;

    Rect rect = rect_kept_in(rect_around(rect_centre(ui->screen), size.x, size.y), ui->screen);
    canvas_fill(ui->canvas, rect, colour_faded(COLOUR_NIGHT, 0.7f));
    widget_glass(ui, rect, 1);
    draw_bar(ui, rect_cut_top(&rect, THEME_TITLE_HEIGHT), NULL, title);
    return rect_inset(rect, 2 * THEME_GAP, 2 * THEME_GAP);
}

void dialog_close(Ui *ui)
{
    ui->keys_held = false;
    ui_focus(ui, 0);
}

void dialog_end(Ui *ui)
{
    ui_pop(ui);
    ui_pop(ui);
}
