// wslay checks and unmasks what comes in, and answers pings and closes. A server's own frames are
// only a length and a payload, so they are written straight into the peer's output.
#include <string.h>
#include <wslay/wslay.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/address.h"
#include "net/handshake.h"
#include "net/networks.h"
#include "net/peer.h"

enum {
    // Left to itself the kernel buffers megabytes, and hides a reader that has stalled.
    KERNEL_SEND_BUFFER = 64 * 1024,
    EMPTY_FRAMES_PER_SECOND = 200, // pings, pongs and empty fragments
    SECOND_MS = 1000,
    SILENCE_PARTS = 3,
    KEPT_MESSAGE_SIZE = 1024,

    FINAL_FRAME = 0x80,
    SHORT_LENGTH_MAX = 125,
    LENGTH_IN_2_BYTES = 126,
    LENGTH_IN_8_BYTES = 127,
};

struct PeerWebSocket {
    wslay_event_context_ptr wslay;
    Reader input;
    Buffer message;
    size_t longest_sent; // since the backlog was last empty
    bool in_control_frame;
    int empty_frames;
    uint64_t counted_since, pinged_at;
};

static void put_big_endian(Buffer *out, uint64_t value, int bytes)
{
    while (bytes-- > 0)
        buffer_put_u8(out, (uint8_t)(value >> (8 * bytes)));
}

static Buffer *begin_frame(Peer *peer, enum wslay_opcode opcode, size_t size)
{
    Buffer *out = peer_output(peer);
    buffer_put_u8(out, (uint8_t)(FINAL_FRAME | opcode));
    if (size <= SHORT_LENGTH_MAX) {
        buffer_put_u8(out, (uint8_t)size);
    } else {
        buffer_put_u8(out, size <= UINT16_MAX ? LENGTH_IN_2_BYTES : LENGTH_IN_8_BYTES);
        put_big_endian(out, size, size <= UINT16_MAX ? 2 : 8);
    }
    return out;
}

static void close_with(Connection *connection, CloseCode code, const char *reason)
{
    Peer *peer = (Peer *)connection;
    if (peer->state != PEER_OPEN)
        return;
    char cut[SHORT_LENGTH_MAX - sizeof(uint16_t) + 1];
    TEXT_COPY(cut, reason ? reason : "");
    Buffer *out = begin_frame(peer, WSLAY_CONNECTION_CLOSE, sizeof(uint16_t) + strlen(cut));
    put_big_endian(out, code, sizeof(uint16_t));
    buffer_append_text(out, cut);
    wslay_event_shutdown_read(peer->websocket->wslay);
    peer_leave(peer);
}

static bool has_room(Peer *peer)
{
    if (peer->state != PEER_OPEN)
        return false;
    // One long message, such as the snapshot of a littered place, is not its reader's fault.
    size_t backlog = peer_backlog(peer);
    if (backlog == 0)
        peer->websocket->longest_sent = 0;
    if (backlog <= peer->listener->desc.limits.send_queue + peer->websocket->longest_sent)
        return true;
    // What is queued is whole frames, so it can go, unless it starts with the handshake.
    if (peer->writing.size > 0)
        buffer_free(&peer->queued);
    peer->listener->counters.slow_readers++;
    close_with(&peer->connection, CLOSE_POLICY, "you are reading too slowly");
    return false;
}

static void send_text(Connection *connection, const char *text, size_t size)
{
    Peer *peer = (Peer *)connection;
    if (!has_room(peer))
        return;
    if (size > peer->websocket->longest_sent)
        peer->websocket->longest_sent = size;
    buffer_append(begin_frame(peer, WSLAY_TEXT_FRAME, size), text, size);
}

static ssize_t on_wslay_read(wslay_event_context_ptr wslay, uint8_t *out, size_t size, int flags,
                             void *context)
{
    (void)flags;
    Reader *input = &((Peer *)context)->websocket->input;
    if (input->left == 0) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    size = size < input->left ? size : input->left;
    memcpy(out, reader_bytes(input, size), size);
    return (ssize_t)size;
}

static ssize_t on_wslay_write(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t size,
                              int flags, void *context)
{
    (void)wslay;
    (void)flags;
    buffer_append(peer_output(context), bytes, size);
    return (ssize_t)size;
}

static bool too_many_empty_frames(Peer *peer)
{
    PeerWebSocket *socket = peer->websocket;
    if (peer_now(peer) - socket->counted_since >= SECOND_MS) {
        socket->counted_since = peer_now(peer);
        socket->empty_frames = 0;
    }
    return ++socket->empty_frames > EMPTY_FRAMES_PER_SECOND;
}

// Judges a frame by its header, before any of its payload is kept.
static void on_frame_start(wslay_event_context_ptr wslay,
                           const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)wslay;
    Peer *peer = context;
    PeerWebSocket *socket = peer->websocket;
    socket->in_control_frame = wslay_is_ctrl_frame(frame->opcode);
    size_t room = peer->listener->desc.limits.message_size - socket->message.size;
    if (frame->opcode == WSLAY_BINARY_FRAME)
        close_with(&peer->connection, CLOSE_NOT_TEXT, "send text messages");
    else if (!socket->in_control_frame && frame->payload_length > room)
        close_with(&peer->connection, CLOSE_TOO_BIG, "the message is too long");
    else if ((socket->in_control_frame || !frame->payload_length) && too_many_empty_frames(peer))
        close_with(&peer->connection, CLOSE_POLICY, "too many empty frames");
}

