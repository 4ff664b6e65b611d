// The intents of a fight: whom to take on, and with what. intent.c hands them here.
#ifndef CLIENT_CONTROLS_FIGHTING_H
#define CLIENT_CONTROLS_FIGHTING_H

#include "client/game.h"

void fighting_attack(Game *game, const Intent *intent);
void fighting_cycle_target(Game *game, const Intent *intent);
void fighting_take_stance(Game *game, const Intent *intent);

// Uses a power at once if it is plain at what, and otherwise arms the pointer with it. `tool` is
// an item that is spent on it, or 0.
void fighting_ready_power(Game *game, const PowerDef *power, Id tool);
void fighting_cast(Game *game, const Intent *intent);
void fighting_release(Game *game, const Intent *intent); // what the pointer is armed with

// Whom harm would be aimed at: the selected, else the one fought. NULL if neither is a living foe.
const ProtoEntity *fighting_foe(const Game *game);

// What the armed power would be aimed at by a click on this.
Casting fighting_aim_at(const Game *game, Id entity, Place place);

#endif
