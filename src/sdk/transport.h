// How the SDK reaches one shard: a message link and HTTP GETs. sdk/network.h gives the real one;
// tests give one in memory. No call blocks.
#ifndef SDK_TRANSPORT_H
#define SDK_TRANSPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "net/fetch.h"

typedef struct LinkStatus {
    bool closed;
    int close_code;     // a CloseCode
    const char *reason; // valid until the next call
} LinkStatus;

typedef struct TransportMethods {
    // Begins a new link in place of any other. What is sent before it opens waits for it.
    void (*connect)(void *context);
    void (*disconnect)(void *context);
    LinkStatus (*poll)(void *context);
    void (*send)(void *context, const void *text, size_t size);
    bool (*receive)(void *context, Buffer *message);

    // As fetcher_get and fetcher_poll, for a path on the shard such as "/shard.json".
    void (*get)(void *context, const char *path, size_t max_size, uint64_t tag);
    bool (*collect)(void *context, FetchResult *result);
} TransportMethods;

typedef struct Transport {
    const TransportMethods *methods;
    void *context;
} Transport;

#endif
