// One real PostgreSQL server for a whole test program.
#ifndef TESTS_STORE_DATABASE_H
#define TESTS_STORE_DATABASE_H

#include <libpq-fe.h>

#include "store/store.h"
#include "trials/services/services.h"

// cmocka's group fixtures. The state of every test starts as the Service.
int database_start(void **state);
int database_stop(void **state);

PGconn *database_connect(const Service *database); // as its superuser
void database_run(PGconn *connection, const char *sql);
void database_run_once(const Service *database, const char *sql);
void database_await(const Service *database, const char *condition); // until it is true
void database_clear(const Service *database);                        // removes the store

Store *database_serve(const Service *database); // with no members

#endif
