// Connecting to the database, and connecting again.
#ifndef STORE_POSTGRES_SESSION_H
#define STORE_POSTGRES_SESSION_H

#include "store/postgres/pipeline.h"

enum {
    PG_SESSION_NAME_SIZE = 192
};

typedef struct PgSession {
    Pg pg;
    char *url;                       // owned; may hold a password
    char name[PG_SESSION_NAME_SIZE]; // the URL without credentials or options, for messages
    bool read_only;
    int64_t lock; // an advisory lock that each of this session's backends holds in turn
} PgSession;

// Checks the URL and connects to nothing. Follow it with pg_session_free, whatever it returns.
bool pg_session_init(PgSession *session, const char *url, bool read_only, Error *err);
void pg_session_free(PgSession *session);

// Once it succeeds, the session's earlier backend is gone, and with it whatever that might yet
// have committed.
bool pg_session_connect(PgSession *session, Error *err);

#endif
