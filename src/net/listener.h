// A TCP port that answers HTTP and accepts WebSockets. Native only.
#ifndef NET_LISTENER_H
#define NET_LISTENER_H

#include <stdint.h>

#include "base/error.h"
#include "net/connection.h"
#include "net/http.h"
#include "net/loop.h"
#include "net/url.h"

typedef struct Listener Listener;

// Zero selects each default.
typedef struct ListenerLimits {
    size_t message_size; // 16 KiB, however it is fragmented
    size_t send_queue;   // 1 MiB that the kernel has not taken, besides the longest message
    size_t sockets;      // 16384, or fewer if the process may not open that many files
    size_t per_address;  // 128; an IPv6 /64 counts as one address
    uint64_t request_ms; // 10 s for a whole HTTP request, or between two
    uint64_t silence_ms; // 45 s with nothing heard or nothing taken; a ping goes after a third
} ListenerLimits;

typedef struct ListenerDesc {
    HttpRoutes routes;
    const char *websocket_path; // NULL for HTTP alone
    ConnectionHandler handler;
    ListenerLimits limits;
    bool behind_proxy;   // a WebSocket from loopback has the address in X-Forwarded-For
    const char *proxies; // so has one from these, a list as in net/networks.h; borrowed, or NULL
    int gather_ms;       // once it has many WebSockets, how long their messages may wait to be read
} ListenerDesc;

typedef struct ListenerCounters {
    uint64_t sockets, websockets; // open now
    uint64_t accepted, refused, requests, slow_readers, bytes_in, bytes_out, writes;
} ListenerCounters;

// Takes the port, so that a busy one is found before anything else is started. NULL on failure.
Listener *listener_open(Loop *loop, const Endpoint *endpoint, Error *err);
int listener_port(const Listener *listener);

// Whether only this machine could reach a listener there. It opens nothing.
bool listener_would_be_loopback(Loop *loop, const Endpoint *endpoint);

// Call before the loop runs. Copies `desc`.
void listener_serve(Listener *listener, const ListenerDesc *desc);

// Refuses new sockets from now on.
void listener_stop_accepting(Listener *listener);

// Says goodbye on every socket. They are gone, a moment later, when counters.sockets is 0.
void listener_close_all(Listener *listener);

ListenerCounters listener_counters(const Listener *listener);

// Drops whatever is still open, telling the handler. Accepts NULL.
void listener_close(Listener *listener);

#endif
