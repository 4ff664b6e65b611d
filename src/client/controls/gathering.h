// What a click or a menu can gather from.
#ifndef CLIENT_CONTROLS_GATHERING_H
#define CLIENT_CONTROLS_GATHERING_H

#include "client/hud/hud.h"

Intent gathering_intent(const Thing *thing);
Deed gathering_deed(const Game *game, const Intent *intent); // no word if it yields nothing

// Trees, crops and water are mostly clicked to walk by, and beasts to fight or search, so those
// take the click only from one who holds the proper tool.
bool gathering_takes_click(const Game *game, const Thing *thing);

void gathering_begin(Game *game, const Intent *intent);

// Where a held chart or treasure map points. False for any other item, and for one with no mark.
bool gathering_find_mark(const Game *game, const ProtoItem *item, Place *mark);

#endif
