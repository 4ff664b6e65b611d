// How often each network address may log in and register, and each account be guessed at.
#ifndef SERVER_GATEWAY_ADDRESSES_H
#define SERVER_GATEWAY_ADDRESSES_H

#include <stdbool.h>

#include "base/idmap.h"

// Start zeroed. The addresses of one IPv6 /64 count as one, since one household has them all.
typedef struct Addresses {
    IdMap records;
} Addresses;

void addresses_free(Addresses *addresses);

// Each counts the attempt if it allows it.
bool addresses_allow_login(Addresses *addresses, const char *address, int64_t now_ms);
bool addresses_allow_registration(Addresses *addresses, const char *address, int64_t now_ms);

// So that a stranger cannot lock a player out, the address of the last right guess is not limited.
// An attempt counts until it is known to be right.
bool addresses_allow_guess(Addresses *addresses, const char *account, const char *address,
                           int64_t now_ms);
void addresses_note_right_guess(Addresses *addresses, const char *account, const char *address,
                                int64_t now_ms);

// Frees the records that no longer limit anything.
void addresses_forget_idle(Addresses *addresses, int64_t now_ms);

#endif
