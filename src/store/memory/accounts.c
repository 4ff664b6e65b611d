#include <inttypes.h>

#include "base/text.h"
#include "store/memory/tables.h"

#define NO_TOKEN INT64_MIN

static StoreAccount *account_with_id(MemoryStore *tables, Id id)
{
    ARRAY_FOR_EACH (StoreAccount, account, &tables->accounts) {
        if (account->id == id)
            return account;
    }
    return NULL;
}

static StoreAccount *account_named(MemoryStore *tables, const char *name)
{
    StoreNameKey key = store_account_key(name);
    ARRAY_FOR_EACH (StoreAccount, account, &tables->accounts) {
        if (text_equal(store_account_key(account->name).text, key.text))
            return account;
    }
    return NULL;
}

bool tables_create_account(Store *store, StoreAccount *account)
{
    MemoryStore *tables = tables_of(store);
    if (account_named(tables, account->name) || !tables_lease_ids(store, 1, &account->id))
        return false;
    ARRAY_PUSH(&tables->accounts, *account);
    return true;
}

bool tables_find_account(Store *store, const char *name, StoreAccount *out)
{
    const StoreAccount *account = account_named(tables_of(store), name);
    if (account)
        *out = *account;
    return account != NULL;
}

static void erase_belongings(MemoryStore *tables, StoreCharacter *character)
{
    free(character->state);
    character->state = NULL;
    character->generation++;
    tables_destroy_items_of(tables, (StoreOwner){STORE_OWNER_CHARACTER, character->id}, "deleted");
    for (size_t i = tables->parcels.count; i-- > 0;) {
        StoreParcel *parcel = &tables->parcels.items[i];
        if (parcel->to.kind != STORE_OWNER_CHARACTER || parcel->to.id != character->id)
            continue;
        tables_destroy_items_of(tables, (StoreOwner){STORE_OWNER_PARCEL, parcel->id}, "deleted");
        free(parcel->label);
        ARRAY_REMOVE(&tables->parcels, i);
    }
}

bool tables_erase_account(Store *store, Id account, StoreErasure how)
{
    MemoryStore *tables = tables_of(store);
    StoreAccount *stored = account_with_id(tables, account);
    if (!stored)
        return false;
    TEXT_FORMAT(stored->name, "#%" PRIu64, account);
    ARRAY_FOR_EACH (CharacterRow, row, &tables->characters) {
        if (row->character.account != account)
            continue;
        TEXT_FORMAT(row->character.name, "#%" PRIu64, row->character.id);
        TEXT_COPY(row->name_key.text, row->character.name);
        if (how == STORE_ERASE_ALL)
            erase_belongings(tables, &row->character);
    }
    return tables_set_password(store, account, "");
}

bool tables_read_dossier(Store *store, Id id, StoreDossier *out)
{
    MemoryStore *tables = tables_of(store);
    const CharacterRow *row = tables_character(tables, id);
    const StoreAccount *account = account_with_id(tables, row ? row->character.account : id);
    if (!account)
        return false;
    out->account = *account;
    if (row) {
        const char *state = row->character.state;
        out->saved.character = row->character;
        out->saved.character.state = state ? text_duplicate(state) : NULL;
        tables_read_items_of(tables, (StoreOwner){STORE_OWNER_CHARACTER, id}, &out->saved.items);
    }
    return true;
}

bool tables_set_password(Store *store, Id account, const char *hash)
{
    MemoryStore *tables = tables_of(store);
    StoreAccount *stored = account_with_id(tables, account);
    if (!stored)
        return false;
    TEXT_COPY(stored->password_hash, hash);
    ARRAY_FOR_EACH (CharacterRow, row, &tables->characters) {
        if (row->character.account == account)
            row->token_expires_ms = NO_TOKEN;
    }
    return true;
}

bool tables_list_accounts(Store *store, StoreAccounts *out)
{
    ARRAY_FOR_EACH (const StoreAccount, account, &tables_of(store)->accounts)
        ARRAY_PUSH(out, *account);
    return true;
}

bool tables_list_characters(Store *store, Id account, StoreCharacterNames *out)
{
    ARRAY_FOR_EACH (const CharacterRow, row, &tables_of(store)->characters) {
        if (row->character.account != account)
            continue;
        ARRAY_PUSH(out, (StoreCharacterName){.id = row->character.id});
        TEXT_COPY(ARRAY_LAST(out)->name, row->character.name);
    }
    return true;
}

bool tables_find_character(Store *store, const char *name, StoreCharacterName *out)
{
    StoreNameKey key = store_character_key(name);
    ARRAY_FOR_EACH (const CharacterRow, row, &tables_of(store)->characters) {
        if (text_equal(row->name_key.text, key.text)) {
            out->id = row->character.id;
            TEXT_COPY(out->name, row->character.name);
            return true;
        }
    }
    return false;
}

bool tables_create_character(Store *store, Id account, StoreCharacterName *character, Place place)
{
    MemoryStore *tables = tables_of(store);
    if (tables_find_character(store, character->name, &(StoreCharacterName){0}))
        return false;
    if (!account_with_id(tables, account) || !tables_lease_ids(store, 1, &character->id))
        return false;
    CharacterRow row = {
        .character = {.id = character->id, .place = place, .account = account},
        .name_key = store_character_key(character->name),
        .token_expires_ms = NO_TOKEN,
    };
    TEXT_COPY(row.character.name, character->name);
    ARRAY_PUSH(&tables->characters, row);
    return true;
}

static CharacterRow *token_holder(MemoryStore *tables, const char *hash)
{
    ARRAY_FOR_EACH (CharacterRow, row, &tables->characters) {
        if (row->token_expires_ms > clock_now_ms(tables->clock) &&
            text_equal(row->token_hash, hash))
            return row;
    }
    return NULL;
}

static void start_token(const MemoryStore *tables, CharacterRow *row, const StoreToken *token)
{
    TEXT_COPY(row->token_hash, token->hash);
    row->token_expires_ms = clock_now_ms(tables->clock) + token->lifetime_seconds * 1000;
}

bool tables_put_token(Store *store, Id character, const StoreToken *token)
{
    CharacterRow *row = tables_character(tables_of(store), character);
    if (row)
        start_token(tables_of(store), row, token);
    return row != NULL;
}

bool tables_renew_token(Store *store, const StoreToken *token, StoreGrant *out)
{
    MemoryStore *tables = tables_of(store);
    CharacterRow *row = token_holder(tables, token->hash);
    if (!row)
        return false;
    start_token(tables, row, token);
    const StoreAccount *account = account_with_id(tables, row->character.account);
    ASSERT(account);
    out->character = row->character.id;
    out->account = account->id;
    TEXT_COPY(out->character_name, row->character.name);
    TEXT_COPY(out->account_name, account->name);
    out->rank = tables->writes + 1;
    return true;
}

bool tables_delete_token(Store *store, const char *hash)
{
    CharacterRow *row = token_holder(tables_of(store), hash);
    if (row)
        row->token_expires_ms = NO_TOKEN;
    return true;
}
