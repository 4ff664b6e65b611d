// A listener on a thread of its own, for the tests of both ends of net.
//
// Its WebSocket echoes each message, but for "close" (closes with CLOSE_REPLACED), "flood" (sends
// more each tick for as long as it can) and "address" (answers with the peer's).
// GET /bytes/N answers with N bytes.
#ifndef NET_ECHO_SERVER_H
#define NET_ECHO_SERVER_H

#include <stdatomic.h>

#include "base/thread.h"
#include "net/listener.h"

typedef struct EchoServer {
    int port;
    atomic_int opened, closed;

    Loop *loop;
    Listener *listener;
    Thread *thread;
    Connection *flooded;
} EchoServer;

// Only the limits and `behind_proxy` are taken from `desc`.
EchoServer *echo_server_start(ListenerDesc desc);

// Returns the listener's last counters.
ListenerCounters echo_server_stop(EchoServer *server);

// Pauses briefly inside a loop that waits for something, and fails the test after a minute.
void echo_server_wait(int *rounds);

#endif
