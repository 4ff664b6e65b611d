#include "net/peer.h"

#include <errno.h>

#include "base/memory.h"

enum {
    LEAVE_MS = 2000,
    KEPT_BUFFER_SIZE = 4096, // a larger one is given back after each write
};

uint64_t peer_now(const Peer *peer)
{
    return uv_now(peer->tcp.loop);
}

static uv_stream_t *stream_of(Peer *peer)
{
    return (uv_stream_t *)&peer->tcp;
}

static size_t unwritten(const Peer *peer)
{
    return peer->writing.size ? uv_stream_get_write_queue_size((const uv_stream_t *)&peer->tcp) : 0;
}

size_t peer_backlog(const Peer *peer)
{
    return peer->queued.size + unwritten(peer);
}

static void want_flush(Peer *peer)
{
    if (!peer->awaits_flush)
        ARRAY_PUSH(&peer->listener->to_flush, peer);
    peer->awaits_flush = true;
}

Buffer *peer_output(Peer *peer)
{
    want_flush(peer);
    return &peer->queued;
}

void peer_leave(Peer *peer)
{
    if (peer->state != PEER_OPEN)
        return;
    peer->state = PEER_LEAVING;
    peer->deadline = peer_now(peer) + LEAVE_MS;
    want_flush(peer);
}

void peer_drop(Peer *peer)
{
    if (peer->state == PEER_GONE)
        return;
    peer->state = PEER_GONE;
    want_flush(peer);
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    *buffer = uv_buf_init(loop_read_buffer(handle->loop), LOOP_READ_SIZE);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer)
{
    Peer *peer = stream->data;
    if (size == UV_EOF && peer_backlog(peer) > 0) {
        peer->hung_up = true; // but perhaps only its own half, and it still wants the answer
        peer_leave(peer);
    } else if (size < 0) {
        peer_drop(peer);
    } else if (size > 0 && peer->state == PEER_OPEN) {
        peer->listener->counters.bytes_in += (uint64_t)size;
        peer->heard_at = peer_now(peer);
        if (peer->websocket)
            peer_websocket_read(peer, buffer->base, (size_t)size);
        else
            peer_http_read(peer, buffer->base, (size_t)size);
    }
}

Peer *peer_accept(Listener *listener, struct sockaddr_storage *address)
{
    Peer *peer = MEMORY_NEW(Peer);
    peer->listener = listener;
    peer->index = listener->peers.count;
    ARRAY_PUSH(&listener->peers, peer);
    uv_tcp_init(listener->tcp.loop, &peer->tcp);
    peer->tcp.data = peer;
    peer->heard_at = peer_now(peer);

    int size = sizeof *address;
    if (uv_accept((uv_stream_t *)&listener->tcp, stream_of(peer)) != 0 ||
        uv_tcp_getpeername(&peer->tcp, (struct sockaddr *)address, &size) != 0 ||
        uv_read_start(stream_of(peer), on_allocate, on_read) != 0) {
        peer_drop(peer);
        return NULL;
    }
    uv_tcp_nodelay(&peer->tcp, 1);
    return peer;
}

static void on_written(uv_write_t *write, int status)
{
    Peer *peer = write->handle->data;
    buffer_free(&peer->writing);
    if (peer->state == PEER_GONE)
        return;
    if (status < 0)
        peer_drop(peer);
    want_flush(peer);
}

// As uv_try_write, whose write() costs a tenth more for the checks that any file gets.
static ssize_t try_write(Peer *peer)
{
    uv_os_fd_t descriptor = -1;
    uv_fileno((uv_handle_t *)&peer->tcp, &descriptor);
    ssize_t taken = send(descriptor, peer->queued.bytes, peer->queued.size, MSG_NOSIGNAL);
    return taken < 0 && (errno == EAGAIN || errno == EINTR || errno == ENOBUFS) ? 0 : taken;
}

// One system call when the kernel has room. Otherwise libuv keeps the rest until it has.
static void write_queued(Peer *peer)
{
    ssize_t taken = try_write(peer);
    if (taken < 0) {
        peer->state = PEER_GONE;
        return;
    }
    peer->listener->counters.writes++;
    peer->listener->counters.bytes_out += peer->queued.size;
    peer->wrote_at = peer_now(peer);
    if ((size_t)taken == peer->queued.size) {
        if (peer->queued.capacity > KEPT_BUFFER_SIZE)
            buffer_free(&peer->queued);
        buffer_clear(&peer->queued);
        return;
    }
    uv_buf_t bytes = uv_buf_init((char *)peer->queued.bytes + taken,
                                 (unsigned)(peer->queued.size - (size_t)taken));
    peer->writing = peer->queued;
    peer->queued = (Buffer){0};
    if (uv_write(&peer->write, stream_of(peer), &bytes, 1, on_written) != 0)
        peer->state = PEER_GONE;
    peer->unwritten_seen = unwritten(peer);
}

static void on_closed(uv_handle_t *handle)
{
    Peer *peer = handle->data;
    peer_http_free(peer);
    peer_websocket_free(peer);
    buffer_free(&peer->queued);
    buffer_free(&peer->writing);
    free(peer);
}

void peer_flush(Peer *peer)
{
    Listener *listener = peer->listener;
    if (peer->state != PEER_GONE && peer->queued.size > 0 && peer->writing.size == 0)
        write_queued(peer);

    if (peer->state == PEER_LEAVING && peer->queued.size == 0 && peer->writing.size == 0) {
        if (peer->hung_up ||
            (!peer->shut_down && uv_shutdown(&peer->shutdown, stream_of(peer), NULL) != 0))
            peer->state = PEER_GONE;
        peer->shut_down = true;
    }
    if (peer->state != PEER_OPEN && peer->handler_knows) {
        peer->handler_knows = false;
        listener->counters.websockets--;
        listener->desc.handler.closed(listener->desc.handler.context, &peer->connection);
    }
    peer->awaits_flush = false;
    if (peer->state == PEER_GONE) {
        listener_forget(listener, peer);
        uv_close((uv_handle_t *)&peer->tcp, on_closed);
    }
}

void peer_check_time(Peer *peer)
{
    uint64_t now = peer_now(peer);
    size_t left = unwritten(peer);
    if (left != peer->unwritten_seen)
        peer->wrote_at = now;
    peer->unwritten_seen = left;

    if (left > 0 && now - peer->wrote_at >= peer->listener->desc.limits.silence_ms) {
        peer->listener->counters.slow_readers++;
        peer_drop(peer);
    } else if (left > 0 && !peer->websocket) {
        peer->deadline = now + peer->listener->desc.limits.request_ms; // a download in progress
    } else if (peer->state == PEER_OPEN && peer->websocket) {
        peer_websocket_check_time(peer);
    } else if (now >= peer->deadline) {
        peer_drop(peer);
    }
}
