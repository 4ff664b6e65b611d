#include "paperdoll/digest.h"

#include <nettle/base16.h>

Digest digest_of(const void *bytes, size_t size)
{
    struct sha256_ctx state;
    sha256_init(&state);
    if (size > 0)
        sha256_update(&state, size, bytes);
    return digest_finish(&state);
}

Digest digest_finish(struct sha256_ctx *state)
{
    Digest digest;
    sha256_digest(state, sizeof digest.bytes, digest.bytes);
    return digest;
}

DigestText digest_text(Digest digest)
{
    DigestText hex = {""};
    base16_encode_update(hex.text, sizeof digest.bytes, digest.bytes);
    return hex;
}
