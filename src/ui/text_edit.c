#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "ui/text_field.h"

static size_t character_before(const char *text, size_t at)
{
    while (at > 0 && (text[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static size_t character_after(const char *text, size_t at)
{
    const char *next = text + at;
    if (*next)
        text_next_character(&next);
    return (size_t)(next - text);
}

static size_t word_before(const char *text, size_t at)
{
    while (at > 0 && text[at - 1] == ' ')
        at--;
    while (at > 0 && text[at - 1] != ' ')
        at--;
    return at;
}

static size_t word_after(const char *text, size_t at)
{
    at += strspn(text + at, " ");
    return at + strcspn(text + at, " ");
}

static void erase_selection(TextField *field)
{
    size_t from = MIN(field->caret, field->anchor), to = MAX(field->caret, field->anchor);
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = field->anchor = from;
}

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

void text_field_insert(TextField *field, const char *text, const FieldDesc *desc)
{
    size_t most = desc->max_size ? MIN(desc->max_size, TEXT_FIELD_SIZE - 1) : TEXT_FIELD_SIZE - 1;
    erase_selection(field);
    for (uint32_t character; (character = text_next_character(&text));) {
        // Pasted lines become one, without a space for the last line's end.
        if (character == '\t' || (character == '\n' && *text))
            character = ' ';
        if (is_control(character) || (desc->digits && (character < '0' || character > '9')))
            continue;
        char bytes[TEXT_MAX_CHARACTER_SIZE];
        size_t size = text_encode_character(character, bytes);
        if (strlen(field->text) + size > most)
            break;
        char *at = field->text + field->caret;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, bytes, size);
        field->caret += size;
    }
    field->anchor = field->caret;
}

void text_field_set(TextField *field, const char *text)
{
    TextField fresh = {0};
    text_field_insert(&fresh, text, &(FieldDesc){0});
    *field = fresh;
}

void text_field_select_word(TextField *field)
{
    field->caret += strcspn(field->text + field->caret, " ");
    field->anchor = word_before(field->text, field->caret);
}

void text_field_selection(const TextField *field, char out[TEXT_FIELD_SIZE])
{
    size_t from = MIN(field->caret, field->anchor), to = MAX(field->caret, field->anchor);
    text_format(out, TEXT_FIELD_SIZE, "%.*s", (int)(to - from), field->text + from);
}

// Where a key takes the caret. A secret is one word, so that its spaces do not show.
static size_t reach_of(const TextField *field, const InputEvent *event, const FieldDesc *desc)
{
    bool back = event->key == KEY_LEFT || event->key == KEY_BACKSPACE || event->key == KEY_HOME;
    if (event->key == KEY_HOME || event->key == KEY_END || (event->control && desc->secret))
        return back ? 0 : strlen(field->text);
    if (event->control)
        return (back ? word_before : word_after)(field->text, field->caret);
    return (back ? character_before : character_after)(field->text, field->caret);
}

bool text_field_press(TextField *field, const InputEvent *event, const FieldDesc *desc)
{
    bool selected = field->caret != field->anchor;
    int key = event->key;
    if (event->control && event->letter == 'a') {
        field->anchor = 0;
        field->caret = strlen(field->text);
    } else if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        if (!selected)
            field->caret = reach_of(field, event, desc);
        erase_selection(field);
    } else if (selected && !event->shift && (key == KEY_LEFT || key == KEY_RIGHT)) {
        field->caret = field->anchor =
            key == KEY_LEFT ? MIN(field->caret, field->anchor) : MAX(field->caret, field->anchor);
    } else if (key == KEY_LEFT || key == KEY_RIGHT || key == KEY_HOME || key == KEY_END) {
        field->caret = reach_of(field, event, desc);
        if (!event->shift)
            field->anchor = field->caret;
    } else {
        return false;
    }
    return true;
}
