// SHA-256, which names the sources of a render and guards its files.
#ifndef PAPERDOLL_DIGEST_H
#define PAPERDOLL_DIGEST_H

#include <nettle/sha2.h>

typedef struct Digest {
    uint8_t bytes[SHA256_DIGEST_SIZE];
} Digest;

typedef struct DigestText {
    char text[2 * SHA256_DIGEST_SIZE + 1];
} DigestText;

Digest digest_of(const void *bytes, size_t size);
Digest digest_finish(struct sha256_ctx *state);
DigestText digest_text(Digest digest); // in lower-case hex

#endif
