// Finds the parts of the screen where this frame's quads differ from the last frame's, by hashing
// the quads that touch each cell of a grid. It draws nothing.
#ifndef UI_REPAINT_H
#define UI_REPAINT_H

#include "base/array.h"
#include "ui/painter.h"

// In pixels, without its right and bottom edges.
typedef struct Patch {
    int left, top, right, bottom;
} Patch;

typedef ARRAY(Patch) Patches;

// Zeroed, it takes the screen to be empty. So it does after a change of size.
typedef struct Repaint {
    Patches changed; // to be drawn again; none overlaps another
    Patches covered; // holds all that is drawn
    Patches bounds;  // of each quad

    int width, height, cell, columns, rows;
    uint64_t *now, *before; // for each cell; 0 if nothing touches it
} Repaint;

void repaint_free(Repaint *repaint);
void repaint_update(Repaint *repaint, const Quad *quads, size_t count, int width, int height);

static inline bool patches_meet(Patch a, Patch b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

#endif
