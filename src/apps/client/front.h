// Leads from the front door into the world and back, until the player quits.
#ifndef APPS_CLIENT_FRONT_H
#define APPS_CLIENT_FRONT_H

#include "apps/client/options.h"

// With `skip_menus` it begins in the world, as `options->name`. `launched_at` is
// clock_monotonic_seconds() at the start of the program.
bool front_run(const Options *options, bool skip_menus, double launched_at, Error *err);

#endif
