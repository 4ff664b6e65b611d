// The bytes under a client's WebSocket. Nothing blocks. Native only.
#ifndef NET_STREAM_H
#define NET_STREAM_H

#include <stddef.h>

#include "base/worker.h"
#include "net/loop.h"
#include "net/url.h"

typedef struct Stream Stream;

typedef enum StreamState {
    STREAM_DIALLING,
    STREAM_OPEN,
    STREAM_FAILED,
} StreamState;

typedef struct StreamMethods {
    StreamState (*dial)(Stream *stream, Error *err); // call until it is no longer dialling
    // False once the stream has ended. `moved` is 0 if nothing has come yet.
    bool (*read)(Stream *stream, void *out, size_t size, size_t *moved);
    // Returns the bytes taken. A failure is left for a read to find, since the peer's reason may
    // still be waiting there.
    size_t (*write)(Stream *stream, const void *bytes, size_t size);
    void (*destroy)(Stream *stream);
} StreamMethods;

struct Stream {
    const StreamMethods *methods;
};

// Through libcurl, with TLS and proxies. Every read is a system call.
Stream *stream_open_curl(const Url *url);

// Plain TCP, read by the loop, which calls the waker whenever there is news. It costs one
// descriptor, and a read that finds nothing is free. Looking up a host's name blocks.
Stream *stream_open_tcp(Loop *loop, const Endpoint *endpoint, Waker waker);

#endif
