// The gallery's state and controls. It shows either a group of the art or a baked world, with the
// game's own renderer and no server. Not in the browser.
#ifndef CLIENT_GALLERY_VIEWER_H
#define CLIENT_GALLERY_VIEWER_H

#include <stdbool.h>

#include "pack/pack.h"
#include "platform/input.h"
#include "render/settings.h"
#include "world/baked.h"

typedef struct Viewer Viewer;

typedef struct ViewerDesc {
    Pack *pack;              // borrowed, with all its chunks
    const BakedWorld *world; // borrowed; NULL to show `group`
    const char *group;       // NULL for the first
    double x, y;             // the tile of the world to look at
    int level;
    bool visitor; // a person stands there, and roofs and crowns hide for them
    int width;    // of the window, in pixels
    int zoom;
    float hour;
    const char *settings; // "name=value,name=value", as render_settings_set takes them; may be NULL
} ViewerDesc;

// Needs a current GL context.
Viewer *viewer_create(const ViewerDesc *desc, Error *err);
void viewer_destroy(Viewer *viewer); // accepts NULL

// Shows another pack from the same point of view. On failure it keeps the one that it has.
bool viewer_set_pack(Viewer *viewer, Pack *pack, Error *err);

// Arrows or WASD pan, the wheel zooms, Q and E turn the clock, Tab shows the next group and H
// changes how roofs hide. False when the user has asked to leave.
bool viewer_handle_input(Viewer *viewer, const Input *input, double elapsed_seconds);

bool viewer_draw(Viewer *viewer, int width, int height, double seconds, bool exhaustive,
                 Error *err);

#endif
