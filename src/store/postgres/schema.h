// The tables, and the numbered migrations that make them. Call these between pg_begin and pg_end.
#ifndef STORE_POSTGRES_SCHEMA_H
#define STORE_POSTGRES_SCHEMA_H

#include "store/backend.h"
#include "store/postgres/pipeline.h"

Migrations pg_schema_migrations(void);

// Reads only. Fails unless there is no store (version 0), or one that `migrations` can bring up to
// date and that belongs to `world`. A NULL world matches any.
bool pg_schema_identify(Pg *pg, Migrations migrations, const char *world, int64_t *version,
                        Error *err);

// Opens a transaction, which the caller commits, and in it applies the missing migrations and gives
// a new store to `world`. Others who do so wait their turn. `version` is the one that it found.
bool pg_schema_migrate(Pg *pg, Migrations migrations, const char *world, int64_t *version,
                       Error *err);

#endif
