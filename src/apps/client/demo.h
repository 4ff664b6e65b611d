// `felucca demo`: a scenario to play or to watch, on a shard inside the client that saves nothing.
#ifndef APPS_CLIENT_DEMO_H
#define APPS_CLIENT_DEMO_H

#include "apps/client/options.h"
#include "sdk/player.h"

bool demo_run(Options options, double launched_at, Error *err);

// For the demos' own files.
typedef struct DemoPace {
    bool filmed; // each frame is a thirtieth of a second, however long it takes to draw
    int64_t frames, last_frame_at;
} DemoPace;

int64_t demo_frame_ms(DemoPace *pace, bool entered, const Player *player);
bool demo_run_siege(Options options, double launched_at, Error *err);

#endif
