// What the data folder remembers of the player between runs.
#ifndef APPS_CLIENT_PROFILE_H
#define APPS_CLIENT_PROFILE_H

#include <stdbool.h>

#include "base/error.h"
#include "base/place.h"

enum {
    PROFILE_SECRET_SIZE = 65
}; // 64 hexadecimal digits and a NUL

// The character last played, or a default.
void profile_last_name(char name[NAME_SIZE]);
void profile_remember_name(const char *name);

// The password of the player's accounts on their own shard. It is made on first use, and only its
// owner can read the file, so a friend who joins cannot log in as the host.
bool profile_secret(char secret[PROFILE_SECRET_SIZE], Error *err);

#endif
