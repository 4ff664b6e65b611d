#include "proto/names.h"

#include <string.h>

#include "proto/limits.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    REALM_NAME_MIN = 3,
    REALM_NAME_MAX = 40
};

// Whether `name` is runs of `alphabet` with one of `joiners` between each and the next.
static bool is_joined_words(const char *name, const char *alphabet, const char *joiners)
{
    for (;; name++) {
        size_t word = strspn(name, alphabet);
        name += word;
        if (word == 0 || *name == '\0')
            return word > 0;
        if (!strchr(joiners, *name))
            return false;
    }
}

bool proto_check_character_name(const char *name, Error *err)
{
    int letters = 0;
    for (const char *at = name; *at; at++)
        letters += strchr(LETTERS, *at) != NULL;
    if (letters >= PROTO_CHARACTER_NAME_MIN && letters <= PROTO_CHARACTER_NAME_MAX &&
        is_joined_words(name, LETTERS, " -'"))
        return true;
    return error_set(err,
                     "A character's name is %d to %d letters from A to Z, with single spaces, "
                     "hyphens or apostrophes between them.",
                     PROTO_CHARACTER_NAME_MIN, PROTO_CHARACTER_NAME_MAX);
}

static char next_letter(const char **name)
{
    while (**name == ' ' || **name == '-' || **name == '\'')
        (*name)++;
    char letter = *(*name)++;
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

bool proto_names_match(const char *a, const char *b)
{
    for (char letter; (letter = next_letter(&a)) == next_letter(&b);)
        if (!letter)
            return true;
    return false;
}

bool proto_check_realm_name(const char *name, Error *err)
{
    size_t length = strlen(name);
    if (length >= REALM_NAME_MIN && length <= REALM_NAME_MAX &&
        is_joined_words(name, LETTERS, " -'"))
        return true;
    return error_set(err,
                     "A realm's name is %d to %d long: letters from A to Z, with single spaces, "
                     "hyphens or apostrophes between them.",
                     REALM_NAME_MIN, REALM_NAME_MAX);
}

bool proto_check_account_name(const char *name, Error *err)
{
    size_t length = strlen(name);
    if (length >= PROTO_ACCOUNT_MIN && length <= PROTO_ACCOUNT_MAX &&
        is_joined_words(name, LETTERS "0123456789_.@+-'", " "))
        return true;
    return error_set(err,
                     "An account's name is %d to %d letters from A to Z, digits and _ . @ + - ', "
                     "with single spaces between them.",
                     PROTO_ACCOUNT_MIN, PROTO_ACCOUNT_MAX);
}
