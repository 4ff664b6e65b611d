// Working the engines, ladders and saps of a siege. A click on an engine takes charge of it, and
// the next click sends it there or sets it on that.
#ifndef CLIENT_CONTROLS_ENGINES_H
#define CLIENT_CONTROLS_ENGINES_H

#include "client/hud/hud.h"

// Makes the click an INTENT_SIEGE if it is one.
void engines_take_click(const Game *game, Hover *hover, bool shift);

void engines_apply(Game *game, const Intent *intent);
Deed engines_deed(const Game *game, const Intent *click);

void engines_draw(Game *game, float y); // while one is in charge: its reach, and what to do

#endif
