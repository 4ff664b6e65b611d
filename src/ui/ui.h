// An immediate-mode interface: each frame the caller draws its widgets between ui_begin and ui_end,
// and they answer what the player did to them. docs/interface.md is the guide.
#ifndef UI_UI_H
#define UI_UI_H

#include <stdbool.h>
#include <stddef.h>

#include "base/array.h"
#include "base/idmap.h"
#include "base/place.h"
#include "platform/input.h"
#include "ui/canvas.h"
#include "ui/desk.h"
#include "ui/fonts.h"

#define UI_MIN_SCALE 0.75f
#define UI_MAX_SCALE 3.0f

enum {
    UI_MAX_DEPTH = 16
};

// The pointer belongs to the highest layer that claimed the place where it is.
typedef enum UiLayer {
    LAYER_WORLD, // names over heads
    LAYER_HUD,
    LAYER_PANES, // and one more for each pane behind it
    LAYER_NOTICES = LAYER_PANES + DESK_MAX_PANES,
    LAYER_SCREEN, // what stands in for the game
    LAYER_DIALOG,
    LAYER_MENU,
    LAYER_TOOLTIP,
} UiLayer;

// Names a widget from frame to frame; 0 names none.
typedef uint64_t UiId;

// Something being dragged. What the fields mean is up to the caller; `kind` is never 0.
typedef struct Cargo {
    int kind;
    uint64_t id;
    char text[128];
} Cargo;

// Where widgets are being put.
typedef struct UiScope {
    UiId id;
    int layer;
    Rect clip;
} UiScope;

typedef struct UiSpot {
    UiId id;
    int layer;
    Rect rect;
} UiSpot;

typedef struct UiMenu {
    UiId id;     // 0 while none is open
    Rect beside; // it opens below this, or above
    uint64_t subject;
    int lit; // the item under the pointer or the arrow keys
    bool drawn;
    uint64_t opened_in; // a frame
    UiId opener;        // had the focus
} UiMenu;

typedef struct Ui {
    Canvas *canvas;
    Fonts *fonts;
    Desk desk;
    float chosen_scale; // 0 suits it to the window

    // This frame.
    Rect screen;    // in points
    double now;     // seconds
    uint64_t frame; // from 1
    Point pointer;
    Point pressed_at;       // where the left button last went down
    bool pressed, released; // the left button
    bool held, doubled;     // `doubled` lasts from the second press of a double click
    bool right_pressed;
    bool shift, control;
    int wheel;
    Cursor cursor; // set it to ask for another

    // The rest is the toolkit's own.
    const Input *input;
    int first_key; // key events from this one on are the interface's
    bool key_used[INPUT_MAX_EVENTS];
    bool keys_held;

    UiScope scopes[UI_MAX_DEPTH];
    int depth;
    ARRAY(UiSpot) claims, old_claims, controls;
    int hot_layer;
    double still_since; // the pointer

    UiId active, focus;
    int focus_layer;
    Rect focus_rect;
    bool focus_moved; // by a key, in the frame before this
    bool focus_given; // by ui_focus, perhaps to a control that is yet to be drawn
    int wanted_layer; // whose first control is to get the focus, or 0
    Cargo cargo;
    bool dragging;
    UiMenu menu;
    Pane *pane; // between pane_begin and pane_end
    Rect bar;   // its title bar
    IdMap memory;
} Ui;

Ui *ui_create(Error *err); // needs a current GL context
void ui_destroy(Ui *ui);   // accepts NULL

// Borrows the input until ui_end, which is when the interface is drawn.
void ui_begin(Ui *ui, const Input *input, double now);
void ui_end(Ui *ui);

// Scopes. Each push is undone by one ui_pop.

void ui_push_layer(Ui *ui, int layer); // lifts the clip too
void ui_push_clip(Ui *ui, Rect rect);
void ui_push_name(Ui *ui, const char *name); // keeps the widgets within apart from their namesakes
void ui_pop(Ui *ui);
const UiScope *ui_scope(const Ui *ui);
UiId ui_id(const Ui *ui, const char *name);

// Zeroed at first and kept until the interface is destroyed, which calls `release` unless NULL.
void *ui_remember(Ui *ui, UiId id, size_t size, void (*release)(void *block));

// The pointer.

void ui_claim(Ui *ui, Rect rect);           // keeps it from what lies behind
bool ui_covers(const Ui *ui, int x, int y); // whether a pixel of the last frame was claimed
bool ui_hovered(const Ui *ui, Rect rect);
bool ui_rests_on(const Ui *ui, Rect rect); // long enough for a tooltip
Point ui_point_of_pixel(const Ui *ui, float x, float y);

// What every widget that can be pressed is made from.
typedef struct Control {
    UiId id;
    bool hovered;
    bool pressed; // this frame
    bool held;    // from then up to the frame of the release, wherever the pointer goes
    bool clicked; // or given Enter or Space while it has the focus
    bool menu;    // the right button went down on it
    bool focused;
} Control;

// Namesakes in one scope are told apart by their order.
Control ui_control(Ui *ui, const char *name, Rect rect); // Tab stops at it
Control ui_control_as(Ui *ui, UiId id, Rect rect);
Control ui_handle(Ui *ui, UiId id, Rect rect); // for the pointer alone

// The keyboard. While a control has the focus, or a menu is open, keys are the interface's.

void ui_focus(Ui *ui, UiId id);
void ui_focus_first(Ui *ui, int layer); // at the end of this frame
void ui_hold_keys(Ui *ui);              // they are the interface's next frame, focus or no focus
void ui_take_keys(Ui *ui, int first_event);
bool ui_has_keys(const Ui *ui);
bool ui_key(Ui *ui, int key); // uses up one press

// The next unused key, text or paste at or after *cursor, which starts at 0. NULL at the end.
const InputEvent *ui_next_key(const Ui *ui, int *cursor);
void ui_use_key(Ui *ui, const InputEvent *event);
void ui_copy(Ui *ui, const char *text); // to the clipboard

// Drag and drop.

void ui_offer(Ui *ui, Cargo cargo);              // when something that can be dragged is pressed
const Cargo *ui_dragged(const Ui *ui, int kind); // NULL unless that kind is being dragged
bool ui_dropped_on(Ui *ui, Rect rect, int kind, Cargo *cargo); // the first to ask gets it
bool ui_dropped_outside(Ui *ui, int kind, Cargo *cargo);       // on nothing that was claimed

#endif
