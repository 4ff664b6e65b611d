// An offscreen interface that a test works with a pointer and keys, one frame at a time.
#ifndef TESTS_UI_SCREEN_H
#define TESTS_UI_SCREEN_H

#include "platform/offscreen.h"
#include "ui/ui.h"

enum {
    SCREEN_WIDTH = 800,
    SCREEN_HEIGHT = 600
};

typedef struct Screen Screen;

struct Screen {
    void (*draw)(Screen *screen); // between ui_begin and ui_end
    void *state;
    Ui *ui; // a point is a pixel
    Input input;
    Wishes wishes;
    double now;
    Offscreen *offscreen;
    Pack *pack;
};

Screen *screen_open(void (*draw)(Screen *screen), void *state); // and draws two frames
void screen_close(Screen *screen);

// Each draws the frames that the platform would.
void screen_frame(Screen *screen);
void screen_point(Screen *screen, float x, float y);
void screen_button(Screen *screen, MouseButton button, bool down, int clicks);
void screen_click(Screen *screen, float x, float y);
void screen_double_click(Screen *screen, float x, float y);
void screen_drag(Screen *screen, Point from, Point to);
void screen_wheel(Screen *screen, int notches);
void screen_press(Screen *screen, const char *chord); // such as "Shift+Tab"
void screen_type(Screen *screen, const char *text);
void screen_paste(Screen *screen, const char *text);

#endif
