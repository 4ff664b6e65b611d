// What the player means, whichever key or click said it.
#ifndef CLIENT_INTENT_H
#define CLIENT_INTENT_H

#include "base/place.h"

typedef enum IntentKind {
    INTENT_NONE,
    INTENT_WALK,   // to `place`
    INTENT_ATTACK, // `entity`
    INTENT_LOOT,   // `entity`
    INTENT_STRIKE, // the static with `key` at `place`
    INTENT_ATTACK_NEAREST,
    INTENT_LOOT_NEAREST, // or take all, if remains are open
    INTENT_CANCEL,
    INTENT_CHAT,
    INTENT_TOGGLE_PACK,
    INTENT_CYCLE_ROOFS,
    INTENT_ZOOM, // by `steps`
    INTENT_QUIT,
} IntentKind;

typedef struct Intent {
    IntentKind kind;
    Place place;
    Id entity;
    char key[KEY_SIZE];
    int steps;
} Intent;

typedef struct Game Game;

void intent_apply(Game *game, const Intent *intent);

// Says a line aloud, or runs it if it starts with a slash.
void intent_submit_line(Game *game, const char *line);

#endif
