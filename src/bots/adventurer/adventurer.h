// A bot that plays as a newcomer does: it follows its quests, and on the way fights, heals, loots,
// wears what is better, shops, gathers and crafts. It knows only what the shard tells every client.
#ifndef BOTS_ADVENTURER_ADVENTURER_H
#define BOTS_ADVENTURER_ADVENTURER_H

#include <stdint.h>

#include "sdk/player.h"

typedef struct Adventurer Adventurer;

typedef struct AdventurerRecord {
    int32_t kills, deaths;
    int32_t dodges;  // marked ground that it stepped off
    int32_t detours; // walks for which the shard found no way, so that it tried from elsewhere
} AdventurerRecord;

Adventurer *adventurer_create(uint64_t seed);
void adventurer_destroy(Adventurer *bot); // accepts NULL

// It takes no other quest, and rests once this one is done. NULL lets it take any, as at first.
void adventurer_keep_to(Adventurer *bot, const char *quest);

// Gives the player its orders. Call it before each player_update, ten times a second or more.
void adventurer_update(Adventurer *bot, Player *player, int64_t now_ms);

const char *adventurer_doing(const Adventurer *bot); // "fighting grey wolf"
AdventurerRecord adventurer_record(const Adventurer *bot);

#endif
