// Turns keys and the mouse into intents and a held heading.
#ifndef CLIENT_CONTROLS_CONTROLS_H
#define CLIENT_CONTROLS_CONTROLS_H

#include "client/game.h"
#include "platform/input.h"

// Call after ui_begin and before drawing: the pointer is over the frame that is on the screen.
void controls_update(Game *game, const Input *input, float elapsed);

// The direction in the world that a direction on the screen shows.
Direction controls_heading(ScreenPoint direction);

// Where a click on the ground, or on a static that cannot be worked, leads.
Place controls_walk_goal(const Game *game, const Pick *pick);

// Other than the character itself; NULL if there is none.
const ProtoEntity *controls_entity_at(Game *game, ScreenPoint pixel);

// What a click on an entity does.
Intent controls_click_on(const Game *game, const ProtoEntity *entity, bool shift, bool control);

// What a click on a door, a herb or a shrine does; INTENT_NONE for any other static.
Intent controls_click_on_static(const Game *game, const Thing *thing);

// Whether a static or a tile stands for a passage. The intent then has its PassageKind as `number`
// and, if it is the only one there, its name as `text`.
bool controls_find_passage(const Game *game, const Thing *thing, Intent *intent);

#endif
