// A Stream carries the bytes, and wslay frames them.
#include "net/websocket.h"

#include <http_parser.h>
#include <string.h>
#include <uv.h>
#include <wslay/wslay.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/handshake.h"
#include "net/http.h"
#include "net/message_queue.h"
#include "net/stream.h"
#include "net/url.h"

enum {
    OPEN_TIMEOUT_MS = 15000,
    SILENCE_TIMEOUT_MS = 45000, // a shard pings a quiet client well within this
    HEAD_SIZE_MAX = 16 * 1024,
    HEAD_READ_SIZE = 1024,
};

typedef enum Stage {
    STAGE_DIALLING,
    STAGE_HANDSHAKE,
    STAGE_OPEN,
    STAGE_CLOSED,
} Stage;

struct WebSocket {
    Stage stage;
    Stream *stream;
    wslay_event_context_ptr wslay;
    char expected_answer[HANDSHAKE_ANSWER_SIZE];
    Buffer outgoing; // what the stream has yet to take
    Buffer head;     // the answer to the handshake, and then the bytes that came behind the answer
    MessageQueue received;
    int64_t deadline;
    int close_code;
    Error close_reason;
};

// The first cause is the one that is kept.
static void finish(WebSocket *socket, int code, const char *reason)
{
    if (socket->stage == STAGE_CLOSED)
        return;
    socket->stage = STAGE_CLOSED;
    socket->close_code = code;
    error_write(&socket->close_reason, "%s", reason);
}

// Returns the bytes read: 0 if none has come yet, or if the connection has ended.
static size_t read_some(WebSocket *socket, void *out, size_t size)
{
    size_t moved = 0;
    if (!socket->stream->methods->read(socket->stream, out, size, &moved))
        finish(socket, CLOSE_ABNORMAL, "the connection was lost");
    return moved;
}

// wslay hands over a frame in pieces. Gathered, they are one system call and one packet.
static void flush(WebSocket *socket)
{
    Buffer *out = &socket->outgoing;
    if (socket->stage != STAGE_HANDSHAKE)
        wslay_event_send(socket->wslay);
    if (out->size > 0)
        buffer_drop_front(out,
                          socket->stream->methods->write(socket->stream, out->bytes, out->size));
}

static ssize_t on_wslay_read(wslay_event_context_ptr wslay, uint8_t *out, size_t size, int flags,
                             void *context)
{
    (void)flags;
    WebSocket *socket = context;
    size_t moved = 0;
    if (socket->head.size > 0) {
        moved = size < socket->head.size ? size : socket->head.size;
        memcpy(out, socket->head.bytes, moved);
        buffer_drop_front(&socket->head, moved);
    } else if (message_queue_size(&socket->received) < WEBSOCKET_QUEUE_MAX) {
        moved = read_some(socket, out, size);
    }
    if (moved == 0) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    socket->deadline = clock_monotonic_ms() + SILENCE_TIMEOUT_MS;
    return (ssize_t)moved;
}

static ssize_t on_wslay_write(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t size,
                              int flags, void *context)
{
    (void)wslay;
    (void)flags;
    buffer_append(&((WebSocket *)context)->outgoing, bytes, size);
    return (ssize_t)size;
}

static int on_wslay_mask(wslay_event_context_ptr wslay, uint8_t *out, size_t size, void *context)
{
    (void)wslay;
    (void)context;
    return uv_random(NULL, NULL, out, size, 0, NULL);
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)wslay;
    WebSocket *socket = context;
    if (message->opcode == WSLAY_TEXT_FRAME) {
        message_queue_push(&socket->received, message->msg, message->msg_length);
    } else if (message->opcode == WSLAY_CONNECTION_CLOSE) {
        char reason[sizeof socket->close_reason.text] = "the shard closed the connection";
        if (message->msg_length > sizeof(uint16_t))
            TEXT_FORMAT(reason, "%.*s", (int)(message->msg_length - sizeof(uint16_t)),
                        (const char *)message->msg + sizeof(uint16_t));
        finish(socket, message->status_code ? message->status_code : CLOSE_NORMAL, reason);
    }
}

static void write_request(WebSocket *socket, const Url *url)
{
    char key[HANDSHAKE_KEY_SIZE];
    char host[URL_SIZE];
    handshake_make_key(key);
    handshake_answer(key, socket->expected_answer);
    endpoint_format(&url->endpoint, host);
    buffer_printf(&socket->outgoing,
                  "GET %s HTTP/1.1\r\n"
                  "Host: %s\r\n"
                  "Upgrade: websocket\r\n"
                  "Connection: Upgrade\r\n"
                  "Sec-WebSocket-Key: %s\r\n"
                  "Sec-WebSocket-Version: 13\r\n\r\n",
                  url->path, host, key);
}

static WebSocket *open_over(Stream *stream, const Url *url)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = on_wslay_read,
        .send_callback = on_wslay_write,
        .genmask_callback = on_wslay_mask,
        .on_msg_recv_callback = on_message,
    };
    WebSocket *socket = MEMORY_NEW(WebSocket);
    socket->stream = stream;
    socket->deadline = clock_monotonic_ms() + OPEN_TIMEOUT_MS;
    write_request(socket, url);
    int status = wslay_event_context_client_init(&socket->wslay, &callbacks, socket);
    ASSERT(status == 0);
    wslay_event_config_set_max_recv_msg_length(socket->wslay, WEBSOCKET_MESSAGE_MAX);
    return socket;
}

