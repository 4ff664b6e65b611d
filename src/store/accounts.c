#include "store/accounts.h"

#include <string.h>

#include "store/backend.h"

#define NO_ACCOUNT "there is no such account"

// Names are ASCII, so this does not depend on the locale.
static StoreNameKey fold_name(const char *name, const char *ignored)
{
    StoreNameKey key = {0};
    size_t length = 0;
    for (; *name && length + 1 < sizeof key.text; name++) {
        if (!strchr(ignored, *name))
            key.text[length++] = *name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name;
    }
    return key;
}

StoreNameKey store_account_key(const char *name)
{
    return fold_name(name, "");
}

StoreNameKey store_character_key(const char *name)
{
    return fold_name(name, " -'");
}

StoreResult store_create_account(Store *store, StoreAccount *account, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->create_account(store, account) ||
                       error_set(err, "the account name %s is taken", account->name));
    return result;
}

StoreResult store_find_account(Store *store, const char *name, StoreAccount *out, Error *err)
{
    StoreResult result;
    *out = (StoreAccount){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err,
                   store->methods->find_account(store, name, out) ||
                       error_set(err, "there is no account named %s", name));
    return result;
}

StoreResult store_erase_account(Store *store, Id account, StoreErasure how, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->erase_account(store, account, how) ||
                       error_set(err, NO_ACCOUNT));
    return result;
}

StoreResult store_read_dossier(Store *store, Id id, StoreDossier *out, Error *err)
{
    StoreResult result;
    *out = (StoreDossier){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err,
                   store->methods->read_dossier(store, id, out) ||
                       error_set(err, "no account or character has that id"));
    if (result != STORE_OK)
        store_character_claim_free(&out->saved);
    return result;
}

StoreResult store_set_password(Store *store, Id account, const char *hash, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->set_password(store, account, hash) ||
                       error_set(err, NO_ACCOUNT));
    return result;
}

StoreResult store_list_accounts(Store *store, StoreAccounts *out, Error *err)
{
    StoreResult result;
    *out = (StoreAccounts){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err, store->methods->list_accounts(store, out));
    if (result != STORE_OK)
        ARRAY_FREE(out);
    return result;
}

StoreResult store_list_characters(Store *store, Id account, StoreCharacterNames *out, Error *err)
{
    StoreResult result;
    *out = (StoreCharacterNames){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err,
                   store->methods->list_characters(store, account, out));
    if (result != STORE_OK)
        ARRAY_FREE(out);
    return result;
}

StoreResult store_create_character(Store *store, Id account, StoreCharacterName *character,
                                   Place place, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->create_character(store, account, character, place) ||
                       error_set(err, "the name %s is taken, or " NO_ACCOUNT, character->name));
    return result;
}

StoreResult store_find_character(Store *store, const char *name, StoreCharacterName *out,
                                 Error *err)
{
    StoreResult result;
    *out = (StoreCharacterName){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err,
                   store->methods->find_character(store, name, out) ||
                       error_set(err, "there is no character named %s", name));
    return result;
}

StoreResult store_put_token(Store *store, Id character, const StoreToken *token, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->put_token(store, character, token) ||
                       error_set(err, "there is no such character"));
    return result;
}

StoreResult store_renew_token(Store *store, const StoreToken *token, StoreGrant *out, Error *err)
{
    StoreResult result;
    *out = (StoreGrant){0};
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->renew_token(store, token, out) ||
                       error_set(err, "the token is not valid"));
    return result;
}

StoreResult store_delete_token(Store *store, const char *hash, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err, store->methods->delete_token(store, hash));
    return result;
}
