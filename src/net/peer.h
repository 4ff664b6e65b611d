// The inside of a listener. A peer is one accepted socket: it speaks HTTP (peer_http_native.c),
// perhaps then WebSocket (peer_websocket_native.c), and peer_native.c moves its bytes.
#ifndef NET_PEER_H
#define NET_PEER_H

#include <uv.h>

#include "base/array.h"
#include "base/idmap.h"
#include "net/listener.h"

typedef struct PeerHttp PeerHttp;
typedef struct PeerWebSocket PeerWebSocket;

typedef enum PeerState {
    PEER_OPEN,
    // Sending what is left, then reading until the other side hangs up: closing with unread bytes
    // would reset the connection, and our last words could be lost.
    PEER_LEAVING,
    PEER_GONE, // freed at the next flush
} PeerState;

typedef struct Peer {
    Connection connection; // first, so that its methods can find the rest
    // All that queueing a message touches, kept together.
    Listener *listener;
    Buffer queued;  // not yet offered to the kernel
    Buffer writing; // what libuv is still writing
    PeerState state;
    bool awaits_flush; // it is in listener->to_flush

    size_t index;           // in listener->peers
    uint64_t address_group; // its key in listener->per_address, or 0
    bool handler_knows;     // it has had `opened` and not yet `closed`
    bool via_proxy;
    bool refused;            // over a limit from the start
    bool shut_down, hung_up; // we, and they, have no more to send

    PeerHttp *http;
    PeerWebSocket *websocket;

    size_t unwritten_seen;
    uint64_t wrote_at, heard_at, deadline;
    uv_tcp_t tcp;
    uv_write_t write;
    uv_shutdown_t shutdown;
} Peer;

typedef ARRAY(Peer *) Peers;

struct Listener {
    ListenerDesc desc;
    ListenerCounters counters;
    Loop *loop;
    uv_tcp_t tcp;
    uv_prepare_t flusher;
    uv_timer_t sweeper;
    int handles_open;
    int port;
    Peers peers, to_flush;
    size_t refusals;   // peers that were refused and are not yet gone
    IdMap per_address; // of size_t
};

// Counts the peer against its address. False if that address has too many.
bool listener_admit(Listener *listener, Peer *peer, const struct sockaddr *address);
void listener_forget(Listener *listener, Peer *peer);

// Accepts the socket that is waiting. NULL if it has already gone.
Peer *peer_accept(Listener *listener, struct sockaddr_storage *address);
uint64_t peer_now(const Peer *peer);
size_t peer_backlog(const Peer *peer);
Buffer *peer_output(Peer *peer); // append to it: it leaves at the next flush
void peer_leave(Peer *peer);     // once the output has been sent
void peer_drop(Peer *peer);      // at once
void peer_flush(Peer *peer);
void peer_check_time(Peer *peer);

void peer_http_start(Peer *peer);
void peer_http_read(Peer *peer, const char *bytes, size_t size);
void peer_http_refuse(Peer *peer, int status, const char *why);
void peer_http_free(Peer *peer);

// Answers the upgrade request, or refuses it.
void peer_websocket_start(Peer *peer, const HttpHeaders *headers);
void peer_websocket_read(Peer *peer, const char *bytes, size_t size);
void peer_websocket_check_time(Peer *peer);
void peer_websocket_free(Peer *peer);

#endif
