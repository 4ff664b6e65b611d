// The widgets that only show something.
#include "ui/widgets.h"

#include "base/maths.h"
#include "base/text.h"

enum {
    BRACKET_LENGTH = 7,
    KEYCAP_HEIGHT = 16,
    KEYCAP_PADDING = 4
};

#define STYLE_KEYCAP ((LabelStyle){FONT_MONO, 11, COLOUR_BRASS, .align = ALIGN_CENTRE})

void widget_brackets(Ui *ui, Rect rect, float length, Colour colour)
{
    float line = fmaxf(floorf(canvas_scale(ui->canvas)), 1) / canvas_scale(ui->canvas);
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner & 1, bottom = corner & 2;
        float x = right ? rect_right(rect) - line : rect.x;
        float y = bottom ? rect_bottom(rect) - line : rect.y;
        canvas_fill(ui->canvas, (Rect){right ? x + line - length : x, y, length, line}, colour);
        canvas_fill(ui->canvas, (Rect){x, bottom ? y + line - length : y, line, length}, colour);
    }
}

void widget_glass(Ui *ui, Rect rect, float opacity)
{
    canvas_outline(ui->canvas, rect_inset(rect, -1, -1), colour_faded(COLOUR_WELL, opacity));
    canvas_shade_down(ui->canvas, rect, colour_faded(COLOUR_GLASS_TOP, opacity),
                      colour_faded(COLOUR_GLASS_BOTTOM, opacity));
    canvas_outline(ui->canvas, rect, colour_faded(COLOUR_HAIRLINE, opacity));
    widget_brackets(ui, rect, BRACKET_LENGTH, colour_faded(COLOUR_BRASS, opacity));
}

Rect widget_panel(Ui *ui, Rect rect)
{
    widget_glass(ui, rect, 1);
    ui_claim(ui, rect);
    return rect_inset(rect, THEME_PADDING, THEME_PADDING);
}

void widget_well(Ui *ui, Rect rect, bool lit)
{
    canvas_fill(ui->canvas, rect, COLOUR_WELL);
    canvas_outline(ui->canvas, rect, lit ? COLOUR_BRASS : colour_faded(COLOUR_HAIRLINE, 0.7f));
}

float widget_title(Ui *ui, Rect rect, const char *text)
{
    const char *rest = text;
    if (text_next_character(&rest) < 'A')
        rest = text;
    char initial[TEXT_MAX_CHARACTER_SIZE + 1];
    TEXT_FORMAT(initial, "%.*s", (int)(rest - text), text);
    LabelStyle large = label_coloured(STYLE_TITLE, COLOUR_BRASS);
    large.size += 3;
    // A point higher, so that both stand on one baseline.
    float width = label_draw(ui, (Point){rect.x, rect_centre(rect).y - 1}, large, initial);
    rect_cut_left(&rect, width);
    label_draw_in(ui, rect, STYLE_TITLE, rest);
    return width + fminf(label_width(ui, STYLE_TITLE, rest), rect.width);
}

void widget_heading(Ui *ui, Rect rect, const char *text)
{
    Point at = {rect.x, rect_centre(rect).y};
    at.x += label_draw(ui, at, label_coloured(STYLE_HEADING, COLOUR_BRASS), text) + THEME_GAP;
    if (at.x < rect_right(rect))
        canvas_shade_across(ui->canvas, (Rect){at.x, at.y + 1, rect_right(rect) - at.x, 1},
                            COLOUR_HAIRLINE, colour_faded(COLOUR_HAIRLINE, 0.15f));
}

void widget_fact(Ui *ui, Rect rect, const char *name, const char *value, Colour colour)
{
    LabelStyle figures = label_coloured(STYLE_FIGURES, colour);
    float width = fminf(label_width(ui, figures, value), rect.width * 0.7f);
    label_draw_in(ui, rect_cut_right(&rect, width), figures, value);
    rect_cut_right(&rect, THEME_GAP);
    label_draw_in(ui, rect, STYLE_NOTE, name);
}

Rect widget_form_row(Ui *ui, Rect *page, const char *label)
{
    Rect row = rect_cut_row(page, THEME_CONTROL_HEIGHT, THEME_GAP);
    label_draw_in(ui, rect_cut_left(&row, roundf(row.width * 0.42f)), STYLE_BODY, label);
    return row;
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
