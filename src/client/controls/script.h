// The intents that come from text: macros, the action bar and chat lines. For intent.c.
#ifndef CLIENT_CONTROLS_SCRIPT_H
#define CLIENT_CONTROLS_SCRIPT_H

#include "client/controls/intent.h"

void script_apply(Game *game, const char *text); // as intent_parse reads it
void script_use_slot(Game *game, const Intent *intent);
void script_start_macro(Game *game, const Intent *intent);
void script_wait(Game *game, const Intent *intent);
void script_say(Game *game, const char *text);

#endif
