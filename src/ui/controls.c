// The widgets that are pressed, by the pointer or by keys.
#include "base/maths.h"
#include "base/text.h"
#include "ui/popup.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

enum {
    SYMBOL_SIZE = 18,
    CHECKBOX_SIDE = 14,
    THUMB_SIZE = 14,
    SLIDER_VALUE_WIDTH = 50,
    TAB_PADDING = 9,
};

static void show_focus(Ui *ui, Control control, Rect rect)
{
    if (control.focused)
        widget_brackets(ui, rect_inset(rect, -2, -2), 5, COLOUR_TEXT);
}

static void draw_face(Ui *ui, Rect rect, const ButtonDesc *desc, Control control)
{
    float warmth = desc->flat ? 0 : desc->lit ? 0.16f : 0.05f;
    if (control.hovered)
        warmth += control.held ? 0.2f : 0.12f;
    if (warmth > 0)
        canvas_shade_down(ui->canvas, rect, colour_faded(COLOUR_BRASS, warmth * 1.2f),
                          colour_faded(COLOUR_BRASS, warmth * 0.7f));
    if (!desc->flat)
        canvas_outline(ui->canvas, rect,
                       control.hovered || desc->lit
                           ? colour_faded(COLOUR_BRASS, 0.85f)
                           : colour_faded(COLOUR_HAIRLINE, desc->disabled ? 0.5f : 1));
    show_focus(ui, control, rect);
}

bool widget_button(Ui *ui, Rect rect, const ButtonDesc *desc)
{
    Control control = {0};
    if (!desc->disabled)
        control = ui_control(ui, desc->text ? desc->text : desc->symbol, rect);
    draw_face(ui, rect, desc, control);

    Colour ink = desc->disabled ? COLOUR_FAINT : COLOUR_TEXT;
    if (desc->flat && !control.hovered && !desc->disabled)
        ink = desc->lit ? COLOUR_BRASS : COLOUR_MUTED;
    if (desc->text) {
        LabelStyle style = label_coloured(STYLE_HEADING, ink);
        bool has_key = desc->key && desc->key[0];
        float before = desc->symbol ? SYMBOL_SIZE + THEME_GAP : 0;
        float after = has_key ? THEME_GAP + widget_keycap_width(ui, desc->key) : 0;
        float width =
            fminf(label_width(ui, style, desc->text), rect.width - before - after - THEME_GAP);
        Rect row = rect_around(rect_centre(rect), before + width + after, rect.height);
        if (desc->symbol)
            symbol_draw(ui, (Point){row.x + SYMBOL_SIZE / 2.0f, rect_centre(row).y},
                        SYMBOL_SIZE - 2, desc->symbol, desc->disabled ? ink : COLOUR_BRASS);
        label_draw_in(ui, (Rect){row.x + before, row.y, width, row.height}, style, desc->text);
        if (has_key)
            widget_keycap(ui, (Point){rect_right(row) - after + THEME_GAP, rect_centre(row).y},
                          desc->key, 1);
    } else {
        symbol_draw(ui, rect_centre(rect), roundf(fminf(rect.width, rect.height) * 0.62f),
                    desc->symbol, ink);
    }
    if (desc->tip)
        tooltip_hint(ui, rect, desc->tip, desc->text ? NULL : desc->key);
    return control.clicked;
}

bool widget_checkbox(Ui *ui, Rect rect, const char *text, bool *value)
{
    Control control = ui_control(ui, text, rect);
    *value = *value != control.clicked;
    Rect box =
        rect_around(rect_centre(rect_cut_left(&rect, CHECKBOX_SIDE)), CHECKBOX_SIDE, CHECKBOX_SIDE);
    widget_well(ui, box, control.hovered);
    if (*value)
        symbol_draw(ui, rect_centre(box), CHECKBOX_SIDE - 2, SYMBOL_CHECK, COLOUR_BRASS);
    show_focus(ui, control, box);
    rect_cut_left(&rect, THEME_PADDING);
    label_draw_in(ui, rect, STYLE_BODY, text);
    return control.clicked;
}

// How many steps the arrow keys ask for.
static int arrow_steps(Ui *ui, Control control)
{
    int steps = 0;
    while (control.focused && ui_key(ui, KEY_LEFT))
        steps--;
    while (control.focused && ui_key(ui, KEY_RIGHT))
        steps++;
    return steps;
}

bool widget_slider(Ui *ui, Rect rect, const SliderDesc *desc, int32_t *value)
{
    Rect figures = rect_cut_right(&rect, desc->unit ? SLIDER_VALUE_WIDTH : 0);
    Control control = ui_control_as(ui, ui_id(ui, desc->name), rect);
    Rect track = rect_around(rect_centre(rect), rect.width - THUMB_SIZE, 2);
    double step = desc->step ? desc->step : 1, range = fmax((double)desc->max - desc->min, 1);

    double wanted = *value + arrow_steps(ui, control) * step;
    if (control.held)
        wanted = desc->min + round((ui->pointer.x - track.x) / track.width * range / step) * step;
    if (control.focused && ui_key(ui, KEY_HOME))
        wanted = desc->min;
    if (control.focused && ui_key(ui, KEY_END))
        wanted = desc->max;
    int32_t before = *value;
    *value = (int32_t)fmin(fmax(wanted, desc->min), desc->max);

    float filled = track.width * (float)(((double)*value - desc->min) / range);
    canvas_fill(ui->canvas, track, COLOUR_HAIRLINE);
    canvas_fill(ui->canvas, (Rect){track.x, track.y, filled, track.height}, COLOUR_BRASS);
    symbol_draw(ui, (Point){track.x + filled, rect_centre(track).y}, THUMB_SIZE, SYMBOL_DIAMOND,
                control.hovered || control.held ? COLOUR_TEXT : COLOUR_BRASS);
    show_focus(ui, control, rect);
    if (desc->unit) {
        char text[32];
        TEXT_FORMAT(text, "%d%s", *value, desc->unit);
        label_draw_in(ui, figures, STYLE_FIGURES, text);
    }
    return *value != before;
}

