// The tables, and the numbered migrations that make them.
#ifndef STORE_SQLITE_SCHEMA_H
#define STORE_SQLITE_SCHEMA_H

#include "store/backend.h"
#include "store/sqlite/sql.h"

enum {
    SQLITE_APPLICATION_ID = 0x46656C75 // "Felu"
};

Migrations schema_migrations(void);

// Reads only. Fails unless the database is empty, or a store that `migrations` can bring up to date
// and that belongs to `world`. A NULL world matches any.
bool schema_identify(Sql *sql, Migrations migrations, const char *world, int64_t *version,
                     Error *err);

// Applies all the missing migrations or none, and gives a new store to `world`.
bool schema_migrate(Sql *sql, Migrations migrations, const char *world, Error *err);

#endif
