// The results of an SQL statement, from either database, and the records that they hold.
#ifndef STORE_ROWS_H
#define STORE_ROWS_H

#include "store/snapshot.h"

typedef struct Rows Rows;

typedef struct RowsMethods {
    bool (*next)(Rows *rows);
    int64_t (*integer)(const Rows *rows, int column);
    const char *(*text)(const Rows *rows, int column); // NULL for NULL
} RowsMethods;

// Read row by row, and column by column. A statement that failed has no rows.
struct Rows {
    const RowsMethods *methods;
    void *connection, *result;
    int rows_read, columns_read;
};

bool rows_next(Rows *rows);
int64_t rows_int(Rows *rows);
Place rows_place(Rows *rows); // three columns
void rows_text(Rows *rows, char *out, size_t out_size);
char *rows_owned_text(Rows *rows); // NULL for NULL; the caller frees it
int64_t rows_only_int(Rows rows);  // the first column of the first row; 0 if there is none

// Each list of columns is in the order in which the function below it takes them.
#define REGION_COLUMNS "id, epoch, state, holder"
StoreRegion rows_region(Rows *row);

#define CHARACTER_COLUMNS "id, name, generation, x, y, level, state, holder, account"
StoreCharacter rows_character(Rows *row);

#define ACCOUNT_COLUMNS "id, name, password_hash"
StoreAccount rows_account(Rows *row);
void rows_read_accounts(Rows rows, StoreAccounts *out);

#define CHARACTER_NAME_COLUMNS "id, name"
StoreCharacterName rows_character_name(Rows *row);
void rows_read_character_names(Rows rows, StoreCharacterNames *out);

#define ITEM_COLUMNS "id, key, amount, owner_kind, owner, container, slot, x, y, level, details"
void rows_read_items(Rows rows, StoreItems *out);

#define PATCH_COLUMNS "region, x, y, level, key, damage, broken"
#define PATCH_ORDER " ORDER BY region, x, y, level, key"
void rows_read_patches(Rows rows, StorePatches *out);

#define PARCEL_COLUMNS "id, to_kind, to_id, label"
void rows_read_parcels(Rows rows, StoreParcels *out);

#define GRANT_COLUMNS "characters.id, characters.name, accounts.id, accounts.name"
StoreGrant rows_grant(Rows *row);

#define ENTRY_COLUMNS                                                                        \
    "number, time_ms, actor, actor_name, verb, account, character_id, name, topic, stands, " \
    "value, text"
void rows_read_entries(Rows rows, StoreEntries *out);
void rows_read_log_head(Rows rows, StoreLog *out); // the last number, and the time

// One for each StoreLogPart.
#define SELECT_LOG "SELECT " ENTRY_COLUMNS " FROM log "
#define SELECT_LOG_AFTER SELECT_LOG "WHERE number > $1 ORDER BY number LIMIT $2"
#define SELECT_LOG_STANDING SELECT_LOG "WHERE stands"
#define SELECT_LOG_LATEST SELECT_LOG "ORDER BY number DESC LIMIT $1"
#define SELECT_LOG_ABOUT SELECT_LOG "WHERE account = $1 OR actor = $1 ORDER BY number DESC LIMIT $2"

// The three parts of a StoreDossier, by one id.
#define SELECT_DOSSIER_ACCOUNT                 \
    "SELECT " ACCOUNT_COLUMNS " FROM accounts" \
    " WHERE id = coalesce((SELECT account FROM characters WHERE id = $1), $1)"
#define SELECT_DOSSIER_CHARACTER "SELECT " CHARACTER_COLUMNS " FROM characters WHERE id = $1"
#define SELECT_DOSSIER_ITEMS \
    "SELECT " ITEM_COLUMNS " FROM items WHERE owner = $1 AND owner_kind = $2 ORDER BY id"
bool rows_read_dossier(Rows account, Rows character, Rows items, StoreDossier *out);

#define STREAM_COLUMNS "number, node"
void rows_read_stream(Rows rows, StoreStream *out);

// Runs a statement without parameters. `text` is a string literal.
typedef Rows (*RowsQuery)(void *connection, const char *text);

// Both databases have the tables and views that these read. Members are left to the caller, and so
// is the transaction.
void rows_read_contents(RowsQuery query, void *connection, StoreContents *out);
void rows_read_snapshot(RowsQuery query, void *connection, StoreSnapshot *out);

#endif
