// What the client does with animals: taming one, riding it, and giving orders.
#ifndef CLIENT_PETS_H
#define CLIENT_PETS_H

#include "client/game.h"

// Of a living creature that has no master and can be tamed; else NULL.
const TamingDef *pets_tameable(const Game *game, const ProtoEntity *entity);

bool pets_is_own(const Game *game, const ProtoEntity *entity);
bool pets_is_own_mount(const Game *game, const ProtoEntity *entity);

Intent pets_intent(const char *order, Id pet); // 0 is all of them
void pets_apply(Game *game, const Intent *intent);

#endif
