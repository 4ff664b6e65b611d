// What json_parser.c builds and json_reader.c reads. Nothing else includes this.
#ifndef BASE_JSON_DOCUMENT_H
#define BASE_JSON_DOCUMENT_H

#define JSMN_PARENT_LINKS
#include <jsmn.h>

#include "base/json_reader.h"
#include "base/text.h"

// Tokens are in the order of the text. In an object each key is followed by its value, and is
// that value's parent.
struct JsonDocument {
    const char *text;
    int *after; // for each token, the first one that is not inside it
    jsmntok_t tokens[];
};

// Whether a byte in a string is a whole character that stands for itself. Nearly all are.
static inline bool json_is_plain(char byte)
{
    return (unsigned char)byte >= ' ' && (unsigned char)byte < 0x80 && byte != '\\';
}

// Reads one character of a string at `*cursor`, escaped or not, as UTF-8.
// Returns its length, or 0 if it is one that we refuse.
size_t json_read_character(const char **cursor, const char *end, char out[TEXT_MAX_CHARACTER_SIZE]);

#endif
