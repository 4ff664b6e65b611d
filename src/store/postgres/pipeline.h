// Prepared statements over one libpq connection in pipeline mode.
//
// Statements are queued, and pg_exchange sends them in one round trip. Unless they say BEGIN, they
// are one transaction, which the server commits without hearing from the client again. As with
// sqlite/sql.h, the first failure sticks until pg_end.
#ifndef STORE_POSTGRES_PIPELINE_H
#define STORE_POSTGRES_PIPELINE_H

#include "base/idmap.h"
#include "base/memory.h"
#include "store/postgres/values.h"

enum {
    PG_PATIENCE_MS = 6000,            // for a silent server; longer than its own timeouts
    PG_BULK_PATIENCE_MS = 30 * 60000, // while a whole store is read or written
};

typedef struct PgStatement PgStatement;

// A reply that the server owes or has given.
typedef struct PgReply {
    bool is_sync;
    PgStatement *prepared; // by this step, if any
    PGresult *result;
} PgReply;

typedef struct Pg {
    PGconn *connection; // NULL once it is lost
    IdMap statements;   // PgStatement, by the address of their text
    Buffer scratch;

    // These last from pg_begin to pg_end.
    int32_t patience_ms;
    ARRAY(PgReply) replies;
    size_t replies_read;
    bool failed;
    bool in_doubt; // something may have been committed all the same
    Error failure;
    char refused[KEY_SIZE]; // the arguments of the SQL function refuse(), if that was the failure
    int64_t refused_index;
} Pg;

typedef size_t PgQuery;

// `text` is a string literal, which is prepared once on each connection.
#define PG_VALUES(...) (const PgValue[]){__VA_ARGS__}, COUNT_OF(((const PgValue[]){__VA_ARGS__}))
#define PG_SEND(pg, text, ...) pg_send((pg), "" text, PG_VALUES(__VA_ARGS__))
#define PG_SEND_PLAIN(pg, text) pg_send((pg), "" text, NULL, 0)
#define PG_ASK(pg, text, ...) pg_answer((pg), PG_SEND(pg, text, __VA_ARGS__))
#define PG_ASK_PLAIN(pg, text) pg_answer((pg), PG_SEND_PLAIN(pg, text))

void pg_attach(Pg *pg, PGconn *connection); // takes it over
bool pg_is_connected(Pg *pg);               // notices if the server has hung up since the last use
void pg_disconnect(Pg *pg);
void pg_free(Pg *pg);

void pg_begin(Pg *pg);

PgQuery pg_send(Pg *pg, const char *text, const PgValue *values, size_t count);
void pg_sync(Pg *pg); // ends a transaction, so that another can follow in the same round trip
void pg_exchange(Pg *pg);
Rows pg_answer(Pg *pg, PgQuery query); // exchanges first, if need be; the rows last until pg_end

// Runs statements that have no parameters or results, at once. Nothing may be queued.
void pg_script(Pg *pg, const char *text);

// Lifts the timeouts until the end of an explicit transaction.
void pg_take_time(Pg *pg);

// A refusal by the SQL function refuse() is the caller's to explain. A transaction that is still
// open is rolled back.
StoreResult pg_end(Pg *pg, bool writes, bool accepted, Error *err);

// libpq's messages run over several lines.
void pg_describe_error(const char *message, Error *err);

#endif
