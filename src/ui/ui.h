// An immediate-mode interface: each frame the caller draws its widgets between ui_begin and ui_end,
// and they answer what the pointer did to them.
#ifndef UI_UI_H
#define UI_UI_H

#include <stdbool.h>

#include "base/array.h"
#include "platform/input.h"
#include "ui/canvas.h"
#include "ui/fonts.h"

typedef struct Ui {
    Canvas *canvas;
    Fonts *fonts;
    Rect screen; // in points

    Point pointer;
    Point pressed_at;       // where the left button last went down
    bool pressed, released; // the left button, this frame
    bool held;
    bool shift;
    int wheel;

    ARRAY(Rect) claimed;
} Ui;

Ui *ui_create(Error *err); // needs a current GL context
void ui_destroy(Ui *ui);   // accepts NULL

// The interface grows with the window, so that it keeps its share of a large screen.
void ui_begin(Ui *ui, const Input *input);
void ui_end(Ui *ui);

// Keeps the pointer within the rectangle from reaching the world behind it.
void ui_claim(Ui *ui, Rect rect);

// Whether a pixel is claimed. Before ui_begin, this answers for the frame on the screen.
bool ui_covers(const Ui *ui, int x, int y);

bool ui_hovered(const Ui *ui, Rect rect);
bool ui_clicked(const Ui *ui, Rect rect); // the button went down and has now come up within it

Point ui_point_of_pixel(const Ui *ui, float x, float y);

#endif
