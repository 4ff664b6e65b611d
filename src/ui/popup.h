// What appears over everything for a moment: menus and tooltips.
#ifndef UI_POPUP_H
#define UI_POPUP_H

#include "ui/ui.h"

enum {
    MENU_MAX_ITEMS = 24,
    MENU_NO_ITEM = -1,
    TOOLTIP_MAX_LINES = 20,
};

typedef struct MenuItem {
    const char *text;
    const char *symbol;
    const char *key; // the name of the key that does the same
    bool disabled;
    bool ruled; // parted from the item before it
} MenuItem;

// One menu is open at a time. `subject` is for the caller, who finds it in ui->menu.subject.
void menu_open(Ui *ui, const char *name, uint64_t subject); // at the pointer
void menu_open_beside(Ui *ui, const char *name, Rect rect, uint64_t subject);
bool menu_is_open(const Ui *ui, const char *name);

// Call it in every frame in which the menu is open, in the scope that opened it, or the menu
// closes. Returns the item chosen, or MENU_NO_ITEM. The title may be NULL.
int menu_draw(Ui *ui, const char *name, const char *title, const MenuItem *items, int count);

typedef struct TooltipLine {
    char text[160]; // wrapped, if the line has no value
    char value[32];
    Colour colour;
    char change[16]; // after the value, such as "+3"
    Colour change_colour;
} TooltipLine;

typedef struct Tooltip {
    char title[128];
    Colour colour; // of the title; 0 selects the usual
    char caption[64];
    TooltipLine lines[TOOLTIP_MAX_LINES];
    int count;
} Tooltip;

// Each adds a line. Past TOOLTIP_MAX_LINES it replaces the last.
TooltipLine *tooltip_fact(Tooltip *tip, const char *name, const char *format, ...) PRINTF_LIKE(3);
void tooltip_note(Tooltip *tip, Colour colour, const char *format, ...) PRINTF_LIKE(3);

// Side by side next to the pointer, and on the screen. Ask ui_rests_on first.
void tooltip_show(Ui *ui, const Tooltip *tips, int count);

// The lines alone, from the top of a box. Returns their height; a box of no height only measures.
float tooltip_draw_lines(Ui *ui, Rect box, const Tooltip *tip);

// A few words, and a key's name unless it is NULL, once the pointer rests on the rectangle.
void tooltip_hint(Ui *ui, Rect rect, const char *text, const char *key);

// Where something of this size goes next to the pointer.
Rect tooltip_place(const Ui *ui, float width, float height);

#endif
