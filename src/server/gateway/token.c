#include "server/gateway/token.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "base/text.h"
#include "server/gateway/limits.h"

static_assert(2 * crypto_generichash_BYTES + 1 == STORE_TOKEN_HASH_SIZE, "a hash in hex must fit");

Token token_generate(void)
{
    Token token;
    unsigned char bytes[TOKEN_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token.text, sizeof token.text, bytes, sizeof bytes);
    return token;
}

bool token_parse(const char *text, Token *out)
{
    return strlen(text) == sizeof out->text - 1 && TEXT_COPY(out->text, text);
}

StoreToken token_for_store(const Token *token)
{
    // A token is as hard to guess as a key, so unlike a password it needs no slow hash.
    StoreToken stored = {.lifetime_seconds = GATEWAY_TOKEN_LIFETIME_SECONDS};
    unsigned char hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)token->text, strlen(token->text),
                       NULL, 0);
    sodium_bin2hex(stored.hash, sizeof stored.hash, hash, sizeof hash);
    return stored;
}
