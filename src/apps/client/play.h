// Runs the client in a window, or offscreen, until the player quits or the time is up.
#ifndef APPS_CLIENT_PLAY_H
#define APPS_CLIENT_PLAY_H

#include "apps/client/options.h"
#include "apps/client/sound.h"
#include "platform/window.h"

// What lasts from one character to the next.
typedef struct Console {
    double launched_at; // clock_monotonic_seconds() at the start of the program
    Window *window;     // NULL until it is opened
    SoundOutput sound;
    Settings *settings;
    Error notice; // for the player's first arrival, or empty
    int arrivals; // times that a character has entered the world
} Console;

bool console_open(Console *console, const Options *options, Error *err); // unless it is open
void console_close(Console *console);

typedef enum PlayEnd {
    PLAY_QUIT,
    PLAY_LOGGED_OUT,
    PLAY_FAILED
} PlayEnd;

// With `from_door` a failure ends it at once, since the door will show why.
PlayEnd play(Console *console, const Options *options, Player *player, bool from_door, Error *err);

#endif
