// The state of the siege that the player is at.
#ifndef CLIENT_HUD_SIEGE_H
#define CLIENT_HUD_SIEGE_H

#include "client/game.h"

void siege_listen(Game *game); // in every frame, whether or not anything is drawn
bool siege_is_on(const Game *game);

void siege_draw(Game *game, Point corner); // its panel, and marks over the stone and the standard

// In place of a name, of which a host has too many: a small bar in its camp's colour, or to one who
// fights, blue for its own and red for the other. Returns its height.
float siege_draw_tag(Game *game, Point bottom, const Puppet *puppet);

#endif
