// A piece is a static as the renderer sees it: a likeness at a place in the picture.
#ifndef RENDER_SCENE_PIECE_H
#define RENDER_SCENE_PIECE_H

#include <stdbool.h>
#include <stdint.h>

#include "render/scene/likeness.h"
#include "world/statics.h"

enum {
    PIECE_MAX_LEAN = 6,
    PEEPHOLE_RADIUS = 30,
};

// How a piece shows in this frame. Zeroed, it shows as baked. Its shadow never changes.
typedef struct PieceLook {
    const SpriteImage *image; // instead of the likeness's, and of the same extent
    uint64_t image_hash;      // changes when that image does
    int lean;                 // texels that its top is pushed to the right; its foot stays put
    int cut;                  // if above 0, the height at which it is sawn off
    uint8_t dissolved;        // from 0 to TEXEL_DITHER_LEVELS, at which it is gone
    uint8_t bared;            // the same, towards its bare twin
    bool flashing;
} PieceLook;

typedef struct Piece {
    TexelRect rect; // all that it can touch, with its contact shade and its mirror image
    int x, y;       // of its origin
    int height;
    uint64_t id; // the same for as long as the static and its likeness are
    Likeness *likeness;
    const Static *fixture;
    PieceLook look;
} Piece;

// A dithered circle through whatever tall thing stands before a figure.
typedef struct Peephole {
    int x, y;
    int radius;
    int feet_height;
    int ground_y; // the row of its feet plus their height: greater is nearer
} Peephole;

// Names a static by its place and key.
uint64_t piece_name(Place place, const char *key);

// Changes whenever the piece looks different.
uint64_t piece_hash(const Piece *piece);

bool piece_is_plain(const Piece *piece); // it has a zeroed look
bool piece_is_tall(const Piece *piece);  // enough to hide a figure

// What a piece shows at a texel, with its look. False where it shows nothing.
bool piece_texel(const Piece *piece, int x, int y, SceneTexel *texel);

TexelRect peephole_rect(const Peephole *hole);

// Whether a texel of a tall piece stands between a figure and the viewer.
bool peephole_is_behind(const Peephole *hole, int y, const SceneTexel *texel);
bool peephole_cuts(const Peephole *hole, int x, int y, const SceneTexel *texel);

#endif
