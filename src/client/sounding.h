// Joins the settings and the interface to the soundscape.
#ifndef CLIENT_SOUNDING_H
#define CLIENT_SOUNDING_H

#include "client/game.h"

// Once a frame, after ui_end. The mixer may be NULL.
void sounding_update(Game *game, Mixer *mixer);

#endif
