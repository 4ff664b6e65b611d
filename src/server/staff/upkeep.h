// Changes to an account that both a gateway and the console make. Each blocks, and is logged.
#ifndef SERVER_STAFF_UPKEEP_H
#define SERVER_STAFF_UPKEEP_H

#include "store/accounts.h"

// Uses up the invitation, unless that is empty. Refused if the name or the invitation has gone.
StoreResult upkeep_register(Store *store, StoreAccount *account, const char *invite, Error *err);

// Stores account->password_hash. Gateways then end the account's sessions.
StoreResult upkeep_set_password(Store *store, const StoreAccount *account, bool by_console,
                                Error *err);

// Frees its names and ends its sessions. Its bodies may linger, so its belongings stay until a
// gateway calls upkeep_finish_deleting with the entry that stands under "delete ID".
StoreResult upkeep_delete(Store *store, const StoreAccount *account, bool by_console, Error *err);
StoreResult upkeep_finish_deleting(Store *store, Id account, Error *err);

#endif
