// Runs the client in a window, or offscreen, until the player quits or the time is up.
#ifndef APPS_CLIENT_PLAY_H
#define APPS_CLIENT_PLAY_H

#include "apps/client/options.h"

// `launched_at` is clock_monotonic_seconds() at the start of the program.
bool play(const Options *options, Player *player, double launched_at, Error *err);

#endif
