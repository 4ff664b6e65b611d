// Bakes the art again, on a thread, whenever a file of its content is saved.
#ifndef APPS_CLIENT_REBAKER_H
#define APPS_CLIENT_REBAKER_H

#include "pack/pack.h"

typedef struct Rebaker Rebaker;

Rebaker *rebaker_create(const char *content_folder, const char *pack_folder);
void rebaker_destroy(Rebaker *rebaker); // accepts NULL; waits for a bake that is under way

// Call it every frame. Gives the pack of a bake that has just ended, which the caller closes. A
// mistake in a script is logged, and gives none.
Pack *rebaker_poll(Rebaker *rebaker, double now);

#endif
