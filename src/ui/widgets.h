// The pieces that windows are made of.
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include <stdbool.h>
#include <stddef.h>

#include "pack/pack.h"
#include "ui/theme.h"

// Smoked glass with a hairline and corner brackets. Claims the pointer; returns the padded inside.
Rect widget_panel(Ui *ui, Rect rect);

// A panel with a title and a close button. Returns the padded body.
Rect widget_window(Ui *ui, Rect rect, const char *title, bool *closed);

// A hairline that fades towards both ends.
void widget_rule(Ui *ui, float x, float y, float width);

// Filled to `share`, from 0 to 1, and notched into `segments`.
void widget_bar(Ui *ui, Rect rect, float share, Colour colour, int segments);

// `key` names the key that does the same, or is NULL. True when clicked.
bool widget_button(Ui *ui, Rect rect, const char *text, const char *key);

// A key's name in a small frame that starts at `at`. Returns the width, which is all that the
// second one does.
float widget_keycap(Ui *ui, Point at, const char *key, float opacity);
float widget_keycap_width(Ui *ui, const char *key);

// A sprite of the pack, fitted to the box. Draws nothing until its chunk has come.
void widget_icon(Ui *ui, Rect box, Pack *pack, const char *sprite_key);

// The rows of a long list that are in sight.
typedef struct ListRows {
    size_t first, end;
    Rect area; // cut each row from its top, THEME_ROW_HEIGHT high
} ListRows;

// Scrolls by the wheel and draws a scroll bar if there are more rows than fit. The caller keeps
// `first_row` from frame to frame.
ListRows widget_list(Ui *ui, Rect area, size_t row_count, size_t *first_row);

#endif
