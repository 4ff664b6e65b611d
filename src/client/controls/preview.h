// The tiles that a power would reach, while it is armed or the pointer rests on its button.
#ifndef CLIENT_CONTROLS_PREVIEW_H
#define CLIENT_CONTROLS_PREVIEW_H

#include "client/game.h"

void preview_mark(const Game *game, TileMarks *marks); // adds to them

#endif
