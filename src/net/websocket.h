// A client's WebSocket. Nothing blocks, and nothing happens between calls: poll it once a frame.
#ifndef NET_WEBSOCKET_H
#define NET_WEBSOCKET_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/worker.h"
#include "net/connection.h"
#include "net/loop.h"
#include "net/url.h"

enum {
    WEBSOCKET_MESSAGE_MAX = 4 << 20,
    WEBSOCKET_QUEUE_MAX = 16 << 20, // bytes waiting in either direction
};

typedef struct WebSocket WebSocket;

typedef enum WebSocketState {
    WEBSOCKET_CONNECTING,
    WEBSOCKET_OPEN,
    WEBSOCKET_CLOSED,
} WebSocketState;

// Starts connecting to a ws:// or wss:// URL. NULL only if the URL is no such thing.
WebSocket *websocket_open(const char *url, Error *err);

// For thousands in one process; native only. The loop reads a ws:// socket and calls the waker
// when a poll would find something. A wss:// one is polled like any other. Destroy it before the
// loop.
WebSocket *websocket_open_on(Loop *loop, const Url *url, Waker waker);

void websocket_destroy(WebSocket *socket); // says goodbye if it can; accepts NULL

// Moves bytes both ways. Messages that came before a close can still be received after it.
WebSocketState websocket_poll(WebSocket *socket);

// Sends one text message now, or as soon as the socket is open. Dropped once it is closed.
void websocket_send(WebSocket *socket, const void *text, size_t size);

// Replaces the contents of `message` with the oldest one waiting; false if there is none.
bool websocket_receive(WebSocket *socket, Buffer *message);

// Once closed: a CloseCode, and the peer's reason or what went wrong.
int websocket_close_code(const WebSocket *socket);
const char *websocket_close_reason(const WebSocket *socket);

#endif
