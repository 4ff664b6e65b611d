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
        WITH_NEW_ID("accounts",
                    "") "INSERT INTO accounts (" ACCOUNT_COLUMNS ", name_key)"
                        " SELECT id, $3, $4, $2 FROM leased ON CONFLICT DO NOTHING RETURNING id",
        PG_INT(ID_MAX), PG_TEXT(key.text), PG_TEXT(account->name),
        PG_TEXT(account->password_hash)));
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

// The first statement waits for any commit that names one of the characters, and fences the next.
static void erase_belongings(Pg *pg, Id account)
{
    PG_SEND(pg,
            "UPDATE characters SET state = NULL, generation = generation + 1 WHERE account = $1",
            PG_INT(account));
    PG_SEND(pg,
            "WITH theirs AS (SELECT id FROM characters WHERE account = $1),"
            " mail AS (DELETE FROM parcels WHERE to_kind = $2 AND to_id IN (SELECT id FROM theirs)"
            "  RETURNING id),"
            " gone AS (DELETE FROM items WHERE (owner_kind, owner) IN"
            "  (SELECT $2, id FROM theirs UNION ALL SELECT $3, id FROM mail) RETURNING key, amount)"
            " INSERT INTO stream_ledgers AS total"
            " SELECT '', key, 'deleted', 0, sum(amount) FROM gone GROUP BY key ORDER BY key"
            " ON CONFLICT (stream, key, reason)"
            " DO UPDATE SET destroyed = total.destroyed + excluded.destroyed",
            PG_INT(account), PG_INT(STORE_OWNER_CHARACTER), PG_INT(STORE_OWNER_PARCEL));
}

bool postgres_erase_account(Store *store, Id account, StoreErasure how)
{
    Pg *pg = pg_of(store);
    if (how == STORE_ERASE_ALL)
        erase_belongings(pg, account);
    PG_SEND(pg, "UPDATE characters SET name = '#' || id, name_key = '#' || id WHERE account = $1",
            PG_INT(account));
    PG_SEND(pg, "UPDATE accounts SET name = '#' || id, name_key = '#' || id WHERE id = $1",
            PG_INT(account));
    return postgres_set_password(store, account, "");
}

bool postgres_read_dossier(Store *store, Id id, StoreDossier *out)
{
    Pg *pg = pg_of(store);
    PgQuery account = PG_SEND(pg, SELECT_DOSSIER_ACCOUNT, PG_INT(id));
    PgQuery character = PG_SEND(pg, SELECT_DOSSIER_CHARACTER, PG_INT(id));
    PgQuery items = PG_SEND(pg, SELECT_DOSSIER_ITEMS, PG_INT(id), PG_INT(STORE_OWNER_CHARACTER));
    return rows_read_dossier(pg_answer(pg, account), pg_answer(pg, character), pg_answer(pg, items),
                             out);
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
                       " RETURNING " GRANT_COLUMNS ","
                       " (extract(epoch FROM clock_timestamp()) * 1e6)::bigint",
                       PG_TEXT(token->hash), PG_INT(token->lifetime_seconds));
    if (!rows_next(&rows))
        return false;
    *out = rows_grant(&rows);
    out->rank = (uint64_t)rows_int(&rows);
    return true;
}

bool postgres_delete_token(Store *store, const char *hash)
{
    PG_SEND(pg_of(store), "DELETE FROM tokens WHERE hash = $1", PG_TEXT(hash));
    return true;
}
