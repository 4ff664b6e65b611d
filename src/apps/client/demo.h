// `felucca demo`: a scenario to play or to watch, on a shard inside the client that saves nothing.
#ifndef APPS_CLIENT_DEMO_H
#define APPS_CLIENT_DEMO_H

#include "apps/client/options.h"

bool demo_run(Options options, double launched_at, Error *err);

#endif
