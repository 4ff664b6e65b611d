// The party's health bars, and what it asks of the player: an invitation, or a roll.
#ifndef CLIENT_HUD_PARTY_H
#define CLIENT_HUD_PARTY_H

#include "client/game.h"

void party_draw_frames(Game *game, Point corner);
void party_draw_questions(Game *game, Point *top); // which moves down past them

// Another member's mark on a map. False, with nothing drawn, if its place is not known.
bool party_find(const Game *game, const Comrade *comrade, Place *place);
void party_draw_pin(Game *game, Point at, const Comrade *comrade);

#endif
