#include "base/maths.h"
#include "ui/widgets.h"

enum {
    BAR_ROOM = 9,
    SHORTEST_THUMB = 20,
    POINTS_A_NOTCH = 3 * THEME_ROW_HEIGHT,
    ENDLESS = 1 << 20
};

typedef struct Page {
    float offset, height;
    Rect area;
    size_t first_control;
} Page;

void widget_scroll_bar(Ui *ui, UiId id, Rect *area, float content_height, float *offset)
{
    float hidden = fmaxf(content_height - area->height, 0);
    if (hidden > 0 && ui_hovered(ui, *area)) {
        *offset -= (float)ui->wheel * POINTS_A_NOTCH;
        ui->wheel = 0;
    }
    *offset = maths_clampf(*offset, 0, hidden);
    if (hidden == 0 || area->height <= SHORTEST_THUMB)
        return;

    Rect track = rect_cut_right(area, BAR_ROOM);
    float length = fmaxf(track.height * area->height / content_height, SHORTEST_THUMB);
    float travel = track.height - length;
    Control control = ui_handle(ui, id, track);
    // Where on the thumb it was grabbed; a press beside the thumb takes it by the middle.
    float *grip = ui_remember(ui, id, sizeof *grip, NULL);
    if (control.pressed) {
        *grip = ui->pointer.y - track.y - travel * *offset / hidden;
        *grip = *grip >= 0 && *grip <= length ? *grip : length / 2;
    }
    if (control.held && travel > 0)
        *offset = roundf(hidden * maths_clampf((ui->pointer.y - track.y - *grip) / travel, 0, 1));

    bool lit = control.hovered || control.held;
    track = rect_cut_right(&track, lit ? 5 : 3);
    canvas_fill(ui->canvas, track, colour_faded(COLOUR_HOVER, 0.7f));
    canvas_fill(ui->canvas,
                (Rect){track.x, track.y + travel * *offset / hidden, track.width, length},
                colour_faded(COLOUR_BRASS, lit ? 1 : 0.6f));
}

static Page *current_page(Ui *ui)
{
    return ui_remember(ui, ui_id(ui, "page"), sizeof(Page), NULL);
}

Rect scroll_begin(Ui *ui, const char *name, Rect area)
{
    ui_push_name(ui, name);
    Page *page = current_page(ui);
    widget_scroll_bar(ui, ui_id(ui, "bar"), &area, page->height, &page->offset);
    page->area = area;
    page->first_control = ui->controls.count;
    ui_push_clip(ui, rect_inset(area, -3, 0)); // room for the marks of the focus
    return (Rect){area.x, area.y - page->offset, area.width, ENDLESS};
}

void scroll_end(Ui *ui, Rect rest)
{
    Page *page = current_page(ui);
    Rect area = page->area, focus = ui->focus_rect;
    float top = area.y - page->offset;
    page->height = rest.y - top;
    bool holds_focus = false;
    for (size_t i = page->first_control; ui->focus_moved && i < ui->controls.count; i++)
        holds_focus = holds_focus || ui->controls.items[i].id == ui->focus;
    if (holds_focus)
        page->offset += focus.y - rect_kept_in(focus, area).y;
    ui_pop(ui);
    ui_pop(ui);
}
