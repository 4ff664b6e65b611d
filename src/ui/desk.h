// Where the panes lie: which are open, which is in front, and which are docked. It draws nothing.
#ifndef UI_DESK_H
#define UI_DESK_H

#include <stddef.h>

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "base/place.h"
#include "ui/geometry.h"

enum {
    DESK_MAX_PANES = 64,
    DESK_GAP = 6, // between panes that have snapped or docked
};

typedef enum Dock {
    DOCK_NONE,
    DOCK_LEFT,
    DOCK_RIGHT,
    DOCK_BOTTOM,
    DOCK_COUNT
} Dock;

typedef struct Pane {
    char key[KEY_SIZE];
    bool open;
    bool placed; // the player chose `rect`; until then it opens wherever there is room
    Rect rect;   // while it floats
    Dock dock;
    float rank;   // its turn along the dock
    float length; // its share of the dock, against the others'
    int depth;    // 0 is at the back

    // Not saved.
    bool known; // it has been given its defaults, or was read from a layout
    bool asked; // to open or to close, which outranks its default
    Point least;
    Rect shown;
    bool drawn, visible; // in this frame, and in the one before
} Pane;

// A zeroed desk is empty.
typedef struct Desk {
    Pane panes[DESK_MAX_PANES];
    size_t count;
    float thickness[DOCK_COUNT];
    Rect area;        // where panes may lie: the screen, unless it is narrowed after ui_begin
    Rect kept_clear;  // where the HUD may want room, so that panes do not open there
    Pane *rising;     // comes to the front after this frame
    Rect grabbed;     // the pane being moved or sized, as it was
    uint32_t changes; // rises whenever something that is saved changes
} Desk;

// Adds the pane, closed, if it is new.
Pane *desk_pane(Desk *desk, const char *key);
bool desk_is_open(const Desk *desk, const char *key);
void desk_show(Desk *desk, const char *key, bool open); // opening brings it to the front

Rect desk_free_area(const Desk *desk); // what the docks leave
Rect desk_dock_area(const Desk *desk, Dock dock);
Rect desk_rect_of(const Desk *desk, const Pane *pane);

// The dock that a pane dragged to this point would join, and joining it there.
Dock desk_dock_at(const Desk *desk, Point point);
void desk_dock(Desk *desk, Pane *pane, Dock dock, Point point);

// Moves the boundary between a docked pane and the next in its dock to a point.
void desk_split(Desk *desk, Pane *pane, Point point);
Pane *desk_next_docked(Desk *desk, const Pane *pane); // NULL for the last

// The nearest edge of the area or of another pane, if one is near. `far` is the right or bottom.
float desk_snap(const Desk *desk, const Pane *pane, float edge, bool vertical, bool far);

// The place near `wanted` that covers least of the open panes and of the obstacles.
Rect desk_find_room(const Desk *desk, const Pane *pane, Rect wanted, const Rect *obstacles,
                    size_t obstacle_count);

// The layout as one JSON object. Reading replaces the desk's, unless it fails.
void desk_write(const Desk *desk, JsonWriter *json, const char *key);
bool desk_read(Desk *desk, JsonValue layout, Error *err);
void desk_reset(Desk *desk);
void desk_copy_layout(Desk *to, const Desk *from);

// For ui_begin and ui_end.
size_t desk_index_at(const Desk *desk, int depth); // 0 if no pane has that depth
void desk_raise_at(Desk *desk, int depth);
void desk_settle(Desk *desk);

#endif
