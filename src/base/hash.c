#include "base/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/text.h"

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}

uint64_t hash_text(const char *text)
{
    return hash_bytes(text, strlen(text), 0);
}

void hash_format(uint64_t hash, char out[HASH_TEXT_SIZE])
{
    text_format(out, HASH_TEXT_SIZE, "%016" PRIx64, hash);
}

bool hash_parse(const char *text, uint64_t *out)
{
    size_t digits = strspn(text, "0123456789abcdef");
    if (digits != HASH_TEXT_SIZE - 1 || text[digits])
        return false;
    *out = strtoull(text, NULL, 16);
    return true;
}
