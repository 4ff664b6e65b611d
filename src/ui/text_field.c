#include "ui/text_field.h"

#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "ui/symbol.h"
#include "ui/widgets.h"

#define DOT "\u2022"
#define BLINK_SECONDS 1.1

enum {
    CARET_HEIGHT = 16,
    SYMBOL_SIZE = 13
};

static UiId id_of(const TextField *field)
{
    return hash_mix((uintptr_t)field);
}

void text_field_focus(Ui *ui, const TextField *field)
{
    ui_focus(ui, id_of(field));
}

bool text_field_has_focus(const Ui *ui, const TextField *field)
{
    return ui->focus == id_of(field);
}

// Draws or only measures the character at *cursor, which moves past it. Returns its width.
static float next_character(Ui *ui, const char **cursor, const FieldDesc *desc, const Point *at)
{
    char shown[TEXT_MAX_CHARACTER_SIZE + 1] = DOT;
    uint32_t character = text_next_character(cursor);
    if (!desc->secret)
        shown[text_encode_character(character, shown)] = '\0';
    LabelStyle style =
        desc->digits || desc->secret ? label_aligned(STYLE_FIGURES, ALIGN_LEFT) : STYLE_BODY;
    return at ? label_draw(ui, *at, style, shown) : label_width(ui, style, shown);
}

static float width_before(Ui *ui, const TextField *field, const FieldDesc *desc, size_t offset)
{
    float width = 0;
    for (const char *next = field->text; *next && next < field->text + offset;)
        width += next_character(ui, &next, desc, NULL);
    return width;
}

static size_t offset_at(Ui *ui, const TextField *field, const FieldDesc *desc, float x)
{
    const char *next = field->text;
    while (*next) {
        const char *before = next;
        float width = next_character(ui, &next, desc, NULL);
        if (x < width / 2)
            return (size_t)(before - field->text);
        x -= width;
    }
    return (size_t)(next - field->text);
}

static bool cut_or_copy(Ui *ui, TextField *field, const InputEvent *event, const FieldDesc *desc)
{
    if (!event->control || (event->letter != 'c' && event->letter != 'x') || desc->secret)
        return false;
    char selection[TEXT_FIELD_SIZE];
    text_field_selection(field, selection);
    ui_copy(ui, selection);
    if (event->letter == 'x')
        text_field_insert(field, "", desc);
    return true;
}

static void take_keys(Ui *ui, TextField *field, const FieldDesc *desc)
{
    int cursor = 0;
    for (const InputEvent *event; (event = ui_next_key(ui, &cursor));) {
        if (event->kind != INPUT_KEY_DOWN)
            text_field_insert(field, event->kind == INPUT_TEXT ? event->text : ui->input->pasted,
                              desc);
        else if (!text_field_press(field, event, desc) && !cut_or_copy(ui, field, event, desc))
            continue;
        ui_use_key(ui, event);
    }
}

static void take_pointer(Ui *ui, TextField *field, const FieldDesc *desc, Control control,
                         float left)
{
    if (control.hovered || control.held)
        ui->cursor = CURSOR_TEXT;
    if (control.pressed)
        text_field_focus(ui, field);
    if (!control.held || (ui->doubled && !control.pressed))
        return;
    field->caret = offset_at(ui, field, desc, ui->pointer.x - left + field->scroll);
    if (control.pressed && !ui->shift)
        field->anchor = field->caret;
    if (ui->doubled && !desc->secret)
        text_field_select_word(field);
}

static void draw_text(Ui *ui, Rect inside, TextField *field, const FieldDesc *desc, bool focused)
{
    float caret = width_before(ui, field, desc, field->caret);
    float most = fmaxf(width_before(ui, field, desc, TEXT_FIELD_SIZE) + 1 - inside.width, 0);
    field->scroll =
        focused ? fminf(maths_clampf(field->scroll, caret + 1 - inside.width, caret), most) : 0;
    field->scroll = fmaxf(field->scroll, 0);
    Point at = {inside.x - field->scroll, rect_centre(inside).y};
    Rect mark = {at.x + caret, at.y - CARET_HEIGHT / 2.0f, 1, CARET_HEIGHT};

    ui_push_clip(ui, inside);
    if (focused && field->anchor != field->caret) {
        float anchor = width_before(ui, field, desc, field->anchor);
        canvas_fill(ui->canvas,
                    (Rect){at.x + fminf(anchor, caret), mark.y, fabsf(anchor - caret), mark.height},
                    colour_faded(COLOUR_BRASS, 0.38f));
    }
    if (!field->text[0] && desc->hint)
        label_draw_in(ui, rect_inset(inside, 2, 0),
                      label_coloured(STYLE_NOTE, colour_faded(COLOUR_MUTED, 0.7f)), desc->hint);
    for (const char *next = field->text; *next && at.x < rect_right(inside);)
        at.x += next_character(ui, &next, desc, &at);
    if (focused && fmod(ui->now - field->touched_at, BLINK_SECONDS) < BLINK_SECONDS * 0.6)
        canvas_fill(ui->canvas, mark, COLOUR_BRASS);
    ui_pop(ui);
}

FieldResult text_field(Ui *ui, Rect rect, TextField *field, const FieldDesc *desc)
{
    TextField before = *field;
    Control control = ui_control_as(ui, id_of(field), rect);
    Rect inside = rect_inset(rect, THEME_GAP, 1);
    Rect symbol = rect_cut_left(&inside, desc->symbol ? SYMBOL_SIZE + 4 : 0);
    if (control.focused && ui->focus_moved) {
        field->anchor = 0;
        field->caret = strlen(field->text);
    }
    if (control.focused)
        take_keys(ui, field, desc);
    take_pointer(ui, field, desc, control, inside.x);
    FieldResult result = {.changed = !text_equal(before.text, field->text),
                          .submitted = control.focused && ui_key(ui, KEY_ENTER),
                          .focused = text_field_has_focus(ui, field)};
    if (result.changed || before.caret != field->caret || !control.focused)
        field->touched_at = ui->now;

    widget_well(ui, rect, result.focused);
    if (desc->symbol)
        symbol_draw(ui, (Point){symbol.x + SYMBOL_SIZE / 2.0f, rect_centre(symbol).y}, SYMBOL_SIZE,
                    desc->symbol, COLOUR_MUTED);
    draw_text(ui, inside, field, desc, result.focused);
    return result;
}
