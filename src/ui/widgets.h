// The pieces that panes are made of.
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include <stdbool.h>
#include <stddef.h>

#include "platform/chord.h"
#include "ui/theme.h"

// What only shows.

void widget_glass(Ui *ui, Rect rect, float opacity); // with a hairline and corner brackets
Rect widget_panel(Ui *ui, Rect rect); // glass that claims the pointer; returns the padded inside
void widget_well(Ui *ui, Rect rect, bool lit); // the dark ground of a field or a slot
void widget_brackets(Ui *ui, Rect rect, float length, Colour colour);
void widget_rule(Ui *ui, float x, float y, float width);  // a hairline that fades at both ends
float widget_title(Ui *ui, Rect rect, const char *text);  // with a brass initial; returns its width
void widget_heading(Ui *ui, Rect rect, const char *text); // of a section, with a rule after it

// A name on the left and figures on the right.
void widget_fact(Ui *ui, Rect rect, const char *name, const char *value, Colour colour);

// Filled to `share`, from 0 to 1, and notched into `segments`.
void widget_bar(Ui *ui, Rect rect, float share, Colour colour, int segments);

// A key's name in a small frame that starts at `at`. Returns the width, which is all that the
// second one does.
float widget_keycap(Ui *ui, Point at, const char *key, float opacity);
float widget_keycap_width(Ui *ui, const char *key);

// Controls. A button is true when it is clicked, the others when they change their value.

typedef struct ButtonDesc {
    const char *text;
    const char *symbol;
    const char *key; // the name of the key that does the same
    const char *tip;
    bool lit; // chosen, or the thing to press
    bool disabled;
    bool flat; // no frame until the pointer comes
} ButtonDesc;

bool widget_button(Ui *ui, Rect rect, const ButtonDesc *desc);
bool widget_checkbox(Ui *ui, Rect rect, const char *text, bool *value);

typedef struct SliderDesc {
    const char *name;
    int32_t min, max;
    int32_t step;     // 0 selects 1
    const char *unit; // follows the value, which is not shown if this is NULL
} SliderDesc;

bool widget_slider(Ui *ui, Rect rect, const SliderDesc *desc, int32_t *value);

// Bit N of `marked` puts a dot on tab N.
bool widget_tabs(Ui *ui, Rect rect, const char *const *names, int count, uint32_t marked,
                 int *chosen);

// A button that opens a menu of the choices.
bool widget_choice(Ui *ui, Rect rect, const char *name, const char *const *choices, int count,
                   int *chosen);

// Shows a key. Once clicked it takes the next key pressed: Esc leaves it alone, Backspace clears
// it.
bool widget_chord(Ui *ui, Rect rect, const char *name, Chord *chord);

// Cuts a row of a form from the top of `page`, writes its label, and returns the control's place.
Rect widget_form_row(Ui *ui, Rect *page, const char *label);

// Scrolling.

// Cuts a scroll bar from the area's right if the content is higher than it, and moves `offset` by
// that bar and by the wheel.
void widget_scroll_bar(Ui *ui, UiId id, Rect *area, float content_height, float *offset);

// A page of any length: cut rows from the top of what scroll_begin returns, and pass what is left
// to scroll_end.
Rect scroll_begin(Ui *ui, const char *name, Rect area);
void scroll_end(Ui *ui, Rect rest);

#endif
