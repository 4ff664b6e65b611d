#include <string.h>
#include <uv.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "net/address.h"
#include "net/stream.h"

enum {
    UNREAD_MAX = 16 << 20,
    KEPT_BUFFER_SIZE = 16 << 10,
};

typedef struct TcpStream {
    Stream stream; // first, so that its methods can find the rest
    Waker waker;
    uv_tcp_t tcp;
    uv_connect_t connect;
    bool connected;
    int failure; // libuv's status
    Buffer inbound;
    size_t taken;
} TcpStream;

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    *buffer = uv_buf_init(loop_read_buffer(handle->loop), LOOP_READ_SIZE);
}

static void on_read(uv_stream_t *tcp, ssize_t size, const uv_buf_t *buffer)
{
    TcpStream *self = tcp->data;
    if (size < 0 || self->inbound.size > UNREAD_MAX) {
        self->failure = size < 0 ? (int)size : UV_ENOBUFS;
        uv_read_stop(tcp);
    } else {
        buffer_append(&self->inbound, buffer->base, (size_t)size);
    }
    self->waker.wake(self->waker.context);
}

static void on_connected(uv_connect_t *connect, int status)
{
    if (uv_is_closing((uv_handle_t *)connect->handle))
        return;
    TcpStream *self = connect->handle->data;
    self->failure = status < 0 ? status : uv_read_start(connect->handle, on_allocate, on_read);
    self->connected = self->failure == 0;
    self->waker.wake(self->waker.context);
}

static StreamState dial(Stream *stream, Error *err)
{
    const TcpStream *self = (TcpStream *)stream;
    if (self->connected)
        return STREAM_OPEN;
    if (!self->failure)
        return STREAM_DIALLING;
    error_write(err, "cannot connect: %s", uv_strerror(self->failure));
    return STREAM_FAILED;
}

static bool read_some(Stream *stream, void *out, size_t size, size_t *moved)
{
    TcpStream *self = (TcpStream *)stream;
    size_t unread = self->inbound.size - self->taken;
    *moved = size < unread ? size : unread;
    if (*moved == 0)
        return !self->failure;
    memcpy(out, self->inbound.bytes + self->taken, *moved);
    self->taken += *moved;
    if (self->taken == self->inbound.size) {
        if (self->inbound.capacity > KEPT_BUFFER_SIZE)
            buffer_free(&self->inbound);
        buffer_clear(&self->inbound);
        self->taken = 0;
    }
    return true;
}

static size_t write_some(Stream *stream, const void *bytes, size_t size)
{
    uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
    int taken = uv_try_write((uv_stream_t *)&((TcpStream *)stream)->tcp, &buffer, 1);
    return taken < 0 ? 0 : (size_t)taken;
}

static void on_closed(uv_handle_t *handle)
{
    TcpStream *self = handle->data;
    buffer_free(&self->inbound);
    free(self);
}

static void destroy(Stream *stream)
{
    uv_close((uv_handle_t *)&((TcpStream *)stream)->tcp, on_closed);
}

Stream *stream_open_tcp(Loop *loop, const Endpoint *endpoint, Waker waker)
{
    static const StreamMethods methods = {dial, read_some, write_some, destroy};
    TcpStream *self = MEMORY_NEW(TcpStream);
    self->stream.methods = &methods;
    self->waker = waker;
    uv_tcp_init(loop_uv(loop), &self->tcp);
    uv_tcp_nodelay(&self->tcp, 1);
    self->tcp.data = self;

    struct sockaddr_storage address;
    self->failure = address_resolve(loop, endpoint, &address);
    if (!self->failure)
        self->failure =
            uv_tcp_connect(&self->connect, &self->tcp, (struct sockaddr *)&address, on_connected);
    return &self->stream;
}