static void on_frame_chunk(wslay_event_context_ptr wslay,
                           const struct wslay_event_on_frame_recv_chunk_arg *chunk, void *context)
{
    (void)wslay;
    Peer *peer = context;
    if (peer->state == PEER_OPEN && !peer->websocket->in_control_frame)
        buffer_append(&peer->websocket->message, chunk->data, chunk->data_length);
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *received, void *context)
{
    (void)wslay;
    Peer *peer = context;
    if (peer->state != PEER_OPEN || received->opcode != WSLAY_TEXT_FRAME)
        return;
    const ConnectionHandler *handler = &peer->listener->desc.handler;
    Buffer *message = &peer->websocket->message;
    handler->message(handler->context, &peer->connection, buffer_text(message), message->size);
    if (message->capacity > KEPT_MESSAGE_SIZE)
        buffer_free(message);
    buffer_clear(message);
}

void peer_websocket_read(Peer *peer, const char *bytes, size_t size)
{
    PeerWebSocket *socket = peer->websocket;
    socket->input = reader_over(bytes, size);
    if (wslay_event_recv(socket->wslay) != 0)
        close_with(&peer->connection, CLOSE_PROTOCOL_ERROR, "that is not a WebSocket frame");
    if (!wslay_event_want_write(socket->wslay) || !has_room(peer))
        return;
    if (wslay_event_send(socket->wslay) != 0 || wslay_event_get_close_sent(socket->wslay))
        peer_leave(peer);
}

// Each proxy appends the address that it saw. Anything before the last that is no trusted proxy's
// is the client's own claim.
static bool admit_forwarded(Peer *peer, const HttpHeaders *headers)
{
    const char *list = http_headers_find(headers, "X-Forwarded-For");
    if (!list)
        return true;
    char hop[CONNECTION_ADDRESS_SIZE];
    for (const char *end = list + strlen(list), *start;; end = start - 1) {
        for (start = end; start > list && start[-1] != ',';)
            start--;
        const char *first = start + strspn(start, " \t");
        TEXT_FORMAT(hop, "%.*s", (int)strcspn(first, ", \t"), first);
        if (start == list || !networks_contain(peer->listener->desc.proxies, hop))
            break;
    }
    struct sockaddr_storage address;
    return !address_parse(hop, &address) ||
           listener_admit(peer->listener, peer, (struct sockaddr *)&address);
}

static bool has_header(const HttpHeaders *headers, const char *name, const char *value)
{
    const char *found = http_headers_find(headers, name);
    return found && text_equal_ignoring_case(found, value);
}

static void open_websocket(Peer *peer, const char *answer)
{
    static const ConnectionMethods methods = {.send = send_text, .close = close_with};
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = on_wslay_read,
        .send_callback = on_wslay_write,
        .on_frame_recv_start_callback = on_frame_start,
        .on_frame_recv_chunk_callback = on_frame_chunk,
        .on_msg_recv_callback = on_message,
    };
    buffer_printf(peer_output(peer),
                  "HTTP/1.1 101 Switching Protocols\r\n"
                  "Upgrade: websocket\r\n"
                  "Connection: Upgrade\r\n"
                  "Sec-WebSocket-Accept: %s\r\n\r\n",
                  answer);
    int send_buffer = KERNEL_SEND_BUFFER;
    uv_send_buffer_size((uv_handle_t *)&peer->tcp, &send_buffer);

    peer->websocket = MEMORY_NEW(PeerWebSocket);
    int status = wslay_event_context_server_init(&peer->websocket->wslay, &callbacks, peer);
    ASSERT(status == 0);
    // wslay would allocate for every fragment, and a message can be all one-byte fragments.
    wslay_event_config_set_no_buffering(peer->websocket->wslay, 1);

    Listener *listener = peer->listener;
    peer->connection.methods = &methods;
    peer->handler_knows = true;
    listener->counters.websockets++;
    listener->desc.handler.opened(listener->desc.handler.context, &peer->connection);
}

void peer_websocket_start(Peer *peer, const HttpHeaders *headers)
{
    const char *key = http_headers_find(headers, "Sec-WebSocket-Key");
    char answer[HANDSHAKE_ANSWER_SIZE];
    if (!has_header(headers, "Upgrade", "websocket") ||
        !has_header(headers, "Sec-WebSocket-Version", "13"))
        peer_http_refuse(peer, HTTP_CODE_UPGRADE_REQUIRED, "Connect with WebSocket version 13.");
    else if (!key || !handshake_answer(key, answer))
        peer_http_refuse(peer, HTTP_CODE_BAD_REQUEST, "Sec-WebSocket-Key is missing or malformed.");
    else if (peer->via_proxy && !admit_forwarded(peer, headers))
        peer_http_refuse(peer, HTTP_CODE_TOO_MANY, "Your address has too many connections.");
    else
        open_websocket(peer, answer);
}

void peer_websocket_check_time(Peer *peer)
{
    uint64_t now = peer_now(peer);
    uint64_t limit = peer->listener->desc.limits.silence_ms;
    uint64_t ping_after = limit / SILENCE_PARTS;
    if (now - peer->heard_at >= limit) {
        close_with(&peer->connection, CLOSE_GOING_AWAY, "no answer to pings");
    } else if (now - peer->heard_at >= ping_after &&
               now - peer->websocket->pinged_at >= ping_after) {
        peer->websocket->pinged_at = now;
        begin_frame(peer, WSLAY_PING, 0);
    }
}

void peer_websocket_free(Peer *peer)
{
    if (!peer->websocket)
        return;
    wslay_event_context_free(peer->websocket->wslay);
    buffer_free(&peer->websocket->message);
    free(peer->websocket);
    peer->websocket = NULL;
}
