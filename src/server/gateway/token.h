// Resume tokens. A client holds the token, and the store only its hash.
#ifndef SERVER_GATEWAY_TOKEN_H
#define SERVER_GATEWAY_TOKEN_H

#include <stdbool.h>

#include "store/accounts.h"

enum {
    TOKEN_BYTES = 32
};

typedef struct Token {
    char text[2 * TOKEN_BYTES + 1]; // hex digits
} Token;

Token token_generate(void);
bool token_parse(const char *text, Token *out);
StoreToken token_for_store(const Token *token);

#endif
