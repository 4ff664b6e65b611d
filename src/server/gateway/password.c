#include "server/gateway/password.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_argon2id_STRBYTES, "libsodium sets the size");

bool password_hash(const char *password, PasswordCost cost, char out[PASSWORD_HASH_SIZE])
{
    bool cheap = cost == PASSWORD_COST_CHEAP;
    unsigned passes =
        cheap ? crypto_pwhash_argon2id_OPSLIMIT_MIN : crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE;
    size_t memory =
        cheap ? crypto_pwhash_argon2id_MEMLIMIT_MIN : crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE;
    return sodium_init() >= 0 &&
           crypto_pwhash_argon2id_str(out, password, strlen(password), passes, memory) == 0;
}

bool password_matches(const char *password, const char *hash)
{
    return sodium_init() >= 0 &&
           crypto_pwhash_argon2id_str_verify(hash, password, strlen(password)) == 0;
}
