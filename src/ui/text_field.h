// One line of text being typed.
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include <stdbool.h>
#include <stddef.h>

#include "ui/ui.h"

enum {
    TEXT_FIELD_SIZE = 1025
};

// A zeroed field is empty. The text is always valid UTF-8 without control characters. The field's
// address names it, so it must stay where it is.
typedef struct TextField {
    char text[TEXT_FIELD_SIZE];
    size_t caret, anchor; // in bytes, between characters; the selection lies between the two
    float scroll;
    double touched_at; // the caret blinks from then
} TextField;

typedef struct FieldDesc {
    const char *hint;   // shown while the field is empty
    const char *symbol; // before the text
    size_t max_size;    // in bytes; 0 selects all that fit
    bool secret;        // shown as dots, and never copied
    bool digits;
} FieldDesc;

typedef struct FieldResult {
    bool changed;
    bool submitted; // by Enter; it keeps the focus
    bool focused;
} FieldResult;

FieldResult text_field(Ui *ui, Rect rect, TextField *field, const FieldDesc *desc);

void text_field_focus(Ui *ui, const TextField *field);
bool text_field_has_focus(const Ui *ui, const TextField *field);
void text_field_set(TextField *field, const char *text); // leaves the caret at the end

// The editing behind text_field, which draws nothing.

void text_field_insert(TextField *field, const char *text,
                       const FieldDesc *desc); // over the selection
void text_field_select_word(TextField *field); // at the caret
void text_field_selection(const TextField *field, char out[TEXT_FIELD_SIZE]);

// Backspace, Delete, Left, Right, Home, End and Ctrl+A. Ctrl goes by words and Shift selects.
// False for any other key.
bool text_field_press(TextField *field, const InputEvent *event, const FieldDesc *desc);

#endif