WebSocket *websocket_open(const char *url, Error *err)
{
    Url parsed;
    if (!url_parse_websocket(url, &parsed, err))
        return NULL;
    return open_over(stream_open_curl(&parsed), &parsed);
}

WebSocket *websocket_open_on(Loop *loop, const Url *url, Waker waker)
{
    return open_over(
        url->secure ? stream_open_curl(url) : stream_open_tcp(loop, &url->endpoint, waker), url);
}

void websocket_destroy(WebSocket *socket)
{
    if (!socket)
        return;
    if (socket->stage == STAGE_OPEN) {
        wslay_event_queue_close(socket->wslay, CLOSE_NORMAL, NULL, 0);
        flush(socket);
    }
    wslay_event_context_free(socket->wslay);
    socket->stream->methods->destroy(socket->stream);
    buffer_free(&socket->outgoing);
    buffer_free(&socket->head);
    message_queue_free(&socket->received);
    free(socket);
}

static void dial(WebSocket *socket)
{
    Error err;
    StreamState state = socket->stream->methods->dial(socket->stream, &err);
    if (state == STREAM_OPEN)
        socket->stage = STAGE_HANDSHAKE;
    else if (state == STREAM_FAILED)
        finish(socket, CLOSE_ABNORMAL, err.text);
}

static int on_header_name(http_parser *parser, const char *piece, size_t size)
{
    http_headers_add_name(parser->data, piece, size);
    return 0;
}

static int on_header_value(http_parser *parser, const char *piece, size_t size)
{
    http_headers_add_value(parser->data, piece, size);
    return 0;
}

static bool check_answer(const WebSocket *socket, size_t size, Error *err)
{
    static const http_parser_settings settings = {.on_header_field = on_header_name,
                                                  .on_header_value = on_header_value};
    HttpHeaders headers = {0};
    http_parser parser = {.data = &headers};
    http_parser_init(&parser, HTTP_RESPONSE);
    http_parser_execute(&parser, &settings, buffer_text(&socket->head), size);
    const char *answer = http_headers_find(&headers, "Sec-WebSocket-Accept");
    bool agreed = parser.upgrade && answer && text_equal(answer, socket->expected_answer);
    http_headers_free(&headers);

    if (HTTP_PARSER_ERRNO(&parser) != HPE_OK)
        return error_set(err, "the server does not speak HTTP");
    if (parser.status_code != HTTP_STATUS_SWITCHING_PROTOCOLS)
        return error_set(err, "the server refused the WebSocket: %d %s", parser.status_code,
                         http_status_str((enum http_status)parser.status_code));
    return agreed || error_set(err, "the server answered the WebSocket handshake wrongly");
}

static void shake_hands(WebSocket *socket)
{
    flush(socket);
    const char *end = NULL;
    while (!(end = strstr(buffer_text(&socket->head), "\r\n\r\n"))) {
        char piece[HEAD_READ_SIZE];
        size_t size = read_some(socket, piece, sizeof piece);
        buffer_append(&socket->head, piece, size);
        if (socket->head.size > HEAD_SIZE_MAX)
            finish(socket, CLOSE_ABNORMAL, "the server does not speak HTTP");
        if (size == 0 || socket->stage == STAGE_CLOSED)
            return;
    }
    size_t size = (size_t)(end - buffer_text(&socket->head)) + strlen("\r\n\r\n");
    Error err;
    if (!check_answer(socket, size, &err)) {
        finish(socket, CLOSE_ABNORMAL, err.text);
        return;
    }
    buffer_drop_front(&socket->head, size);
    socket->stage = STAGE_OPEN;
    socket->deadline = clock_monotonic_ms() + SILENCE_TIMEOUT_MS;
}

static void exchange(WebSocket *socket)
{
    bool understood = wslay_event_recv(socket->wslay) == 0;
    if (understood)
        flush(socket);
    if (!understood || !wslay_event_get_read_enabled(socket->wslay))
        finish(socket, CLOSE_PROTOCOL_ERROR, "the shard sent a malformed or oversized message");
}

WebSocketState websocket_poll(WebSocket *socket)
{
    if (socket->stage == STAGE_DIALLING)
        dial(socket);
    if (socket->stage == STAGE_HANDSHAKE)
        shake_hands(socket);
    if (socket->stage == STAGE_OPEN)
        exchange(socket);
    if (clock_monotonic_ms() > socket->deadline)
        finish(socket, CLOSE_ABNORMAL, "the shard does not answer");

    if (socket->stage == STAGE_CLOSED)
        return WEBSOCKET_CLOSED;
    return socket->stage == STAGE_OPEN ? WEBSOCKET_OPEN : WEBSOCKET_CONNECTING;
}

void websocket_send(WebSocket *socket, const void *text, size_t size)
{
    size_t waiting = wslay_event_get_queued_msg_length(socket->wslay) + socket->outgoing.size;
    if (waiting > WEBSOCKET_QUEUE_MAX)
        finish(socket, CLOSE_ABNORMAL, "the shard has stopped reading");
    if (socket->stage == STAGE_CLOSED)
        return;
    wslay_event_queue_msg(socket->wslay, &(struct wslay_event_msg){WSLAY_TEXT_FRAME, text, size});
    if (socket->stage == STAGE_OPEN)
        flush(socket);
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
