// Runs a test once on each kind of store, empty but for the member SAMPLE_NODE.
#ifndef TESTS_STORE_EACH_STORE_H
#define TESTS_STORE_EACH_STORE_H

#include "store/database.h"
#include "store/samples.h"
#include "support/test.h"

#define STORE_TEST(name)                 \
    static void name##_on(Store *store); \
    static void name(void **state)       \
    {                                    \
        name##_on(*state);               \
    }                                    \
    static void name##_on(Store *store)

// The group's fixtures are database_start and database_stop.
// clang-format off
#define ON_EACH_STORE(name) \
    {#name " (memory)", name, each_store_open_memory, each_store_close, NULL}, \
    {#name " (SQLite)", name, each_store_open_sqlite, each_store_close, NULL}, \
    {#name " (PostgreSQL)", name, each_store_open_postgres, each_store_close, NULL}
// clang-format on

int each_store_open_memory(void **state);
int each_store_open_sqlite(void **state);
int each_store_open_postgres(void **state);
int each_store_close(void **state);

#endif