bool widget_tabs(Ui *ui, Rect rect, const char *const *names, int count, uint32_t marked,
                 int *chosen)
{
    int before = *chosen;
    float words = 0;
    for (int i = 0; i < count; i++)
        words += label_width(ui, STYLE_HEADING, names[i]);
    float padding = maths_clampf((rect.width - words) / (float)count / 2, 2, TAB_PADDING);
    float squeeze = fminf((rect.width - 2 * padding * (float)count) / words, 1);

    Control row = ui_control_as(ui, ui_id(ui, names[0]), (Rect){rect.x, rect.y, 0, rect.height});
    *chosen = maths_wrap(*chosen + arrow_steps(ui, row), count);
    for (int i = 0; i < count; i++) {
        Rect tab =
            rect_cut_left(&rect, label_width(ui, STYLE_HEADING, names[i]) * squeeze + 2 * padding);
        Control control = ui_handle(ui, row.id + 1 + (UiId)i, tab);
        if (control.pressed)
            *chosen = i;
        if (i == *chosen) {
            canvas_shade_down(ui->canvas, tab, colour_faded(COLOUR_HOVER, 0), COLOUR_HOVER);
            canvas_fill(ui->canvas, (Rect){tab.x, rect_bottom(tab) - 1, tab.width, 2},
                        COLOUR_BRASS);
            show_focus(ui, row, rect_inset(tab, 2, 3));
        } else if (i < 32 && marked >> i & 1) {
            symbol_draw(ui, (Point){rect_right(tab) - 4, tab.y + 7}, 6, SYMBOL_DIAMOND,
                        COLOUR_WARNING);
        }
        Colour ink = i == *chosen || control.hovered ? COLOUR_TEXT : COLOUR_MUTED;
        label_draw_in(ui, rect_inset(tab, padding, 0), label_coloured(STYLE_HEADING, ink),
                      names[i]);
    }
    return *chosen != before;
}

bool widget_choice(Ui *ui, Rect rect, const char *name, const char *const *choices, int count,
                   int *chosen)
{
    int before = *chosen;
    Control control = ui_control(ui, name, rect);
    *chosen = maths_clamp(*chosen + arrow_steps(ui, control), 0, count - 1);
    if (control.clicked)
        menu_open_beside(ui, name, rect, 0);
    if (menu_is_open(ui, name)) {
        MenuItem items[MENU_MAX_ITEMS];
        int shown = MIN(count, MENU_MAX_ITEMS);
        for (int i = 0; i < shown; i++)
            items[i] = (MenuItem){choices[i], .symbol = i == *chosen ? SYMBOL_CHECK : NULL};
        int picked = menu_draw(ui, name, NULL, items, shown);
        *chosen = picked == MENU_NO_ITEM ? *chosen : picked;
    }
    widget_well(ui, rect, control.hovered);
    show_focus(ui, control, rect);
    symbol_draw(ui, rect_centre(rect_cut_right(&rect, rect.height)), 10, SYMBOL_DOWN, COLOUR_BRASS);
    rect_cut_left(&rect, THEME_PADDING);
    label_draw_in(ui, rect, STYLE_BODY, choices[*chosen]);
    return *chosen != before;
}

// True once a key has ended the wait.
static bool listen_for_chord(Ui *ui, Chord *chord)
{
    int cursor = 0;
    for (const InputEvent *event; (event = ui_next_key(ui, &cursor));) {
        Chord pressed = chord_of(event);
        ui_use_key(ui, event);
        if (pressed.key == KEY_NONE || event->repeat)
            continue;
        if (pressed.key != KEY_ESCAPE)
            *chord = pressed.key == KEY_BACKSPACE ? (Chord){0} : pressed;
        return true;
    }
    return ui->pressed || ui->right_pressed;
}

bool widget_chord(Ui *ui, Rect rect, const char *name, Chord *chord)
{
    Chord before = *chord;
    UiId id = ui_id(ui, name);
    uint64_t *listens_in = ui_remember(ui, id, sizeof *listens_in, NULL); // a frame
    bool listening = *listens_in == ui->frame && !listen_for_chord(ui, chord);
    Control control = ui_control(ui, name, rect);
    if (listening || control.clicked) {
        *listens_in = ui->frame + 1;
        ui_hold_keys(ui);
    }
    widget_well(ui, rect, listening || control.hovered);
    show_focus(ui, control, rect);
    if (listening)
        label_draw_in(ui, rect, label_aligned(STYLE_NOTE, ALIGN_CENTRE), "Press a key");
    else
        label_draw_in(ui, rect,
                      (LabelStyle){FONT_MONO, 12, chord->key ? COLOUR_BRASS : COLOUR_FAINT,
                                   .align = ALIGN_CENTRE},
                      chord->key ? chord_name(*chord).text : "\u2013");
    return !chord_equal(*chord, before);
}
