#ifndef CLIENT_HUD_LAW_H
#define CLIENT_HUD_LAW_H

#include "client/game.h"
#include "world/jurisdiction.h"

const char *law_ground_name(Jurisdiction law); // "Guarded"
Colour law_ground_colour(Jurisdiction law);

// Whether it and the player are at war, where they stand.
bool law_is_enemy(const Game *game, const ProtoEntity *entity);

// Call it before sending harm. If that would be a crime, the first time it warns and returns true.
bool law_gives_pause(Game *game, Id target);

void law_draw_border(Game *game, float y);
void law_draw_badge(Game *game, Point corner);

#endif
