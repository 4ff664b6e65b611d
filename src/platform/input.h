// What the player did since the last frame, in the same terms on every platform.
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include <stdbool.h>

// Keys that print are their unshifted ASCII, named by their place on a US keyboard, so WASD is the
// same four keys on every layout.
typedef enum Key {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_ENTER = 128,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_PAD_PLUS,
    KEY_PAD_MINUS,
    KEY_MOUSE_3, // the buttons beyond left and right are bound like keys
    KEY_MOUSE_4,
    KEY_MOUSE_5,
    KEY_PAD_0,
    KEY_PAD_9 = KEY_PAD_0 + 9,
    KEY_F1,
    KEY_F12 = KEY_F1 + 11,
    KEY_SHIFT,
    KEY_CONTROL,
    KEY_ALT,
    KEY_COUNT
} Key;

typedef enum MouseButton {
    MOUSE_LEFT,
    MOUSE_RIGHT,
    MOUSE_BUTTON_COUNT
} MouseButton;

typedef enum InputKind {
    INPUT_KEY_DOWN, // repeats while the key is held
    INPUT_TEXT,
    INPUT_PASTE, // of Input.pasted; it follows the key that asked for it
    INPUT_MOUSE_DOWN,
    INPUT_MOUSE_UP,
    INPUT_WHEEL
} InputKind;

enum {
    INPUT_TEXT_SIZE = 32,
    INPUT_CLIPBOARD_SIZE = 1024,
    INPUT_MAX_EVENTS = 256
};

typedef struct InputEvent {
    InputKind kind;
    bool shift, control, alt;
    int x, y;    // the pointer, in pixels from the top left
    int key;     // a Key, or ASCII
    char letter; // a to z as the player's layout has it, for Ctrl+C and its kin; else 0
    bool repeat;
    MouseButton button;
    int clicks;                 // 2 for the second of a double click
    int notches;                // of the wheel; positive is away from the player
    char text[INPUT_TEXT_SIZE]; // UTF-8
} InputEvent;

typedef enum Cursor {
    CURSOR_ARROW,
    CURSOR_HAND,
    CURSOR_TEXT,
    CURSOR_AIM,
    CURSOR_MOVE,
    CURSOR_SIZE_ACROSS,
    CURSOR_SIZE_DOWN,
    CURSOR_SIZE_FALLING, // top left to bottom right
    CURSOR_SIZE_RISING,
    CURSOR_COUNT
} Cursor;

// What a frame asks of the platform, which obeys once the frame is drawn.
typedef struct Wishes {
    Cursor cursor;
    bool fullscreen;
    char copied[INPUT_CLIPBOARD_SIZE]; // goes to the clipboard unless it is empty
} Wishes;

typedef struct Input {
    int width, height; // of the framebuffer, in pixels
    float density;     // pixels to a point: 2 on most HiDPI screens
    bool quit;         // the window was closed or the program was told to stop
    bool has_pointer;  // the pointer is over the window
    int pointer_x, pointer_y;
    bool keys[KEY_COUNT]; // held now
    bool buttons[MOUSE_BUTTON_COUNT];
    // In order, up to the first for which input_ends_frame holds; any more wait for the next frame.
    InputEvent events[INPUT_MAX_EVENTS];
    int event_count;
    char pasted[INPUT_CLIPBOARD_SIZE];
    Wishes *wishes; // may be NULL
} Input;

// These can move the keyboard's focus or start a drag, which decides where later events go. However
// slow the frames, each therefore has at most one of them, as its last event.
static inline bool input_ends_frame(const InputEvent *event)
{
    if (event->kind == INPUT_KEY_DOWN)
        return event->key == KEY_ENTER || event->key == KEY_ESCAPE || event->key == KEY_TAB;
    return event->kind != INPUT_TEXT && event->kind != INPUT_WHEEL;
}

#endif
