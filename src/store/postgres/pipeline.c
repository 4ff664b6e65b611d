#include "store/postgres/pipeline.h"

#include <string.h>

#include "base/socket_wait.h"
#include "base/text.h"

#define SQLSTATE_REFUSED "FL001" // raised by refuse()

enum {
    FORMAT_BINARY = 1
};

struct PgStatement {
    char name[16];
    bool sent; // it is prepared, or about to be
};

void pg_describe_error(const char *message, Error *err)
{
    Buffer line = {0};
    for (const char *next = message; *next; next += strspn(next, " \t\n")) {
        size_t size = strcspn(next, " \t\n");
        buffer_printf(&line, "%s%.*s", line.size ? " " : "", (int)size, next);
        next += size;
    }
    error_write(err, "%s", buffer_text(&line));
    buffer_free(&line);
}

void pg_attach(Pg *pg, PGconn *connection)
{
    pg->connection = connection;
    PQsetnonblocking(connection, 1);
    PQenterPipelineMode(connection);
}

void pg_disconnect(Pg *pg)
{
    PQfinish(pg->connection);
    pg->connection = NULL;
    idmap_free_with_values(&pg->statements);
    pg->replies_read = pg->replies.count;
}

bool pg_is_connected(Pg *pg)
{
    // A server speaks unasked only to say that it is closing the connection.
    if (pg->connection && socket_wait(PQsocket(pg->connection), false, 0))
        pg_disconnect(pg);
    return pg->connection != NULL;
}

static void forget_replies(Pg *pg)
{
    ARRAY_FOR_EACH (PgReply, reply, &pg->replies)
        PQclear(reply->result);
    pg->replies.count = pg->replies_read = 0;
}

void pg_free(Pg *pg)
{
    pg_disconnect(pg);
    forget_replies(pg);
    ARRAY_FREE(&pg->replies);
    buffer_free(&pg->scratch);
}

void pg_begin(Pg *pg)
{
    pg->patience_ms = PG_PATIENCE_MS;
    pg->failed = pg->in_doubt = false;
    pg->refused[0] = '\0';
}

static void lose(Pg *pg, const char *why)
{
    if (!pg->failed)
        pg_describe_error(why, &pg->failure);
    pg->failed = pg->in_doubt = true;
    pg_disconnect(pg);
}

static void check(Pg *pg, int succeeded)
{
    if (!succeeded)
        lose(pg, PQerrorMessage(pg->connection));
}

static PgStatement *prepare(Pg *pg, const char *text, const PgValue *values, size_t count)
{
    PgStatement *statement = idmap_get(&pg->statements, (uintptr_t)text);
    if (!statement) {
        statement = MEMORY_NEW(PgStatement);
        TEXT_FORMAT(statement->name, "s%zu", pg->statements.count);
        idmap_put(&pg->statements, (uintptr_t)text, statement);
    }
    if (statement->sent)
        return statement;
    Oid types[PG_VALUES_MAX] = {0};
    for (size_t i = 0; i < count; i++)
        types[i] = values[i].type;
    statement->sent = true;
    ARRAY_PUSH(&pg->replies, (PgReply){.prepared = statement});
    check(pg, PQsendPrepare(pg->connection, statement->name, text, (int)count, types));
    return pg->failed ? NULL : statement;
}

PgQuery pg_send(Pg *pg, const char *text, const PgValue *values, size_t count)
{
    ASSERT(count <= PG_VALUES_MAX);
    const PgStatement *statement = pg->failed ? NULL : prepare(pg, text, values, count);
    if (!statement)
        return 0;

    int sizes[PG_VALUES_MAX], formats[PG_VALUES_MAX];
    const char *starts[PG_VALUES_MAX];
    buffer_clear(&pg->scratch);
    for (size_t i = 0; i < count; i++) {
        size_t before = pg->scratch.size;
        pg_value_encode(&values[i], &pg->scratch);
        sizes[i] = (int)(pg->scratch.size - before);
        formats[i] = FORMAT_BINARY;
    }
    for (size_t i = 0; i < count; i++)
        starts[i] = i == 0 ? buffer_text(&pg->scratch) : starts[i - 1] + sizes[i - 1];

    ARRAY_PUSH(&pg->replies, (PgReply){0});
    check(pg, PQsendQueryPrepared(pg->connection, statement->name, (int)count, starts, sizes,
                                  formats, FORMAT_BINARY));
    return pg->replies.count - 1;
}

