// What the windows of this folder share.
#ifndef CLIENT_BUILDING_WINDOWS_H
#define CLIENT_BUILDING_WINDOWS_H

#include "client/building/mason.h"
#include "client/windows/windows.h"

// Pages of the build window.
void palette_draw(Game *game, Rect body);
void blueprints_draw(Game *game, Rect body);

// How to get land, and where the player's is: for whoever is on none.
void landless_draw(Game *game, Rect body);

// The stall's window opens once the shard has told its wares.
void stall_expect(Game *game, const EstatePiece *stall);

// One of `left` equal parts of a row, cut from its left.
static inline Rect building_cut_share(Rect *row, int left)
{
    Rect part = rect_cut_left(row, roundf((row->width + THEME_GAP) / (float)left));
    part.width -= THEME_GAP;
    return part;
}

#endif
