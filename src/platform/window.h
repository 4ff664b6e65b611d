// A place to draw with OpenGL ES 3.0, and the loop that asks for frames.
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include <stdbool.h>

#include "base/error.h"
#include "platform/input.h"

typedef struct Window Window;

typedef struct WindowDesc {
    const char *title;
    int width, height; // in points; in pixels when headless
    bool headless;     // draw offscreen; the only input is then the request to quit
} WindowDesc;

// Draws one frame into framebuffer 0. Returns false when there are to be no more.
typedef bool WindowFrame(void *context, const Input *input);

// False where a window could not be shown to anybody, as over SSH or in a container.
bool window_display_exists(void);

// Makes the window's context current on this thread.
Window *window_open(const WindowDesc *desc, Error *err);
void window_close(Window *window); // accepts NULL

// Calls frame and shows what it drew, at the display's pace, until it returns false.
void window_run(Window *window, WindowFrame *frame, void *context);

// Waits until the driver has drawn all it was given, so that a frame can be timed.
void window_finish_drawing(void);

#endif
