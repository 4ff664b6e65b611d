// What the player did since the last frame, in the same terms on every platform.
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include <stdbool.h>

// Letters and digits are their lower-case ASCII, named by their place on a US keyboard, so WASD
// is the same four keys on every layout.
typedef enum Key {
    KEY_NONE = 0,
    KEY_ENTER = 128,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_SHIFT,
    KEY_CONTROL,
    KEY_COUNT
} Key;

typedef enum MouseButton {
    MOUSE_LEFT,
    MOUSE_RIGHT,
    MOUSE_MIDDLE,
    MOUSE_BUTTON_COUNT
} MouseButton;

typedef enum InputKind {
    INPUT_KEY_DOWN, // repeats while the key is held
    INPUT_TEXT,
    INPUT_MOUSE_DOWN,
    INPUT_MOUSE_UP,
    INPUT_WHEEL
} InputKind;

enum {
    INPUT_TEXT_SIZE = 32,
    INPUT_MAX_EVENTS = 256
};

typedef struct InputEvent {
    InputKind kind;
    bool shift, control;
    int x, y; // the pointer, in pixels from the top left
    int key;  // a Key, letter or digit
    bool repeat;
    MouseButton button;
    int notches;                // of the wheel; positive is away from the player
    char text[INPUT_TEXT_SIZE]; // UTF-8
} InputEvent;

typedef struct Input {
    int width, height; // of the framebuffer, in pixels
    float density;     // pixels to a point: 2 on most HiDPI screens
    bool quit;         // the window was closed or the program was told to stop
    bool has_pointer;  // the pointer is over the window
    int pointer_x, pointer_y;
    bool keys[KEY_COUNT]; // held now
    bool buttons[MOUSE_BUTTON_COUNT];
    InputEvent events[INPUT_MAX_EVENTS]; // in order; any more wait for the next frame
    int event_count;
} Input;

#endif
