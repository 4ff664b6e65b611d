// One line of text being typed.
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include <stdbool.h>
#include <stddef.h>

#include "ui/ui.h"

enum { TEXT_FIELD_SIZE = 257 };

// A zeroed field is empty. The text is always valid UTF-8 without control characters.
typedef struct TextField {
    char text[TEXT_FIELD_SIZE];
    size_t caret; // in bytes, between two characters
} TextField;

// Takes typed text, Backspace, Delete, the arrows, Home and End, and ignores anything else.
void text_field_edit(TextField *field, const InputEvent *event);

// Scrolls to keep the caret in sight. The hint shows while the field is empty.
void text_field_draw(Ui *ui, const TextField *field, Rect rect, const char *hint);

#endif
