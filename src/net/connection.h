// One client's connection, as the server sees it: text messages in and out.
// net/listener.h makes them from WebSockets; tests make them in memory.
#ifndef NET_CONNECTION_H
#define NET_CONNECTION_H

#include <stddef.h>

#include "base/prefetch.h"

enum {
    CONNECTION_ADDRESS_SIZE = 46
}; // holds any IPv6 address

// RFC 6455's codes, and ours from 4000.
typedef enum CloseCode {
    CLOSE_NORMAL = 1000,
    CLOSE_GOING_AWAY = 1001, // the shard is shutting down
    CLOSE_PROTOCOL_ERROR = 1002,
    CLOSE_NOT_TEXT = 1003,
    CLOSE_ABNORMAL = 1006, // never sent: the link broke with no close frame
    CLOSE_BAD_UTF8 = 1007,
    CLOSE_POLICY = 1008, // too fast, too slow or too much nonsense
    CLOSE_TOO_BIG = 1009,
    CLOSE_INTERNAL_ERROR = 1011,
    CLOSE_REPLACED = 4000, // the character was entered from elsewhere: do not resume
    CLOSE_EXPELLED = 4001, // by staff, or the account has changed: show why, and do not resume
} CloseCode;

typedef struct Connection Connection;

typedef struct ConnectionMethods {
    void (*send)(Connection *connection, const char *text, size_t size);
    void (*close)(Connection *connection, CloseCode code, const char *reason);
} ConnectionMethods;

struct Connection {
    const ConnectionMethods *methods;
    char address[CONNECTION_ADDRESS_SIZE]; // the peer's, without its port
    void *user;                            // the handler's own; starts NULL
};

// Every connection gets `opened`, any number of `message` and exactly one `closed`, after which
// it is freed. None of them is ever called from inside connection_send or connection_close.
typedef struct ConnectionHandler {
    void *context;
    void (*opened)(void *context, Connection *connection);
    // `text` is valid UTF-8, may hold NULs, and lasts only for the call.
    void (*message)(void *context, Connection *connection, const char *text, size_t size);
    void (*closed)(void *context, Connection *connection);
} ConnectionHandler;

// Copies one message into the connection's queue and never blocks. All that is queued in one turn
// of the loop leaves in one write. A peer that lets its queue fill up is closed.
static inline void connection_send(Connection *connection, const void *text, size_t size)
{
    connection->methods->send(connection, text, size);
}

// Hints that something will be sent soon. What a send needs lies just behind the Connection.
static inline void connection_prefetch(const Connection *connection)
{
    prefetch(connection, sizeof *connection + PREFETCH_LINE_SIZE);
}

// Sends what is queued, then closes. From now on no message arrives, and sends are dropped.
static inline void connection_close(Connection *connection, CloseCode code, const char *reason)
{
    connection->methods->close(connection, code, reason);
}

#endif
