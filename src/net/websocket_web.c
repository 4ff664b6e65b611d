// The browser's own WebSocket. Its callbacks run between frames.
#include "net/websocket.h"

#include <emscripten/websocket.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/message_queue.h"
#include "net/url.h"

struct WebSocket {
    EMSCRIPTEN_WEBSOCKET_T handle;
    WebSocketState state;
    MessageQueue received, unsent;
    int close_code;
    Error close_reason;
};

// The first cause is the one that is kept.
static void finish(WebSocket *socket, int code, const char *reason)
{
    if (socket->state == WEBSOCKET_CLOSED)
        return;
    socket->state = WEBSOCKET_CLOSED;
    socket->close_code = code;
    error_write(&socket->close_reason, "%s", reason);
}

static void send_unsent(WebSocket *socket)
{
    Buffer message = {0};
    while (socket->state == WEBSOCKET_OPEN && message_queue_pop(&socket->unsent, &message))
        emscripten_websocket_send_utf8_text(socket->handle, buffer_text(&message));
    buffer_free(&message);
}

static EM_BOOL on_open(int type, const EmscriptenWebSocketOpenEvent *event, void *context)
{
    (void)type;
    (void)event;
    WebSocket *socket = context;
    socket->state = WEBSOCKET_OPEN;
    send_unsent(socket);
    return EM_TRUE;
}

static EM_BOOL on_message(int type, const EmscriptenWebSocketMessageEvent *event, void *context)
{
    (void)type;
    WebSocket *socket = context;
    if (!event->isText || socket->state != WEBSOCKET_OPEN)
        return EM_TRUE;
    size_t size = event->numBytes - 1; // it counts the NUL
    // A hidden tab draws no frames, and a browser has no way to stop reading.
    if (size > WEBSOCKET_MESSAGE_MAX || message_queue_size(&socket->received) > WEBSOCKET_QUEUE_MAX)
        finish(socket, CLOSE_TOO_BIG, "the shard sent more than we could keep");
    else
        message_queue_push(&socket->received, event->data, size);
    return EM_TRUE;
}

static EM_BOOL on_close(int type, const EmscriptenWebSocketCloseEvent *event, void *context)
{
    (void)type;
    finish(context, event->code, event->reason[0] ? event->reason : "the connection was lost");
    return EM_TRUE;
}

WebSocket *websocket_open(const char *url, Error *err)
{
    Url parsed;
    if (!url_parse_websocket(url, &parsed, err))
        return NULL;
    char endpoint[URL_SIZE];
    char full[URL_SIZE];
    endpoint_format(&parsed.endpoint, endpoint);
    TEXT_FORMAT(full, "%s://%s%s", parsed.secure ? "wss" : "ws", endpoint, parsed.path);

    WebSocket *socket = MEMORY_NEW(WebSocket);
    socket->handle = emscripten_websocket_new(&(EmscriptenWebSocketCreateAttributes){.url = full});
    if (socket->handle <= 0) {
        finish(socket, CLOSE_ABNORMAL, "the browser would not open a WebSocket");
        return socket;
    }
    emscripten_websocket_set_onopen_callback(socket->handle, socket, on_open);
    emscripten_websocket_set_onmessage_callback(socket->handle, socket, on_message);
    emscripten_websocket_set_onclose_callback(socket->handle, socket, on_close);
    return socket;
}

void websocket_destroy(WebSocket *socket)
{
    if (!socket)
        return;
    if (socket->handle > 0) {
        emscripten_websocket_close(socket->handle, CLOSE_NORMAL, "");
        emscripten_websocket_delete(socket->handle);
    }
    message_queue_free(&socket->received);
    message_queue_free(&socket->unsent);
    free(socket);
}

WebSocketState websocket_poll(WebSocket *socket)
{
    return socket->state;
}

void websocket_send(WebSocket *socket, const void *text, size_t size)
{
    if (socket->state == WEBSOCKET_CLOSED)
        return;
    message_queue_push(&socket->unsent, text, size);
    send_unsent(socket);
}

bool websocket_receive(WebSocket *socket, Buffer *message)
{
    return message_queue_pop(&socket->received, message);
}

int websocket_close_code(const WebSocket *socket)
{
    return socket->close_code;
}

const char *websocket_close_reason(const WebSocket *socket)
{
    return socket->close_reason.text;
}
