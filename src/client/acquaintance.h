// What can be done with another player, by name: from a line of chat, a list or the world.
#ifndef CLIENT_ACQUAINTANCE_H
#define CLIENT_ACQUAINTANCE_H

#include "client/game.h"

enum {
    ACQUAINTANCE_MAX_DEEDS = 8
};

typedef struct SocialDeeds {
    MenuItem items[ACQUAINTANCE_MAX_DEEDS];
    Intent intents[ACQUAINTANCE_MAX_DEEDS];
    int count;
} SocialDeeds;

SocialDeeds acquaintance_deeds(const Game *game, const char *name);

void acquaintance_ask(Game *game, const char *name); // opens their menu
void acquaintance_draw_menu(Game *game);

#endif
