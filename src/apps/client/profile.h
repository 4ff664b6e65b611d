// What the data folder remembers of the player between runs.
#ifndef APPS_CLIENT_PROFILE_H
#define APPS_CLIENT_PROFILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/place.h"

enum {
    PROFILE_SECRET_SIZE = 65
}; // 64 hexadecimal digits and a NUL

// The character last played, or a default.
void profile_last_name(char name[NAME_SIZE]);

// Single lines, each in a file of that name. One that was never remembered is recalled as empty.
#define PROFILE_NAME "name"
#define PROFILE_SERVER "server"
#define PROFILE_ACCOUNT "account"
void profile_remember(const char *file, const char *line);
void profile_recall(const char *file, char *line, size_t line_size);

// The characters played on the player's own shard, the latest first. Returns how many.
size_t profile_characters(char (*names)[NAME_SIZE], size_t most);
void profile_add_character(const char *name);

// The password of the player's accounts on their own shard. It is made on first use, and only its
// owner can read the file, so a friend who joins cannot log in as the host.
bool profile_secret(char secret[PROFILE_SECRET_SIZE], Error *err);

#endif
