// Argon2id password hashes, as strings that carry their own salt and cost.
#ifndef SERVER_GATEWAY_PASSWORD_H
#define SERVER_GATEWAY_PASSWORD_H

#include <stdbool.h>

enum {
    PASSWORD_HASH_SIZE = 128
};

typedef enum PasswordCost {
    PASSWORD_COST_FULL,  // 64 MiB and two passes
    PASSWORD_COST_CHEAP, // the least that Argon2id allows: for development shards and tests
} PasswordCost;

// Slow by design. False if the system has not enough memory for it.
bool password_hash(const char *password, PasswordCost cost, char out[PASSWORD_HASH_SIZE]);
bool password_matches(const char *password, const char *hash);

#endif
