#include "ui/widgets.h"

#include <math.h>

#include "base/maths.h"

enum {
    BRACKET_LENGTH = 7,
    CLOSE_CROSS_RADIUS = 4,
    KEYCAP_HEIGHT = 17,
    KEYCAP_PADDING = 5,
    KEYCAP_GAP = 8,
    SCROLL_BAR_ROOM = 8,
    ROWS_PER_NOTCH = 2,
};

#define STYLE_KEYCAP ((LabelStyle){FONT_MONO, 11, COLOUR_BRASS, .align = ALIGN_CENTRE})

static void draw_brackets(Canvas *canvas, Rect rect)
{
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner & 1, bottom = corner & 2;
        float x = rect.x + (right ? rect.width - 1 : 0);
        float y = rect.y + (bottom ? rect.height - 1 : 0);
        canvas_fill(canvas, (Rect){right ? x + 1 - BRACKET_LENGTH : x, y, BRACKET_LENGTH, 1},
                    COLOUR_BRASS);
        canvas_fill(canvas, (Rect){x, bottom ? y + 1 - BRACKET_LENGTH : y, 1, BRACKET_LENGTH},
                    COLOUR_BRASS);
    }
}

Rect widget_panel(Ui *ui, Rect rect)
{
    canvas_outline(ui->canvas, rect_inset(rect, -1, -1), COLOUR_WELL);
    canvas_shade_down(ui->canvas, rect, COLOUR_GLASS_TOP, COLOUR_GLASS_BOTTOM);
    canvas_outline(ui->canvas, rect, COLOUR_HAIRLINE);
    draw_brackets(ui->canvas, rect);
    ui_claim(ui, rect);
    return rect_inset(rect, THEME_PADDING, THEME_PADDING);
}

static bool close_button(Ui *ui, Rect rect)
{
    Point middle = rect_centre(rect);
    Colour colour = ui_hovered(ui, rect) ? COLOUR_TEXT : COLOUR_MUTED;
    float r = CLOSE_CROSS_RADIUS;
    canvas_line(ui->canvas, (Point){middle.x - r, middle.y - r},
                (Point){middle.x + r, middle.y + r}, 1.2f, colour);
    canvas_line(ui->canvas, (Point){middle.x - r, middle.y + r},
                (Point){middle.x + r, middle.y - r}, 1.2f, colour);
    return ui_clicked(ui, rect);
}

Rect widget_window(Ui *ui, Rect rect, const char *title, bool *closed)
{
    widget_panel(ui, rect);
    Rect bar = rect_cut_top(&rect, THEME_TITLE_HEIGHT);
    *closed = close_button(ui, rect_cut_right(&bar, THEME_TITLE_HEIGHT));
    rect_cut_left(&bar, THEME_PADDING);
    label_draw_in(ui, bar, STYLE_TITLE, title);
    widget_rule(ui, rect.x, rect.y, rect.width);
    rect_cut_bottom(&rect, THEME_PADDING);
    return rect_inset(rect, THEME_PADDING, 0);
}

void widget_rule(Ui *ui, float x, float y, float width)
{
    Colour middle = colour_faded(COLOUR_BRASS, 0.6f), end = colour_faded(COLOUR_BRASS, 0.05f);
    canvas_shade_across(ui->canvas, (Rect){x, y, width / 2, 1}, end, middle);
    canvas_shade_across(ui->canvas, (Rect){x + width / 2, y, width / 2, 1}, middle, end);
}

void widget_bar(Ui *ui, Rect rect, float share, Colour colour, int segments)
{
    float opacity = (float)colour.a / 255;
    Colour trough = colour_faded(COLOUR_NIGHT, 0.85f * opacity);
    canvas_fill(ui->canvas, rect_inset(rect, -1, -1), trough);
    canvas_fill(ui->canvas, rect, colour_faded(colour, 0.16f));
    if (share > 0) {
        Rect filled = {rect.x, rect.y, rect.width * fminf(share, 1), rect.height};
        Colour deep = {colour.r * 2 / 3, colour.g * 2 / 3, colour.b * 2 / 3, colour.a};
        canvas_shade_down(ui->canvas, filled, colour, deep);
        canvas_fill(ui->canvas, rect_cut_top(&filled, 1),
                    colour_faded(COLOUR_WHITE, 0.25f * opacity));
    }
    for (int i = 1; i < segments; i++) {
        float x = rect.x + rect.width * (float)i / (float)segments;
        canvas_fill(ui->canvas, (Rect){x, rect.y, 1, rect.height}, trough);
    }
}

bool widget_button(Ui *ui, Rect rect, const char *text, const char *key)
{
    bool hovered = ui_hovered(ui, rect);
    canvas_fill(ui->canvas, rect, colour_faded(COLOUR_BRASS, hovered ? 0.22f : 0.07f));
    canvas_outline(ui->canvas, rect, hovered ? COLOUR_BRASS : COLOUR_HAIRLINE);

    LabelStyle style = label_coloured(STYLE_HEADING, COLOUR_TEXT);
    float key_width = key ? KEYCAP_GAP + widget_keycap_width(ui, key) : 0;
    Point at = rect_centre(rect);
    at.x -= (label_width(ui, style, text) + key_width) / 2;
    at.x += label_draw(ui, at, style, text) + KEYCAP_GAP;
    if (key)
        widget_keycap(ui, at, key, 1);
    return ui_clicked(ui, rect);
}

float widget_keycap_width(Ui *ui, const char *key)
{
    return label_width(ui, STYLE_KEYCAP, key) + 2 * KEYCAP_PADDING;
}

float widget_keycap(Ui *ui, Point at, const char *key, float opacity)
{
    Rect cap = {at.x, at.y - KEYCAP_HEIGHT / 2.0f, widget_keycap_width(ui, key), KEYCAP_HEIGHT};
    canvas_fill(ui->canvas, cap, colour_faded(COLOUR_WELL, opacity));
    canvas_outline(ui->canvas, cap, colour_faded(COLOUR_HAIRLINE, opacity));
    label_draw(ui, rect_centre(cap),
               label_coloured(STYLE_KEYCAP, colour_faded(COLOUR_BRASS, opacity)), key);
    return cap.width;
}

ListRows widget_list(Ui *ui, Rect area, size_t row_count, size_t *first_row)
{
    int32_t shown = MAX(maths_floor(area.height / THEME_ROW_HEIGHT + 0.01f), 1);
    int32_t hidden = MAX((int32_t)row_count - shown, 0);
    int32_t scrolled = ui_hovered(ui, area) ? ui->wheel * ROWS_PER_NOTCH : 0;
    *first_row = (size_t)maths_clamp((int32_t)*first_row - scrolled, 0, hidden);
    if (hidden > 0) {
        Rect track = rect_cut_right(&area, SCROLL_BAR_ROOM);
        track = rect_cut_right(&track, 2);
        float per_row = track.height / (float)row_count;
        canvas_fill(ui->canvas, track, COLOUR_HOVER);
        canvas_fill(ui->canvas,
                    (Rect){track.x, track.y + per_row * (float)*first_row, track.width,
                           per_row * (float)shown},
                    COLOUR_BRASS);
    }
    return (ListRows){*first_row, MIN(*first_row + (size_t)shown, row_count), area};
}
