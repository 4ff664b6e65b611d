// What a click or a menu can gather from.
#ifndef CLIENT_CONTROLS_GATHERING_H
#define CLIENT_CONTROLS_GATHERING_H

#include "client/game.h"

Intent gathering_intent(const Thing *thing);
const char *gathering_verb(const Game *game, const Intent *intent); // NULL if it yields nothing

// Trees, crops and water are mostly clicked to walk by, and beasts to fight or search, so those
// take the click only from one who holds the proper tool.
bool gathering_takes_click(const Game *game, const Thing *thing);

void gathering_begin(Game *game, const Intent *intent);

#endif
