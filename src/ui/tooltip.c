#include <stdarg.h>

#include "base/maths.h"
#include "base/text.h"
#include "ui/popup.h"
#include "ui/widgets.h"

enum {
    WIDTH = 224,
    LINE_HEIGHT = 18,
    CHANGE_WIDTH = 40,
    OFFSET = 16,
    HINT_WIDTH = 280
};

static TooltipLine *add_line(Tooltip *tip, Colour colour)
{
    tip->count = MIN(tip->count + 1, TOOLTIP_MAX_LINES);
    TooltipLine *line = &tip->lines[tip->count - 1];
    *line = (TooltipLine){.colour = colour};
    return line;
}

TooltipLine *tooltip_fact(Tooltip *tip, const char *name, const char *format, ...)
{
    TooltipLine *line = add_line(tip, COLOUR_TEXT);
    TEXT_COPY(line->text, name);
    va_list args;
    va_start(args, format);
    text_format_list(line->value, sizeof line->value, format, args);
    va_end(args);
    return line;
}

void tooltip_note(Tooltip *tip, Colour colour, const char *format, ...)
{
    TooltipLine *line = add_line(tip, colour);
    va_list args;
    va_start(args, format);
    text_format_list(line->text, sizeof line->text, format, args);
    va_end(args);
}

float tooltip_draw_lines(Ui *ui, Rect box, const Tooltip *tip)
{
    float top = box.y;
    bool drawn = box.height > 0, compared = false;
    for (int i = 0; i < tip->count; i++)
        compared = compared || tip->lines[i].change[0];
    for (int i = 0; i < tip->count; i++) {
        const TooltipLine *line = &tip->lines[i];
        if (!line->value[0]) {
            rect_cut_top(&box, i > 0 && tip->lines[i - 1].value[0] ? THEME_GAP : 0);
            rect_cut_top(&box, label_paragraph(ui, box, label_coloured(STYLE_NOTE, line->colour),
                                               line->text));
            continue;
        }
        Rect row = rect_cut_top(&box, LINE_HEIGHT);
        Rect change = rect_cut_right(&row, compared ? CHANGE_WIDTH : 0);
        if (drawn) {
            label_draw_in(ui, change, label_coloured(STYLE_FIGURES, line->change_colour),
                          line->change);
            widget_fact(ui, row, line->text, line->value, line->colour);
        }
    }
    return box.y - top;
}

// A long one takes several lines. A box of no height only measures.
static float draw_title(Ui *ui, Rect box, const Tooltip *tip)
{
    LabelStyle style = label_coloured(STYLE_TITLE, tip->colour.a ? tip->colour : COLOUR_BRASS);
    if (label_width(ui, style, tip->title) > box.width)
        return label_paragraph(ui, box, style, tip->title);
    if (box.height > 0)
        label_draw_in(ui, rect_cut_top(&box, LINE_HEIGHT), style, tip->title);
    return LINE_HEIGHT;
}

static float height_of(Ui *ui, const Tooltip *tip)
{
    Rect measure = {0, 0, WIDTH - 2 * THEME_PADDING, 0};
    float lines = tooltip_draw_lines(ui, measure, tip);
    return 2 * THEME_PADDING + draw_title(ui, measure, tip) + (tip->caption[0] ? LINE_HEIGHT : 0) +
           (lines > 0 ? lines + THEME_PADDING : 0);
}

Rect tooltip_place(const Ui *ui, float width, float height)
{
    Rect rect = {roundf(ui->pointer.x + OFFSET), roundf(ui->pointer.y + OFFSET), width, height};
    if (rect_right(rect) > ui->screen.width)
        rect.x -= width + 1.5f * OFFSET;
    if (rect_bottom(rect) > ui->screen.height)
        rect.y -= height + 1.5f * OFFSET;
    return rect_kept_in(rect, ui->screen);
}

static Rect draw_card(Ui *ui, Rect rect)
{
    canvas_fill(ui->canvas, rect, COLOUR_NIGHT);
    widget_glass(ui, rect, 1);
    return rect_inset(rect, THEME_PADDING, THEME_PADDING);
}

void tooltip_show(Ui *ui, const Tooltip *tips, int count)
{
    float tallest = 0;
    for (int i = 0; i < count; i++)
        tallest = fmaxf(tallest, height_of(ui, &tips[i]));
    Rect all = tooltip_place(ui, (float)count * (WIDTH + THEME_GAP) - THEME_GAP, tallest);
    ui_push_layer(ui, LAYER_TOOLTIP);
    for (const Tooltip *tip = tips; tip < tips + count; tip++) {
        Rect card = {all.x + (float)(tip - tips) * (WIDTH + THEME_GAP), all.y, WIDTH,
                     height_of(ui, tip)};
        Rect inside = draw_card(ui, card);
        rect_cut_top(&inside, draw_title(ui, inside, tip));
        if (tip->caption[0])
            label_draw_in(ui, rect_cut_top(&inside, LINE_HEIGHT), STYLE_NOTE, tip->caption);
        if (tip->count > 0)
            widget_rule(ui, card.x, rect_centre(rect_cut_top(&inside, THEME_PADDING)).y,
                        card.width);
        tooltip_draw_lines(ui, inside, tip);
    }
    ui_pop(ui);
}

void tooltip_hint(Ui *ui, Rect rect, const char *text, const char *key)
{
    if (!ui_rests_on(ui, rect))
        return;
    float width = fminf(label_width(ui, STYLE_BODY, text) + 1, HINT_WIDTH);
    float height = label_paragraph(ui, (Rect){0, 0, width, 0}, STYLE_BODY, text);
    float cap = key && key[0] ? THEME_PADDING + widget_keycap_width(ui, key) : 0;
    ui_push_layer(ui, LAYER_TOOLTIP);
    Rect card = tooltip_place(ui, width + cap + 2 * THEME_PADDING, height + THEME_PADDING);
    draw_card(ui, card);
    label_paragraph(
        ui, rect_around((Point){rect_centre(card).x - cap / 2, rect_centre(card).y}, width, height),
        STYLE_BODY, text);
    if (cap > 0)
        widget_keycap(ui, (Point){rect_right(card) - cap, rect_centre(card).y}, key, 1);
    ui_pop(ui);
}
