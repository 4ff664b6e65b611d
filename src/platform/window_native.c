#include "platform/window.h"

#include <GLES3/gl3.h>
#include <SDL2/SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/driver_advice.h"
#include "platform/offscreen.h"

enum {
    MIN_WIDTH = 640,
    MIN_HEIGHT = 400,
    // Where the driver ignores vertical sync, frames would otherwise take a whole core.
    SHORTEST_FRAME_MS = 4,
    OFFSCREEN_FRAME_MS = 16
};

struct Window {
    Offscreen *offscreen; // or the next three
    SDL_Window *sdl;
    SDL_GLContext context;
    SDL_Cursor *cursor;
    Input input;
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
    window->cursor = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_ARROW);
    SDL_SetCursor(window->cursor);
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
    SDL_FreeCursor(window->cursor);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->sdl)
        SDL_DestroyWindow(window->sdl);
    SDL_Quit();
    free(window);
}

static int key_of(SDL_Scancode code)
{
    static const Key named[] = {
        [SDL_SCANCODE_RETURN] = KEY_ENTER,
        [SDL_SCANCODE_KP_ENTER] = KEY_ENTER,
        [SDL_SCANCODE_ESCAPE] = KEY_ESCAPE,
        [SDL_SCANCODE_TAB] = KEY_TAB,
        [SDL_SCANCODE_BACKSPACE] = KEY_BACKSPACE,
        [SDL_SCANCODE_DELETE] = KEY_DELETE,
        [SDL_SCANCODE_LEFT] = KEY_LEFT,
        [SDL_SCANCODE_RIGHT] = KEY_RIGHT,
        [SDL_SCANCODE_UP] = KEY_UP,
        [SDL_SCANCODE_DOWN] = KEY_DOWN,
        [SDL_SCANCODE_HOME] = KEY_HOME,
        [SDL_SCANCODE_END] = KEY_END,
        [SDL_SCANCODE_LSHIFT] = KEY_SHIFT,
        [SDL_SCANCODE_RSHIFT] = KEY_SHIFT,
        [SDL_SCANCODE_LCTRL] = KEY_CONTROL,
        [SDL_SCANCODE_RCTRL] = KEY_CONTROL,
    };
    if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z)
        return 'a' + (int)(code - SDL_SCANCODE_A);
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0)
        return "1234567890"[code - SDL_SCANCODE_1];
    return (size_t)code < SDL_arraysize(named) ? (int)named[code] : KEY_NONE;
}

static InputEvent *add_event(Input *input, InputKind kind)
{
    InputEvent *event = &input->events[input->event_count++];
    *event = (InputEvent){.kind = kind,
                          .shift = input->keys[KEY_SHIFT],
                          .control = input->keys[KEY_CONTROL],
                          .x = input->pointer_x,
                          .y = input->pointer_y};
    return event;
}

static void move_pointer(Input *input, int x, int y)
{
    input->has_pointer = true;
    input->pointer_x = (int)((float)x * input->density);
    input->pointer_y = (int)((float)y * input->density);
}

static void take_key(Input *input, const SDL_KeyboardEvent *from)
{
    int key = key_of(from->keysym.scancode);
    if (key == KEY_NONE)
        return;
    input->keys[key] = from->state == SDL_PRESSED;
    if (from->state == SDL_PRESSED) {
        InputEvent *event = add_event(input, INPUT_KEY_DOWN);
        event->key = key;
        event->repeat = from->repeat;
    }
}

static void take_button(Input *input, const SDL_MouseButtonEvent *from)
{
    if (from->button > SDL_BUTTON_RIGHT)
        return;
    MouseButton button = MOUSE_MIDDLE;
    if (from->button != SDL_BUTTON_MIDDLE)
        button = from->button == SDL_BUTTON_LEFT ? MOUSE_LEFT : MOUSE_RIGHT;
    bool pressed = from->state == SDL_PRESSED;
    move_pointer(input, from->x, from->y);
    input->buttons[button] = pressed;
    InputEvent *event = add_event(input, pressed ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP);
    event->button = button;
}

static void take_event(Input *input, const SDL_Event *from)
{
    switch (from->type) {
    case SDL_QUIT:
        input->quit = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(input, &from->key);
        break;
    case SDL_TEXTINPUT:
        SDL_strlcpy(add_event(input, INPUT_TEXT)->text, from->text.text, INPUT_TEXT_SIZE);
        break;
    case SDL_MOUSEMOTION:
        move_pointer(input, from->motion.x, from->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_button(input, &from->button);
        break;
    case SDL_MOUSEWHEEL:
        add_event(input, INPUT_WHEEL)->notches = from->wheel.y;
        break;
    case SDL_WINDOWEVENT:
        if (from->window.event == SDL_WINDOWEVENT_LEAVE)
            input->has_pointer = false;
        break;
    default:
        break;
    }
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
    input->event_count = 0;
    // However slow the frames, each has at most one click, with the pointer where it was made.
    SDL_Event event = {0};
    while (event.type != SDL_MOUSEBUTTONUP && input->event_count < INPUT_MAX_EVENTS &&
           SDL_PollEvent(&event))
        take_event(input, &event);
}

void window_run(Window *window, WindowFrame *frame, void *context)
{
    for (;;) {
        Uint64 began = SDL_GetTicks64();
        gather_input(window);
        if (!frame(context, &window->input))
            return;
        if (window->sdl)
            SDL_GL_SwapWindow(window->sdl);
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
