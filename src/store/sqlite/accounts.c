#include "store/sqlite/operations.h"

bool sqlite_create_account(Store *store, StoreAccount *account)
{
    StoreNameKey key = store_account_key(account->name);
    return sqlite_lease_ids(store, 1, &account->id) &&
           SQL_RUN(sql_of(store),
                   "INSERT INTO accounts (" ACCOUNT_COLUMNS ", name_key) VALUES (?, ?, ?, ?)"
                   " ON CONFLICT (name_key) DO NOTHING",
                   SQL_INT(account->id), SQL_TEXT(account->name), SQL_TEXT(account->password_hash),
                   SQL_TEXT(key.text));
}

bool sqlite_find_account(Store *store, const char *name, StoreAccount *out)
{
    StoreNameKey key = store_account_key(name);
    Rows rows =
        SQL_QUERY(sql_of(store), "SELECT " ACCOUNT_COLUMNS " FROM accounts WHERE name_key = ?",
                  SQL_TEXT(key.text));
    if (!rows_next(&rows))
        return false;
    *out = rows_account(&rows);
    return true;
}

#define CHARACTERS_OF "(SELECT id FROM characters WHERE account = ?1)"
#define PARCELS_OF "parcels WHERE to_kind = ?2 AND to_id IN " CHARACTERS_OF
#define ITEMS_OF                                                   \
    "items WHERE (owner_kind = ?2 AND owner IN " CHARACTERS_OF ")" \
    " OR (owner_kind = ?3 AND owner IN (SELECT id FROM " PARCELS_OF "))"

static void erase_belongings(Sql *sql, Id account)
{
    SQL_RUN(sql,
            "UPDATE characters SET state = NULL, generation = generation + 1 WHERE account = ?",
            SQL_INT(account));
    SQL_RUN(sql,
            "INSERT INTO ledger SELECT key, 'deleted', 0, sum(amount) FROM " ITEMS_OF
            " GROUP BY key ON CONFLICT DO UPDATE SET destroyed = destroyed + excluded.destroyed",
            SQL_INT(account), SQL_INT(STORE_OWNER_CHARACTER), SQL_INT(STORE_OWNER_PARCEL));
    SQL_RUN(sql, "DELETE FROM " ITEMS_OF, SQL_INT(account), SQL_INT(STORE_OWNER_CHARACTER),
            SQL_INT(STORE_OWNER_PARCEL));
    SQL_RUN(sql, "DELETE FROM " PARCELS_OF, SQL_INT(account), SQL_INT(STORE_OWNER_CHARACTER));
}

bool sqlite_erase_account(Store *store, Id account, StoreErasure how)
{
    Sql *sql = sql_of(store);
    if (how == STORE_ERASE_ALL)
        erase_belongings(sql, account);
    SQL_RUN(sql, "UPDATE characters SET name = '#' || id, name_key = '#' || id WHERE account = ?",
            SQL_INT(account));
    SQL_RUN(sql, "UPDATE accounts SET name = '#' || id, name_key = '#' || id WHERE id = ?",
            SQL_INT(account));
    return sqlite_set_password(store, account, "");
}

bool sqlite_read_dossier(Store *store, Id id, StoreDossier *out)
{
    Sql *sql = sql_of(store);
    return rows_read_dossier(
        SQL_QUERY(sql, SELECT_DOSSIER_ACCOUNT, SQL_INT(id)),
        SQL_QUERY(sql, SELECT_DOSSIER_CHARACTER, SQL_INT(id)),
        SQL_QUERY(sql, SELECT_DOSSIER_ITEMS, SQL_INT(id), SQL_INT(STORE_OWNER_CHARACTER)), out);
}

bool sqlite_set_password(Store *store, Id account, const char *hash)
{
    Sql *sql = sql_of(store);
    SQL_RUN(sql,
            "DELETE FROM tokens WHERE character IN (SELECT id FROM characters WHERE account = ?)",
            SQL_INT(account));
    return SQL_RUN(sql, "UPDATE accounts SET password_hash = ? WHERE id = ?", SQL_TEXT(hash),
                   SQL_INT(account));
}

bool sqlite_list_accounts(Store *store, StoreAccounts *out)
{
    rows_read_accounts(
        SQL_QUERY_ALL(sql_of(store), "SELECT " ACCOUNT_COLUMNS " FROM accounts ORDER BY id"), out);
    return true;
}

bool sqlite_list_characters(Store *store, Id account, StoreCharacterNames *out)
{
    rows_read_character_names(SQL_QUERY(sql_of(store),
                                        "SELECT " CHARACTER_NAME_COLUMNS
                                        " FROM characters WHERE account = ? ORDER BY id",
                                        SQL_INT(account)),
                              out);
    return true;
}

bool sqlite_find_character(Store *store, const char *name, StoreCharacterName *out)
{
    StoreNameKey key = store_character_key(name);
    Rows rows = SQL_QUERY(sql_of(store),
                          "SELECT " CHARACTER_NAME_COLUMNS " FROM characters WHERE name_key = ?",
                          SQL_TEXT(key.text));
    if (!rows_next(&rows))
        return false;
    *out = rows_character_name(&rows);
    return true;
}

bool sqlite_create_character(Store *store, Id account, StoreCharacterName *character, Place place)
{
    StoreNameKey key = store_character_key(character->name);
    return sqlite_lease_ids(store, 1, &character->id) &&
           SQL_RUN(sql_of(store),
                   "INSERT INTO characters (id, account, name, name_key, x, y, level)"
                   " SELECT ?, id, ?, ?, ?, ?, ? FROM accounts WHERE id = ?"
                   " ON CONFLICT (name_key) DO NOTHING",
                   SQL_INT(character->id), SQL_TEXT(character->name), SQL_TEXT(key.text),
                   SQL_PLACE(place), SQL_INT(account));
}

bool sqlite_put_token(Store *store, Id character, const StoreToken *token)
{
    return SQL_RUN(sql_of(store),
                   "REPLACE INTO tokens (character, hash, expires)"
                   " SELECT id, ?, unixepoch() + ? FROM characters WHERE id = ?",
                   SQL_TEXT(token->hash), SQL_INT(token->lifetime_seconds), SQL_INT(character));
}

bool sqlite_renew_token(Store *store, const StoreToken *token, StoreGrant *out)
{
    Sql *sql = sql_of(store);
    out->character =
        rows_only_int(SQL_QUERY(sql,
                                "UPDATE tokens SET expires = unixepoch() + ?"
                                " WHERE hash = ? AND expires > unixepoch()"
                                " RETURNING character",
                                SQL_INT(token->lifetime_seconds), SQL_TEXT(token->hash)));
    Rows rows = SQL_QUERY(sql,
                          "SELECT " GRANT_COLUMNS " FROM characters"
                          " JOIN accounts ON accounts.id = account WHERE characters.id = ?",
                          SQL_INT(out->character));
    if (!rows_next(&rows))
        return false;
    *out = rows_grant(&rows);
    return true;
}

bool sqlite_delete_token(Store *store, const char *hash)
{
    SQL_RUN(sql_of(store), "DELETE FROM tokens WHERE hash = ?", SQL_TEXT(hash));
    return true;
}
