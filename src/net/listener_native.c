#include "net/listener.h"

#include <unistd.h>

#include "base/memory.h"
#include "net/address.h"
#include "net/networks.h"
#include "net/peer.h"

enum {
    ACCEPT_BACKLOG = 4096,
    SOCKETS_MAX = 16384,
    GATHER_FROM_WEBSOCKETS = 50, // fewer seldom speak within one wait
    SWEEPS_PER_TIMEOUT = 10,
    REFUSALS_MAX = 128, // sockets over the limit that are kept long enough to be told so
};

// Leaves a share of the process's files for refusals, the store and the admin port.
static size_t default_sockets(void)
{
    size_t share = (size_t)sysconf(_SC_OPEN_MAX) / 4 * 3;
    return share < SOCKETS_MAX ? share : SOCKETS_MAX;
}

static ListenerLimits with_defaults(ListenerLimits limits)
{
    return (ListenerLimits){
        .message_size = limits.message_size ? limits.message_size : 16 << 10,
        .send_queue = limits.send_queue ? limits.send_queue : 1 << 20,
        .sockets = limits.sockets ? limits.sockets : default_sockets(),
        .per_address = limits.per_address ? limits.per_address : 128,
        .request_ms = limits.request_ms ? limits.request_ms : 10000,
        .silence_ms = limits.silence_ms ? limits.silence_ms : 45000,
    };
}

bool listener_admit(Listener *listener, Peer *peer, const struct sockaddr *address)
{
    address_format(address, peer->connection.address);
    uint64_t group = address_group(address);
    size_t *count = idmap_get(&listener->per_address, group);
    if (!count) {
        count = MEMORY_NEW(size_t);
        idmap_put(&listener->per_address, group, count);
    }
    if (*count >= listener->desc.limits.per_address)
        return false;
    ++*count;
    peer->address_group = group;
    return true;
}

void listener_forget(Listener *listener, Peer *peer)
{
    if (peer->address_group) {
        size_t *count = idmap_get(&listener->per_address, peer->address_group);
        if (--*count == 0) {
            idmap_remove(&listener->per_address, peer->address_group);
            free(count);
        }
    }
    (*ARRAY_LAST(&listener->peers))->index = peer->index;
    ARRAY_SWAP_REMOVE(&listener->peers, peer->index);
    listener->refusals -= peer->refused;
}

static void refuse(Listener *listener, Peer *peer, int status, const char *why)
{
    listener->counters.refused++;
    peer->refused = true;
    if (++listener->refusals > REFUSALS_MAX)
        peer_drop(peer);
    else
        peer_http_refuse(peer, status, why);
}

static void on_connection(uv_stream_t *stream, int status)
{
    Listener *listener = stream->data;
    struct sockaddr_storage storage;
    const struct sockaddr *address = (const struct sockaddr *)&storage;
    Peer *peer = status == 0 ? peer_accept(listener, &storage) : NULL;
    if (!peer)
        return;
    listener->counters.accepted++;
    address_format(address, peer->connection.address);
    peer->via_proxy = (listener->desc.behind_proxy && address_is_loopback(address)) ||
                      networks_contain(listener->desc.proxies, peer->connection.address);
    if (listener->peers.count - listener->refusals > listener->desc.limits.sockets)
        refuse(listener, peer, HTTP_CODE_UNAVAILABLE, "The shard is full.");
    else if (!peer->via_proxy && !listener_admit(listener, peer, address))
        refuse(listener, peer, HTTP_CODE_TOO_MANY, "Your address has too many connections.");
    else
        peer_http_start(peer);
}

// A flush can tell the handler of a close, and the handler may then send to others: they join
// the end of the list.
static void flush_all(Listener *listener)
{
    for (size_t i = 0; i < listener->to_flush.count; i++) {
        if (i + 1 < listener->to_flush.count)
            prefetch(listener->to_flush.items[i + 1], offsetof(Peer, write));
        peer_flush(listener->to_flush.items[i]);
    }
    listener->to_flush.count = 0;
}