void pg_sync(Pg *pg)
{
    if (pg->failed)
        return;
    ARRAY_PUSH(&pg->replies, (PgReply){.is_sync = true});
    check(pg, PQpipelineSync(pg->connection));
}

// NULL after the last result of a statement, and when the connection is lost.
static PGresult *await_result(Pg *pg)
{
    while (pg->connection && PQisBusy(pg->connection)) {
        // Flushing may also read.
        int unsent = PQflush(pg->connection);
        if (unsent >= 0 && !PQisBusy(pg->connection))
            break;
        if (unsent >= 0 && !socket_wait(PQsocket(pg->connection), unsent, pg->patience_ms))
            lose(pg, "the database does not answer");
        else
            check(pg, unsent >= 0 && PQconsumeInput(pg->connection));
    }
    return pg->connection ? PQgetResult(pg->connection) : NULL;
}

static void note_error(Pg *pg, const PGresult *result)
{
    const char *severity = PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    const char *detail = PQresultErrorField(result, PG_DIAG_MESSAGE_DETAIL);
    // Only after a plain error is it certain that the server rolled back, and goes on.
    if (!severity || !state || !message || !text_equal(severity, "ERROR")) {
        lose(pg, PQresultErrorMessage(result));
        return;
    }
    if (pg->failed)
        return;
    pg->failed = true;
    pg_describe_error(message, &pg->failure);
    if (text_equal(state, SQLSTATE_REFUSED) && detail &&
        text_parse_int(detail, 0, INT64_MAX, &pg->refused_index))
        TEXT_COPY(pg->refused, message);
}

static void read_reply(Pg *pg, PgReply *reply)
{
    // A transaction that fails while it commits gives an error ahead of the sync's own result.
    bool ended = false;
    while (pg->connection && !ended) {
        PGresult *result = await_result(pg);
        if (!result) {
            if (pg->connection)
                check(pg, PQstatus(pg->connection) == CONNECTION_OK);
            ended = !reply->is_sync;
            continue;
        }
        PQclear(reply->result);
        reply->result = result;
        ExecStatusType status = PQresultStatus(result);
        ended = status == PGRES_PIPELINE_SYNC;
        if (reply->prepared)
            reply->prepared->sent = status == PGRES_COMMAND_OK;
        if (status == PGRES_FATAL_ERROR)
            note_error(pg, result);
    }
    if (reply->is_sync && !pg->failed)
        pg->in_doubt = true; // should a later transaction fail
}

static void read_replies(Pg *pg)
{
    while (pg->replies_read < pg->replies.count)
        read_reply(pg, &pg->replies.items[pg->replies_read++]);
}

void pg_exchange(Pg *pg)
{
    if (pg->replies_read == pg->replies.count)
        return;
    pg_sync(pg);
    read_replies(pg);
}

Rows pg_answer(Pg *pg, PgQuery query)
{
    pg_exchange(pg);
    return pg_result_rows(pg->failed ? NULL : pg->replies.items[query].result);
}

void pg_script(Pg *pg, const char *text)
{
    if (pg->failed)
        return;
    ARRAY_PUSH(&pg->replies, (PgReply){0});
    check(pg, PQexitPipelineMode(pg->connection) && PQsendQuery(pg->connection, text));
    read_replies(pg);
    if (pg->connection)
        check(pg, PQenterPipelineMode(pg->connection));
}

void pg_take_time(Pg *pg)
{
    pg->patience_ms = PG_BULK_PATIENCE_MS;
    pg_script(pg, "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = '30min';"
                  "SET LOCAL idle_in_transaction_session_timeout = '1min';"
                  "SET LOCAL enable_seqscan = on");
}

StoreResult pg_end(Pg *pg, bool writes, bool accepted, Error *err)
{
    pg_exchange(pg);
    if (pg->connection && PQtransactionStatus(pg->connection) != PQTRANS_IDLE)
        pg_disconnect(pg);
    forget_replies(pg);
    if (!pg->failed)
        return accepted ? STORE_OK : STORE_REFUSED;
    if (pg->refused[0])
        return STORE_REFUSED;
    error_write(err, "%s", pg->failure.text);
    return writes && pg->in_doubt ? STORE_UNKNOWN : STORE_FAILED;
}
