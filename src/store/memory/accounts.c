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

bool tables_set_game_master(Store *store, Id account, bool game_master)
{
    StoreAccount *stored = account_with_id(tables_of(store), account);
    if (stored)
        stored->game_master = game_master;
    return stored != NULL;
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
    TEXT_COPY(out->account, account->name);
    out->game_master = account->game_master;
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
