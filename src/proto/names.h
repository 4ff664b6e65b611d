// What accounts and characters may be called. Both alphabets are ASCII, so that no name can pass
// for another by a look-alike letter from another script.
#ifndef PROTO_NAMES_H
#define PROTO_NAMES_H

#include <stdbool.h>

#include "base/error.h"

enum {
    PROTO_CHARACTER_NAME_MIN = 2,
    PROTO_CHARACTER_NAME_MAX = 20
};

// 2 to 20 letters, with single spaces, hyphens or apostrophes between them. One that passes is
// at most PROTO_NAME_MAX bytes.
bool proto_check_character_name(const char *name, Error *err);

// Whether two spellings name one character: case, spaces and punctuation do not count.
bool proto_names_match(const char *a, const char *b);

// 3 to 40 letters and inner spaces, hyphens or apostrophes.
bool proto_check_realm_name(const char *name, Error *err);

// 2 to 47 letters, digits and `_ . @ + - '`, with single spaces between them.
bool proto_check_account_name(const char *name, Error *err);

#endif
