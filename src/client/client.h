// The game as the player sees it: one call a frame reads the input, advances the player and draws.
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include <stdbool.h>
#include <stddef.h>

#include "audio/mixer.h"
#include "bots/bot.h"
#include "client/door/door.h"
#include "client/playbill.h"
#include "client/settings/settings.h"
#include "client/stage.h"
#include "platform/input.h"
#include "sdk/player.h"

typedef struct Client Client;

// Everything here is borrowed until the client is destroyed.
typedef struct ClientDesc {
    Player *player;
    Clock clock;              // the player's
    Bot *bot;                 // optional: plays in the player's place
    Mixer *mixer;             // optional
    const Playbill *playbill; // optional: it is a demo
    Door *door; // optional: shown in place of the HUD, and the world is only its backdrop

    Settings *settings;  // the client changes and saves them
    const char *notice;  // optional: told to the player on arriving
    const char *windows; // optional: the keys of windows to open, parted by commas
    int zoom;            // 0 suits it to the window
    bool has_hour;
    float hour;
    // A game master goes there; anyone else's camera does, until the character moves.
    bool has_start;
    Place start;
    bool no_hud;
    bool freeze_time; // see Stage.frozen
} ClientDesc;

typedef enum ClientPhase {
    CLIENT_LOADING,
    CLIENT_PLAYING,
    CLIENT_FAILED, // further frames show why
    CLIENT_LOGGED_OUT,
    CLIENT_QUIT,
} ClientPhase;

Client *client_create(const ClientDesc *desc, Error *err); // needs a current GL context
void client_destroy(Client *client);                       // accepts NULL

// With `exhaustive`, no drawing work is put off to later frames.
ClientPhase client_frame(Client *client, const Input *input, bool exhaustive);

// Whether the last frame showed everything in view.
bool client_is_complete(const Client *client);

const Stage *client_stage(const Client *client);
const char *client_failure(const Client *client); // NULL unless it has failed

#endif
