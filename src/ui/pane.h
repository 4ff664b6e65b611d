// Windows within the game's window, which the player moves, sizes, docks and closes.
//
//     Rect body;
//     if (!pane_begin(ui, &(PaneDesc){"bank", "Bank", .size = {320, 400}}, &body))
//         return;
//     ...
//     pane_end(ui);
#ifndef UI_PANE_H
#define UI_PANE_H

#include "ui/ui.h"

typedef struct PaneDesc {
    const char *key; // its name on the desk, and in saved layouts
    const char *title;
    const char *symbol; // before the title; optional
    Point size;         // at first
    Point least;        // 0 selects `size`
    Point anchor;       // where in the free area it would rather open: 0 to 1 on each axis
    Dock dock;          // at first
    bool starts_open;
    bool faint;  // thinner glass until the pointer or the focus is in it
    bool tabbed; // the title is left out, and `pane_bar` gives its room
} PaneDesc;

// False if the pane is closed. Otherwise `body` is its padded inside, and pane_end must follow.
bool pane_begin(Ui *ui, const PaneDesc *desc, Rect *body);
void pane_end(Ui *ui);

// The free part of the current pane's title bar. Controls put there come before moving the pane.
Rect pane_bar(const Ui *ui);

// A question in the middle of the screen that keeps the pointer and the keys from all else. Its
// first control gets the focus. Returns its padded inside.
Rect dialog_begin(Ui *ui, const char *title, Point size);
void dialog_close(Ui *ui); // in its last frame, so that the very next key goes elsewhere
void dialog_end(Ui *ui);

#endif
