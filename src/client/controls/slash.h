// What a line that starts with a slash does. Emotes and the keys of actions work there too.
#ifndef CLIENT_CONTROLS_SLASH_H
#define CLIENT_CONTROLS_SLASH_H

#include "client/game.h"

typedef struct Slash {
    const char *group;
    const char *names; // with spaces between; the first is the usual one
    const char *usage; // what follows; in brackets if it may be left out
    const char *help;
    void (*run)(Game *game, const char *given, const char *rest);
    const char *given; // for `run`
} Slash;

size_t slash_count(void);
const Slash *slash_at(size_t index);

// `channel` is "say", or one of the protocol's.
void slash_speak(Game *game, const char *channel, const char *text);

#endif
