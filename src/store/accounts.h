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
    Id character, account;
    char character_name[NAME_SIZE], account_name[NAME_SIZE];
    uint64_t rank; // higher for a later grant; 0 from a store that only one gateway can use
} StoreGrant;

// An account, and perhaps one of its characters as last saved.
typedef struct StoreDossier {
    StoreAccount account;
    StoreCharacterClaim saved; // nothing is claimed; the caller frees it
} StoreDossier;

typedef enum StoreErasure {
    // Its password and tokens go, and it and its characters are renamed "#ID". The rows stay, so
    // that whatever is on its way to them has somewhere to wait.
    STORE_ERASE_NAMES,
    // Their state goes too, and what they hold or have waiting is destroyed for the reason
    // "deleted". This fences any sim that still has one of them.
    STORE_ERASE_ALL,
} StoreErasure;

static inline bool store_name_is_erased(const char *name)
{
    return name[0] == '#';
}

// The part of a name that has to be unique.
typedef struct StoreNameKey {
    char text[NAME_SIZE];
} StoreNameKey;

StoreNameKey store_account_key(const char *name);
StoreNameKey store_character_key(const char *name);

// Sets account->id. Refused if the name is taken.
StoreResult store_create_account(Store *store, StoreAccount *account, Error *err);

// These three are refused if there is no such account.
StoreResult store_find_account(Store *store, const char *name, StoreAccount *out, Error *err);
StoreResult store_erase_account(Store *store, Id account, StoreErasure how, Error *err);
// Also ends the tokens of the account's characters.
StoreResult store_set_password(Store *store, Id account, const char *hash, Error *err);

// By the id of an account or of a character. Refused if it is neither.
StoreResult store_read_dossier(Store *store, Id id, StoreDossier *out, Error *err);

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
