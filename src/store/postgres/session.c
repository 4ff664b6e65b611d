#include "store/postgres/session.h"

#include <string.h>

#include "base/text.h"

enum {
    OLDEST_SERVER = 140000
};

// The timeouts end what a stopped or vanished client left behind. Every statement here finds its
// rows by key, so its plan is made once and must not depend on how small the tables were then.
#define SETTINGS                                                     \
    "SET search_path = felucca; SET client_min_messages = error;"    \
    "SET default_transaction_isolation = 'read committed';"          \
    "SET lock_timeout = '2s'; SET statement_timeout = '5s';"         \
    "SET idle_in_transaction_session_timeout = '5s';"                \
    "SET idle_session_timeout = 0; SET tcp_user_timeout = '30s';"    \
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5;" \
    "SET plan_cache_mode = force_generic_plan; SET jit = off;"       \
    "SET enable_seqscan = off; SET enable_hashjoin = off;"           \
    "SET enable_mergejoin = off;"                                    \
    "SELECT set_config('synchronous_commit', 'on', false)"           \
    " WHERE current_setting('synchronous_commit') = 'off'"

// libpq would take part of a password with a bare @, / or ? for a host or a database, and repeat
// it in its errors.
static bool is_ambiguous(const char *url)
{
    const char *authority = strstr(url, "//") + 2;
    const char *last_at = strrchr(authority, '@');
    return last_at && last_at != authority + strcspn(authority, "@/?");
}

static const char *option_value(const PQconninfoOption *options, const char *keyword)
{
    for (; options->keyword; options++) {
        if (text_equal(options->keyword, keyword) && options->val)
            return options->val;
    }
    return "";
}

bool pg_session_init(PgSession *session, const char *url, bool read_only, Error *err)
{
    *session =
        (PgSession){.url = text_duplicate(url), .name = "postgres://", .read_only = read_only};
    PQconninfoOption *options = is_ambiguous(url) ? NULL : PQconninfoParse(url, NULL);
    if (!options)
        return error_set(err, "its URL is malformed or has an unknown option (write "
                              "postgres://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE, with any "
                              "@ / ? & %% in a password as %%40 %%2F %%3F %%26 %%25)");
    const char *port = option_value(options, "port");
    TEXT_FORMAT(session->name, "postgres://%s%s%s/%s", option_value(options, "host"),
                port[0] ? ":" : "", port, option_value(options, "dbname"));
    PQconninfoFree(options);
    return true;
}

void pg_session_free(PgSession *session)
{
    pg_free(&session->pg);
    free(session->url);
}

static void ignore_notice(void *context, const char *message)
{
    (void)context;
    (void)message;
}

static bool check_server(const PGconn *connection, Error *err)
{
    if (PQstatus(connection) != CONNECTION_OK) {
        pg_describe_error(PQerrorMessage(connection), err);
        return false;
    }
    if (PQserverVersion(connection) < OLDEST_SERVER)
        return error_set(err, "it needs PostgreSQL %d or later", OLDEST_SERVER / 10000);
    const char *encoding = PQparameterStatus(connection, "server_encoding");
    return (encoding && (text_equal(encoding, "UTF8") || text_equal(encoding, "SQL_ASCII"))) ||
           error_set(err, "the database's encoding must be UTF8");
}

static PGconn *dial(const PgSession *session, Error *err)
{
    // The URL overrides what stands before it here. Of several hosts, a writer takes the primary.
    const char *const keywords[] = {"connect_timeout",      "fallback_application_name",
                                    "target_session_attrs", "dbname",
                                    "client_encoding",      NULL};
    const char *const values[] = {
        "3", "felucca", session->read_only ? "any" : "read-write", session->url, "UTF8", NULL};
    PGconn *connection = PQconnectdbParams(keywords, values, 1);
    if (!check_server(connection, err)) {
        PQfinish(connection);
        return NULL;
    }
    PQsetNoticeProcessor(connection, ignore_notice, NULL);
    return connection;
}

// The lock is free only when the backend that had it has exited.
static void succeed_last_backend(PgSession *session)
{
    Pg *pg = &session->pg;
    if (session->lock)
        PG_SEND(pg, "SELECT end_holder_of($1)", PG_INT(session->lock));
    else
        session->lock =
            rows_only_int(PG_ASK_PLAIN(pg, "SELECT uuid_hash_extended(gen_random_uuid(), 0)"));
    PG_SEND(pg, "SELECT pg_advisory_lock($1)", PG_INT(session->lock));
}

bool pg_session_connect(PgSession *session, Error *err)
{
    Pg *pg = &session->pg;
    PGconn *connection = dial(session, err);
    if (!connection)
        return false;
    pg_attach(pg, connection);
    pg_begin(pg);
    pg_script(pg, SETTINGS);
    if (session->read_only)
        pg_script(pg, "SET default_transaction_read_only = on");
    else
        succeed_last_backend(session);
    if (pg_end(pg, false, true, err) == STORE_OK)
        return true;
    pg_disconnect(pg);
    return false;
}
