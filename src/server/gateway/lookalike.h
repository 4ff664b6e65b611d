// Names that differ in spelling and not to the eye: I for l, rn for m, vv for w.
#ifndef SERVER_GATEWAY_LOOKALIKE_H
#define SERVER_GATEWAY_LOOKALIKE_H

#include "store/accounts.h"

// STORE_REFUSED if a new character of that name could pass for one that exists.
StoreResult lookalike_check(Store *store, const char *name, Error *err);

#endif