// Runs just before the loop waits, so one write carries all that a turn of it has queued.
static void on_prepare(uv_prepare_t *flusher)
{
    Listener *listener = flusher->data;
    flush_all(listener);
    if (listener->desc.gather_ms && listener->counters.websockets >= GATHER_FROM_WEBSOCKETS)
        loop_gather(listener->loop, listener->desc.gather_ms);
}

static void on_sweep(uv_timer_t *sweeper)
{
    Listener *listener = sweeper->data;
    ARRAY_FOR_EACH (Peer *, peer, &listener->peers)
        peer_check_time(*peer);
}

bool listener_would_be_loopback(Loop *loop, const Endpoint *endpoint)
{
    struct sockaddr_storage address;
    return address_resolve(loop, endpoint, &address) == 0 &&
           address_is_loopback((struct sockaddr *)&address);
}

Listener *listener_open(Loop *loop, const Endpoint *endpoint, Error *err)
{
    Listener *listener = MEMORY_NEW(Listener);
    uv_tcp_init(loop_uv(loop), &listener->tcp);
    uv_prepare_init(loop_uv(loop), &listener->flusher);
    uv_timer_init(loop_uv(loop), &listener->sweeper);
    listener->tcp.data = listener->flusher.data = listener->sweeper.data = listener;
    listener->handles_open = 3;
    listener->loop = loop;

    struct sockaddr_storage bound;
    int size = sizeof bound;
    int status = address_resolve(loop, endpoint, &bound);
    if (status == 0)
        status = uv_tcp_bind(&listener->tcp, (struct sockaddr *)&bound, 0);
    if (status == 0)
        status = uv_listen((uv_stream_t *)&listener->tcp, ACCEPT_BACKLOG, on_connection);
    if (status == 0)
        status = uv_tcp_getsockname(&listener->tcp, (struct sockaddr *)&bound, &size);
    if (status != 0) {
        char name[URL_SIZE];
        endpoint_format(endpoint, name);
        error_write(err, "cannot listen on %s: %s", name, uv_strerror(status));
        listener_close(listener);
        return NULL;
    }
    listener->port = address_port((struct sockaddr *)&bound);
    return listener;
}

int listener_port(const Listener *listener)
{
    return listener->port;
}

void listener_serve(Listener *listener, const ListenerDesc *desc)
{
    listener->desc = *desc;
    listener->desc.limits = with_defaults(desc->limits);
    const ListenerLimits *limits = &listener->desc.limits;
    uint64_t shortest =
        limits->request_ms < limits->silence_ms ? limits->request_ms : limits->silence_ms;
    uint64_t interval = shortest / SWEEPS_PER_TIMEOUT + 1;
    uv_prepare_start(&listener->flusher, on_prepare);
    uv_timer_start(&listener->sweeper, on_sweep, interval, interval);
}

static void on_handle_closed(uv_handle_t *handle)
{
    Listener *listener = handle->data;
    if (--listener->handles_open == 0)
        free(listener);
}

void listener_stop_accepting(Listener *listener)
{
    if (!uv_is_closing((uv_handle_t *)&listener->tcp))
        uv_close((uv_handle_t *)&listener->tcp, on_handle_closed);
}

void listener_close_all(Listener *listener)
{
    ARRAY_FOR_EACH (Peer *, each, &listener->peers) {
        Peer *peer = *each;
        if (peer->websocket)
            connection_close(&peer->connection, CLOSE_GOING_AWAY, "the shard is shutting down");
        else if (peer->state == PEER_OPEN && peer_backlog(peer) == 0)
            peer_drop(peer);
        else
            peer_leave(peer);
    }
}

ListenerCounters listener_counters(const Listener *listener)
{
    ListenerCounters counters = listener->counters;
    counters.sockets = listener->peers.count;
    return counters;
}

void listener_close(Listener *listener)
{
    if (!listener)
        return;
    ARRAY_FOR_EACH (Peer *, peer, &listener->peers)
        peer_drop(*peer);
    flush_all(listener);
    ARRAY_FREE(&listener->peers);
    ARRAY_FREE(&listener->to_flush);
    idmap_free(&listener->per_address);
    listener_stop_accepting(listener);
    uv_close((uv_handle_t *)&listener->flusher, on_handle_closed);
    uv_close((uv_handle_t *)&listener->sweeper, on_handle_closed);
}
