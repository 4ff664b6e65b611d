// Who may play: accounts, their characters' names and the tokens that resume them.
// Like the calls in store/store.h, each is one transaction and blocks.
#ifndef STORE_ACCOUNTS_H
#define STORE_ACCOUNTS_H

#include "store/store.h"

enum {
    STORE_PASSWORD_HASH_SIZE = 128,
    STORE_TOKEN_HASH_SIZE = 65, // 64 hex digits and a NUL
};

typedef struct StoreAccount {
    Id id;
    char name[NAME_SIZE]; // unique whatever the case
    char password_hash[STORE_PASSWORD_HASH_SIZE];
    bool game_master;
} StoreAccount;

typedef struct StoreCharacterName {
    Id id;
    char name[NAME_SIZE]; // unique whatever the case, spacing and punctuation
} StoreCharacterName;

typedef ARRAY(StoreAccount) StoreAccounts;
typedef ARRAY(StoreCharacterName) StoreCharacterNames;

// A character has at most one token, and the store never sees the token itself.
typedef struct StoreToken {
    char hash[STORE_TOKEN_HASH_SIZE];
    int64_t lifetime_seconds; // from now, by the store's clock
} StoreToken;

// What a token gives the right to.
typedef struct StoreGrant {
    Id character;
    char account[NAME_SIZE];
    bool game_master;
    uint64_t rank; // higher for a later grant; 0 from a store that only one gateway can use
} StoreGrant;

// Sets account->id. Refused if the name is taken.
StoreResult store_create_account(Store *store, StoreAccount *account, Error *err);

// These three are refused if there is no such account.
StoreResult store_find_account(Store *store, const char *name, StoreAccount *out, Error *err);
StoreResult store_set_game_master(Store *store, Id account, bool game_master, Error *err);
// Also ends the tokens of the account's characters.
StoreResult store_set_password(Store *store, Id account, const char *hash, Error *err);

// Oldest first. The caller frees the array.
StoreResult store_list_accounts(Store *store, StoreAccounts *out, Error *err);
StoreResult store_list_characters(Store *store, Id account, StoreCharacterNames *out, Error *err);

// Sets character->id. Refused if the name is taken or there is no such account.
StoreResult store_create_character(Store *store, Id account, StoreCharacterName *character,
                                   Place place, Error *err);

// Whatever the case, spacing and punctuation. Refused if there is none.
StoreResult store_find_character(Store *store, const char *name, StoreCharacterName *out,
                                 Error *err);

// Replaces the character's token. Refused if there is no such character.
StoreResult store_put_token(Store *store, Id character, const StoreToken *token, Error *err);

// Starts the token's lifetime afresh. Refused if it is unknown, replaced or expired.
StoreResult store_renew_token(Store *store, const StoreToken *token, StoreGrant *out, Error *err);

// It need not exist.
StoreResult store_delete_token(Store *store, const char *hash, Error *err);

#endif
