#include "platform/events.h"

#include <SDL2/SDL.h>

#include "base/text.h"

static int key_of(SDL_Scancode code)
{
    static const int named[] = {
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
        [SDL_SCANCODE_LALT] = KEY_ALT,
        [SDL_SCANCODE_INSERT] = KEY_INSERT,
        [SDL_SCANCODE_PAGEUP] = KEY_PAGE_UP,
        [SDL_SCANCODE_PAGEDOWN] = KEY_PAGE_DOWN,
        [SDL_SCANCODE_KP_PLUS] = KEY_PAD_PLUS,
        [SDL_SCANCODE_KP_MINUS] = KEY_PAD_MINUS,
        [SDL_SCANCODE_KP_0] = KEY_PAD_0,
        [SDL_SCANCODE_SPACE] = KEY_SPACE,
        [SDL_SCANCODE_GRAVE] = '`',
        [SDL_SCANCODE_MINUS] = '-',
        [SDL_SCANCODE_EQUALS] = '=',
        [SDL_SCANCODE_LEFTBRACKET] = '[',
        [SDL_SCANCODE_RIGHTBRACKET] = ']',
        [SDL_SCANCODE_BACKSLASH] = '\\',
        [SDL_SCANCODE_SEMICOLON] = ';',
        [SDL_SCANCODE_APOSTROPHE] = '\'',
        [SDL_SCANCODE_COMMA] = ',',
        [SDL_SCANCODE_PERIOD] = '.',
        [SDL_SCANCODE_SLASH] = '/',
    };
    if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z)
        return 'a' + (int)(code - SDL_SCANCODE_A);
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0)
        return "1234567890"[code - SDL_SCANCODE_1];
    if (code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_9)
        return KEY_PAD_0 + 1 + (int)(code - SDL_SCANCODE_KP_1);
    if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12)
        return KEY_F1 + (int)(code - SDL_SCANCODE_F1);
    return (size_t)code < SDL_arraysize(named) ? named[code] : KEY_NONE;
}

static InputEvent *add_event(Input *input, InputKind kind)
{
    InputEvent *event = &input->events[input->event_count++];
    *event = (InputEvent){.kind = kind,
                          .shift = input->keys[KEY_SHIFT],
                          .control = input->keys[KEY_CONTROL],
                          .alt = input->keys[KEY_ALT],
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

static void paste(Input *input)
{
    char *text = SDL_GetClipboardText();
    TEXT_COPY(input->pasted, text ? text : "");
    SDL_free(text);
    add_event(input, INPUT_PASTE);
}

// The letter that the layout gives the key, or on a layout without Latin letters its place.
static char letter_of(SDL_Keycode code, int key)
{
    int letter = code > 0 && code < KEY_ENTER ? code : key;
    return (char)(letter >= 'a' && letter <= 'z' ? letter : 0);
}

static void take_key(Input *input, const SDL_KeyboardEvent *from)
{
    int key = key_of(from->keysym.scancode);
    if (key == KEY_NONE)
        return;
    input->keys[key] = from->state == SDL_PRESSED;
    if (from->state != SDL_PRESSED)
        return;
    InputEvent *event = add_event(input, INPUT_KEY_DOWN);
    event->key = key;
    event->letter = letter_of(from->keysym.sym, key);
    event->repeat = from->repeat;
    if ((event->control && event->letter == 'v') || (event->shift && key == KEY_INSERT))
        paste(input);
}

static void take_button(Input *input, const SDL_MouseButtonEvent *from)
{
    static const Key keys[] = {[SDL_BUTTON_MIDDLE] = KEY_MOUSE_3,
                               [SDL_BUTTON_X1] = KEY_MOUSE_4,
                               [SDL_BUTTON_X2] = KEY_MOUSE_5};
    bool pressed = from->state == SDL_PRESSED;
    move_pointer(input, from->x, from->y);
    if (from->button == SDL_BUTTON_LEFT || from->button == SDL_BUTTON_RIGHT) {
        InputEvent *event = add_event(input, pressed ? INPUT_MOUSE_DOWN : INPUT_MOUSE_UP);
        event->button = from->button == SDL_BUTTON_LEFT ? MOUSE_LEFT : MOUSE_RIGHT;
        event->clicks = from->clicks;
        input->buttons[event->button] = pressed;
    } else if (from->button < SDL_arraysize(keys) && keys[from->button] != KEY_NONE) {
        input->keys[keys[from->button]] = pressed;
        if (pressed)
            add_event(input, INPUT_KEY_DOWN)->key = keys[from->button];
    }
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

void events_gather(Input *input)
{
    input->event_count = 0;
    // Not SDL_PollEvent: after a frame that left it early, it reads nothing new for a whole frame.
    SDL_PumpEvents();
    SDL_Event event;
    // One of SDL's events can make two of ours.
    while (input->event_count + 2 <= INPUT_MAX_EVENTS &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        take_event(input, &event);
        if (input->event_count > 0 && input_ends_frame(&input->events[input->event_count - 1]))
            return;
    }
}
