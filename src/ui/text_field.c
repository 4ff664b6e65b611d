#include "ui/text_field.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "ui/theme.h"

enum { FIELD_PADDING = 8, CARET_HEIGHT = 16, ASCII_DELETE = 0x7f };

static size_t character_before(const TextField *field)
{
    size_t at = field->caret;
    while (at > 0 && (field->text[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static size_t character_after(const TextField *field)
{
    const char *next = field->text + field->caret;
    if (*next)
        text_next_character(&next);
    return (size_t)(next - field->text);
}

static void erase(TextField *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

static void insert(TextField *field, const char *typed)
{
    for (uint32_t character; (character = text_next_character(&typed));) {
        char bytes[TEXT_MAX_CHARACTER_SIZE];
        size_t size = text_encode_character(character, bytes);
        if (character < ' ' || character == ASCII_DELETE ||
            strlen(field->text) + size >= sizeof field->text)
            continue;
        char *at = field->text + field->caret;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, bytes, size);
        field->caret += size;
    }
}

void text_field_edit(TextField *field, const InputEvent *event)
{
    if (event->kind == INPUT_TEXT)
        insert(field, event->text);
    if (event->kind != INPUT_KEY_DOWN)
        return;
    switch (event->key) {
    case KEY_BACKSPACE:
        erase(field, character_before(field), field->caret);
        break;
    case KEY_DELETE:
        erase(field, field->caret, character_after(field));
        break;
    case KEY_LEFT:
        field->caret = character_before(field);
        break;
    case KEY_RIGHT:
        field->caret = character_after(field);
        break;
    case KEY_HOME:
        field->caret = 0;
        break;
    case KEY_END:
        field->caret = strlen(field->text);
        break;
    default:
        break;
    }
}

void text_field_draw(Ui *ui, const TextField *field, Rect rect, const char *hint)
{
    canvas_fill(ui->canvas, rect, COLOUR_WELL);
    canvas_outline(ui->canvas, rect, COLOUR_HAIRLINE);
    Rect inside = rect_inset(rect, FIELD_PADDING, 0);

    char before_caret[TEXT_FIELD_SIZE];
    TEXT_FORMAT(before_caret, "%.*s", (int)field->caret, field->text);
    float caret_x = label_width(ui, STYLE_BODY, before_caret);
    Point at = {inside.x - fmaxf(caret_x + 1 - inside.width, 0), rect_centre(rect).y};

    canvas_clip(ui->canvas, &inside);
    if (field->text[0])
        label_draw(ui, at, STYLE_BODY, field->text);
    else
        label_draw(ui, (Point){at.x + 4, at.y}, label_coloured(STYLE_BODY, COLOUR_MUTED), hint);
    canvas_fill(ui->canvas, (Rect){at.x + caret_x, at.y - CARET_HEIGHT / 2.0f, 1, CARET_HEIGHT},
                COLOUR_BRASS);
    canvas_clip(ui->canvas, NULL);
}
