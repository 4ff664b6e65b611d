// One real PostgreSQL server for a whole test program.
#ifndef TESTS_STORE_DATABASE_H
#define TESTS_STORE_DATABASE_H

#include <libpq-fe.h>

#include "store/store.h"
#include "trials/services/services.h"

// cmocka's group fixtures. The state of every test starts as the Service.
int database_start(void **state);
int database_stop(void **state);

// A test that starts with no store in the database.
#define DATABASE_TEST(name)                   \
    static void name##_on(Service *database); \
    static void name(void **state)            \
    {                                         \
        database_clear(*state);               \
        name##_on(*state);                    \
    }                                         \
    static void name##_on(Service *database)

PGconn *database_connect(const Service *database); // as its superuser
void database_run(PGconn *connection, const char *sql);
void database_run_once(const Service *database, const char *sql);
void database_await(const Service *database, const char *condition); // until it is true
void database_clear(const Service *database);                        // removes the store

Store *database_serve(const Service *database); // with no members

// SAMPLE_NODE holds region 0 at epoch 1, and has made one commit: a pile of gold there.
Store *database_serve_with_gold(const Service *database);

#endif
