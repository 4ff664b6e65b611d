// The store finds names by their letters, so this asks it for the likely twins: the name with each
// doubtful letter swapped alone, and with all of them in their plain form.
#include "server/gateway/lookalike.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "proto/names.h"

static const char *const TWINS[][2] = {{"I", "l"}, {"rn", "m"}, {"vv", "w"}, {"VV", "W"}};

typedef struct Spelling {
    char text[2 * NAME_SIZE];
} Spelling;

static Spelling plain_form(const char *name)
{
    Spelling plain = {0};
    for (size_t size = 0; *name && size + 1 < sizeof plain.text; size++) {
        size_t twin = 0;
        while (twin < COUNT_OF(TWINS) && !text_starts_with(name, TWINS[twin][0]))
            twin++;
        plain.text[size] = *(twin < COUNT_OF(TWINS) ? TWINS[twin][1] : name);
        name += twin < COUNT_OF(TWINS) ? strlen(TWINS[twin][0]) : 1;
    }
    return plain;
}

static StoreResult check_spelling(Store *store, const char *name, const char *spelling, Error *err)
{
    StoreCharacterName found;
    if (text_equal(name, spelling))
        return STORE_OK;
    StoreResult result = store_find_character(store, spelling, &found, err);
    if (result != STORE_OK)
        return result == STORE_REFUSED ? STORE_OK : result;
    bool alike = proto_names_match(plain_form(name).text, plain_form(found.name).text);
    return alike ? STORE_REFUSED : STORE_OK;
}

StoreResult lookalike_check(Store *store, const char *name, Error *err)
{
    StoreResult result = check_spelling(store, name, plain_form(name).text, err);
    for (const char *at = name; *at; at++) {
        for (size_t i = 0; i < 2 * COUNT_OF(TWINS) && result == STORE_OK; i++) {
            const char *written = TWINS[i / 2][i % 2], *other = TWINS[i / 2][1 - i % 2];
            if (!text_starts_with(at, written))
                continue;
            Spelling twin;
            TEXT_FORMAT(twin.text, "%.*s%s%s", (int)(at - name), name, other, at + strlen(written));
            result = check_spelling(store, name, twin.text, err);
        }
    }
    return result;
}
