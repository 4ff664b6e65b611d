#include "store/database.h"

#include "base/clock.h"
#include "store/samples.h"
#include "support/test.h"

enum {
    AWAIT_LIMIT_MS = 30000
};

int database_start(void **state)
{
    Error err;
    *state = service_postgres_create("fsync = off", &err);
    if (!*state)
        print_error("%s\n", err.text);
    return *state ? 0 : -1;
}

int database_stop(void **state)
{
    service_destroy(*state);
    return 0;
}

PGconn *database_connect(const Service *database)
{
    PGconn *connection = PQconnectdb(service_url(database));
    REQUIRE(PQstatus(connection) == CONNECTION_OK);
    database_run(connection, "SET search_path = felucca; SET client_min_messages = error");
    return connection;
}

void database_run(PGconn *connection, const char *sql)
{
    PQclear(PQexec(connection, sql));
    assert_string_equal(PQerrorMessage(connection), "");
}

void database_run_once(const Service *database, const char *sql)
{
    PGconn *connection = database_connect(database);
    database_run(connection, sql);
    PQfinish(connection);
}

void database_await(const Service *database, const char *condition)
{
    PGconn *connection = database_connect(database);
    int64_t deadline = clock_monotonic_ms() + AWAIT_LIMIT_MS;
    for (bool met = false; !met; clock_sleep_ms(2)) {
        PGresult *result = PQexec(connection, files_path("SELECT %s", condition).text);
        assert_string_equal(PQerrorMessage(connection), "");
        met = PQgetvalue(result, 0, 0)[0] == 't';
        PQclear(result);
        REQUIRE(met || clock_monotonic_ms() < deadline);
    }
    PQfinish(connection);
}

void database_clear(const Service *database)
{
    database_run_once(database, "DROP SCHEMA IF EXISTS felucca CASCADE");
}

Store *database_serve(const Service *database)
{
    Error err;
    Store *store = store_open(&(StoreDesc){service_url(database), STORE_SERVE, SAMPLE_WORLD}, &err);
    if (!store)
        print_error("%s\n", err.text);
    REQUIRE(store);
    return store;
}

Store *database_serve_with_gold(const Service *database)
{
    Store *store = database_serve(database);
    sample_join(store, SAMPLE_NODE, "test");
    REQUIRE(store_claim_region(store, 0, SAMPLE_CLAIMANT, &(StoreRegionClaim){0}, NULL) ==
            STORE_OK);
    REQUIRE(sample_commit(store, sample_gold_commit(1, 1, 7, 5), NULL) == STORE_OK);
    return store;
}
