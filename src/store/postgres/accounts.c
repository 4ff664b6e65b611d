#include "store/postgres/operations.h"

// One id up to $1, unless the name's key $2 is in `table`. The unique index settles a race.
#define WITH_NEW_ID(table, condition)                                            \
    "WITH leased AS (UPDATE shard SET next_id = next_id + 1 WHERE next_id <= $1" \
    "  AND NOT EXISTS (SELECT FROM " table " WHERE name_key = $2)" condition     \
    "  RETURNING next_id - 1 AS id) "

bool postgres_create_account(Store *store, StoreAccount *account)
{
    StoreNameKey key = store_account_key(account->name);
    account->id = rows_only_int(PG_ASK(
        pg_of(store),
        WITH_NEW_ID(
            "accounts",
            "") "INSERT INTO accounts (" ACCOUNT_COLUMNS ", name_key)"
                " SELECT id, $3, $4, $5 <> 0, $2 FROM leased ON CONFLICT DO NOTHING RETURNING id",
        PG_INT(ID_MAX), PG_TEXT(key.text), PG_TEXT(account->name), PG_TEXT(account->password_hash),
        PG_INT(account->game_master)));
    return account->id != 0;
}

bool postgres_find_account(Store *store, const char *name, StoreAccount *out)
{
    StoreNameKey key = store_account_key(name);
    Rows rows = PG_ASK(pg_of(store), "SELECT " ACCOUNT_COLUMNS " FROM accounts WHERE name_key = $1",
                       PG_TEXT(key.text));
    if (!rows_next(&rows))
        return false;
    *out = rows_account(&rows);
    return true;
}

bool postgres_set_game_master(Store *store, Id account, bool game_master)
{
    return rows_only_int(PG_ASK(
        pg_of(store), "UPDATE accounts SET game_master = $2 <> 0 WHERE id = $1 RETURNING true",
        PG_INT(account), PG_INT(game_master)));
}

bool postgres_set_password(Store *store, Id account, const char *hash)
{
    Pg *pg = pg_of(store);
    PgQuery changed =
        PG_SEND(pg, "UPDATE accounts SET password_hash = $2 WHERE id = $1 RETURNING true",
                PG_INT(account), PG_TEXT(hash));
    PG_SEND(
        pg,
        "DELETE FROM tokens WHERE character_id IN (SELECT id FROM characters WHERE account = $1)",
        PG_INT(account));
    return rows_only_int(pg_answer(pg, changed));
}

bool postgres_list_accounts(Store *store, StoreAccounts *out)
{
    rows_read_accounts(
        PG_ASK_PLAIN(pg_of(store), "SELECT " ACCOUNT_COLUMNS " FROM accounts ORDER BY id"), out);
    return true;
}

bool postgres_list_characters(Store *store, Id account, StoreCharacterNames *out)
{
    rows_read_character_names(PG_ASK(pg_of(store),
                                     "SELECT " CHARACTER_NAME_COLUMNS
                                     " FROM characters WHERE account = $1 ORDER BY id",
                                     PG_INT(account)),
                              out);
    return true;
}

bool postgres_create_character(Store *store, Id account, StoreCharacterName *character, Place place)
{
    StoreNameKey key = store_character_key(character->name);
    character->id = rows_only_int(
        PG_ASK(pg_of(store),
               WITH_NEW_ID("characters", " AND EXISTS (SELECT FROM accounts WHERE id = "
                                         "$3)") "INSERT INTO characters (id, name_key, "
                                                "account, name, x, y, level)"
                                                " SELECT id, $2, $3, $4, $5, $6, $7 "
                                                "FROM leased ON CONFLICT DO NOTHING "
                                                "RETURNING id",
               PG_INT(ID_MAX), PG_TEXT(key.text), PG_INT(account), PG_TEXT(character->name),
               PG_PLACE(place)));
    return character->id != 0;
}

bool postgres_find_character(Store *store, const char *name, StoreCharacterName *out)
{
    StoreNameKey key = store_character_key(name);
    Rows rows = PG_ASK(pg_of(store),
                       "SELECT " CHARACTER_NAME_COLUMNS " FROM characters WHERE name_key = $1",
                       PG_TEXT(key.text));
    if (!rows_next(&rows))
        return false;
    *out = rows_character_name(&rows);
    return true;
}

bool postgres_put_token(Store *store, Id character, const StoreToken *token)
{
    return rows_only_int(
        PG_ASK(pg_of(store),
               "INSERT INTO tokens SELECT id, $2, now() + $3 * interval '1s'"
               " FROM characters WHERE id = $1 ON CONFLICT (character_id)"
               " DO UPDATE SET hash = $2, expires = excluded.expires RETURNING true",
               PG_INT(character), PG_TEXT(token->hash), PG_INT(token->lifetime_seconds)));
}

bool postgres_renew_token(Store *store, const StoreToken *token, StoreGrant *out)
{
    // Whole gateways resume at once, and a renewal that is lost only brings the expiry nearer.
    commit_without_waiting(pg_of(store));
    Rows rows = PG_ASK(pg_of(store),
                       "UPDATE tokens SET expires = now() + $2 * interval '1s'"
                       " FROM characters JOIN accounts ON accounts.id = account"
                       " WHERE hash = $1 AND expires > now() AND characters.id = character_id"
                       " RETURNING character_id, accounts.name, game_master,"
                       " (extract(epoch FROM clock_timestamp()) * 1e6)::bigint",
                       PG_TEXT(token->hash), PG_INT(token->lifetime_seconds));
    if (!rows_next(&rows))
        return false;
    out->character = rows_int(&rows);
    rows_text(&rows, out->account, sizeof out->account);
    out->game_master = rows_int(&rows) != 0;
    out->rank = (uint64_t)rows_int(&rows);
    return true;
}

bool postgres_delete_token(Store *store, const char *hash)
{
    PG_SEND(pg_of(store), "DELETE FROM tokens WHERE hash = $1", PG_TEXT(hash));
    return true;
}
