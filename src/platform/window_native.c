#include "platform/window.h"

#include <GLES3/gl3.h>
#include <SDL2/SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/driver_advice.h"
#include "platform/events.h"
#include "platform/offscreen.h"

enum {
    MIN_WIDTH = 640,
    MIN_HEIGHT = 400,
    // Where the driver ignores vertical sync, frames would otherwise take a whole core.
    SHORTEST_FRAME_MS = 4,
    OFFSCREEN_FRAME_MS = 16
};

struct Window {
    Offscreen *offscreen; // or the next two
    SDL_Window *sdl;
    SDL_GLContext context;
    SDL_Cursor *cursors[CURSOR_COUNT];
    bool fullscreen;
    Input input;
    Wishes wishes;
};

bool window_display_exists(void)
{
    // With no session, SDL would try Wayland, whose library then prints an error of its own.
    if (!getenv("XDG_RUNTIME_DIR") && !getenv("WAYLAND_DISPLAY"))
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,KMSDRM");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    // SDL falls back on drivers that show nothing.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool visible = strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
                   strcmp(driver, "evdev") != 0;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return visible;
}

static bool open_on_display(Window *window, const WindowDesc *desc, Error *err)
{
    // Through EGL, not GLX, so that both kinds of window need the same packages.
    SDL_SetHint(SDL_HINT_VIDEO_X11_FORCE_EGL, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        error_set(err, "cannot reach the display: %s", SDL_GetError());
        return false;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->sdl = SDL_CreateWindow(
        desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, desc->width, desc->height,
        SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->sdl)
        window->context = SDL_GL_CreateContext(window->sdl);
    if (!window->context) {
        error_set(err, "cannot open a window (%s). " DRIVER_ADVICE, SDL_GetError());
        return false;
    }
    SDL_SetWindowMinimumSize(window->sdl, SDL_min(MIN_WIDTH, desc->width),
                             SDL_min(MIN_HEIGHT, desc->height));
    SDL_GL_SetSwapInterval(1);
    SDL_StartTextInput();
    return true;
}

Window *window_open(const WindowDesc *desc, Error *err)
{
    // Even without a display, the event queue turns SIGINT and SIGTERM into a request to quit.
    if (SDL_Init(SDL_INIT_EVENTS) != 0) {
        error_set(err, "cannot start SDL: %s", SDL_GetError());
        return NULL;
    }
    Window *window = MEMORY_NEW(Window);
    *window = (Window){.input = {.width = desc->width, .height = desc->height, .density = 1}};
    window->input.wishes = &window->wishes;
    if (desc->headless)
        window->offscreen = offscreen_create(desc->width, desc->height, err);
    if (desc->headless ? !window->offscreen : !open_on_display(window, desc, err)) {
        window_close(window);
        return NULL;
    }
    return window;
}

void window_close(Window *window)
{
    if (!window)
        return;
    offscreen_destroy(window->offscreen);
    for (int i = 0; i < CURSOR_COUNT; i++)
        SDL_FreeCursor(window->cursors[i]);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->sdl)
        SDL_DestroyWindow(window->sdl);
    SDL_Quit();
    free(window);
}

static void gather_input(Window *window)
{
    Input *input = &window->input;
    if (window->sdl) {
        int points = 0;
        SDL_GetWindowSize(window->sdl, &points, NULL);
        SDL_GL_GetDrawableSize(window->sdl, &input->width, &input->height);
        input->density = (float)input->width / (float)SDL_max(points, 1);
    }
    events_gather(input);
}

static void show_cursor(Window *window, Cursor cursor)
{
    static const SDL_SystemCursor shapes[CURSOR_COUNT] = {
        [CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
        [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,
        [CURSOR_AIM] = SDL_SYSTEM_CURSOR_CROSSHAIR,
        [CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL,
        [CURSOR_SIZE_ACROSS] = SDL_SYSTEM_CURSOR_SIZEWE,
        [CURSOR_SIZE_DOWN] = SDL_SYSTEM_CURSOR_SIZENS,
        [CURSOR_SIZE_FALLING] = SDL_SYSTEM_CURSOR_SIZENWSE,
        [CURSOR_SIZE_RISING] = SDL_SYSTEM_CURSOR_SIZENESW,
    };
    if (!window->cursors[cursor])
        window->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    if (window->cursors[cursor] != SDL_GetCursor())
        SDL_SetCursor(window->cursors[cursor]);
}

static void grant_wishes(Window *window)
{
    Wishes *wishes = &window->wishes;
    show_cursor(window, wishes->cursor);
    if (wishes->copied[0])
        SDL_SetClipboardText(wishes->copied);
    wishes->copied[0] = '\0';
    if (wishes->fullscreen != window->fullscreen)
        SDL_SetWindowFullscreen(window->sdl,
                                wishes->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = wishes->fullscreen;
}

void window_run(Window *window, WindowFrame *frame, void *context)
{
    for (;;) {
        Uint64 began = SDL_GetTicks64();
        gather_input(window);
        if (!frame(context, &window->input))
            return;
        if (window->sdl) {
            SDL_GL_SwapWindow(window->sdl);
            grant_wishes(window);
        }
        Uint64 spent = SDL_GetTicks64() - began;
        Uint64 shortest = window->sdl ? SHORTEST_FRAME_MS : OFFSCREEN_FRAME_MS;
        if (spent < shortest)
            SDL_Delay((Uint32)(shortest - spent));
    }
}

void window_finish_drawing(void)
{
    glFinish();
}
