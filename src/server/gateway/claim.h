// Asks the store for the right to play a character. This runs on the store's thread.
#ifndef SERVER_GATEWAY_CLAIM_H
#define SERVER_GATEWAY_CLAIM_H

#include <stdatomic.h>

#include "proto/command.h"
#include "server/gateway/token.h"

typedef struct Claim {
    Token token;
    // To enter by name, which makes the token the character's. Left 0, the token must be valid.
    Id account;
    ProtoEnter request;
    Place start;
    // Set from the gateway's thread. Its client may have entered elsewhere by the time that a slow
    // store gets to it, and must not then lose that token.
    atomic_bool abandoned;

    StoreResult result;
    ProtoError refusal; // why, if it was refused
    Error err;          // why, if it failed
    StoreGrant grant;
} Claim;

void claim_character(Store *store, Claim *claim);

#endif
