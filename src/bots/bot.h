// Programs that play a character, through the same SDK and protocol as a person.
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include <stdint.h>

#include "base/error.h"
#include "sdk/player.h"

typedef struct Bot Bot;

// The kinds are "adventurer", which does quests; "wander", which walks from one spot to the next
// without stopping; "circle", which holds a direction and keeps turning it, as a player does on the
// keys; and "square", which runs laps that cover the same ground every time. NULL for any other.
Bot *bot_create(const char *kind, uint64_t seed, Error *err);
void bot_destroy(Bot *bot); // accepts NULL

// Gives the player its orders. Call it before each player_update.
void bot_update(Bot *bot, Player *player, int64_t now_ms);

#endif
