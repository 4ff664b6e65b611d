#include <http_parser.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/peer.h"

enum {
    HEAD_SIZE_MAX = 8 * 1024,
    BODY_SIZE_MAX = 4 * 1024, // no route reads one, but some tools send one with every POST
    CONTINUE_PARSING = 0,
    STOP_PARSING = -1,
};

struct PeerHttp {
    http_parser parser;
    Buffer target;
    HttpHeaders headers;
    size_t body_size;
};

static void send_response(Peer *peer, const HttpResponse *response, bool with_body, bool keep_alive)
{
    Buffer *out = peer_output(peer);
    buffer_printf(out,
                  "HTTP/1.1 %d %s\r\n"
                  "Content-Type: %s\r\n"
                  "Content-Length: %zu\r\n"
                  "X-Content-Type-Options: nosniff\r\n"
                  "Connection: %s\r\n"
                  "%s\r\n",
                  response->status, http_status_str((enum http_status)response->status),
                  response->content_type, response->body.size, keep_alive ? "keep-alive" : "close",
                  buffer_text(&response->headers));
    if (with_body)
        buffer_append(out, response->body.bytes, response->body.size);
    if (!keep_alive)
        peer_leave(peer);
}

void peer_http_refuse(Peer *peer, int status, const char *why)
{
    HttpResponse response = {0};
    http_answer_text(&response, status, why);
    if (status == HTTP_CODE_UPGRADE_REQUIRED) {
        http_response_add_header(&response, "Upgrade", "websocket");
        http_response_add_header(&response, "Sec-WebSocket-Version", "13");
    }
    send_response(peer, &response, true, false);
    http_response_free(&response);
}

static int check_head_size(Peer *peer)
{
    if (peer->http->target.size + peer->http->headers.text.size <= HEAD_SIZE_MAX)
        return CONTINUE_PARSING;
    peer_http_refuse(peer, HTTP_CODE_HEAD_TOO_LARGE, "The request's headers are too long.");
    return STOP_PARSING;
}

static int on_target(http_parser *parser, const char *piece, size_t size)
{
    Peer *peer = parser->data;
    buffer_append(&peer->http->target, piece, size);
    return check_head_size(peer);
}

static int on_header_name(http_parser *parser, const char *piece, size_t size)
{
    Peer *peer = parser->data;
    http_headers_add_name(&peer->http->headers, piece, size);
    return check_head_size(peer);
}

static int on_header_value(http_parser *parser, const char *piece, size_t size)
{
    Peer *peer = parser->data;
    http_headers_add_value(&peer->http->headers, piece, size);
    return check_head_size(peer);
}

static int on_body(http_parser *parser, const char *piece, size_t size)
{
    (void)piece;
    Peer *peer = parser->data;
    peer->http->body_size += size;
    if (peer->http->body_size <= BODY_SIZE_MAX)
        return CONTINUE_PARSING;
    peer_http_refuse(peer, HTTP_CODE_BODY_TOO_LARGE, "The request's body is too long.");
    return STOP_PARSING;
}

static void answer(Peer *peer, const char *path)
{
    const http_parser *parser = &peer->http->parser;
    const HttpRoutes *routes = &peer->listener->desc.routes;
    bool head = parser->method == HTTP_HEAD;
    HttpRequest request = {
        .method = http_method_str(head ? HTTP_GET : (enum http_method)parser->method),
        .path = path,
        .headers = &peer->http->headers,
    };
    HttpResponse response = {0};
    routes->answer(routes->context, &request, &response);
    // The parser stops for good after a request to upgrade, even one that we pass over.
    send_response(peer, &response, !head, http_should_keep_alive(parser) && !parser->upgrade);
    http_response_free(&response);
}

static void expect_request(Peer *peer)
{
    buffer_clear(&peer->http->target);
    http_headers_free(&peer->http->headers);
    peer->http->body_size = 0;
    peer->deadline = peer_now(peer) + peer->listener->desc.limits.request_ms;
}

static int on_request(http_parser *parser)
{
    Peer *peer = parser->data;
    const ListenerDesc *desc = &peer->listener->desc;
    Buffer *target = &peer->http->target;
    buffer_truncate(target, strcspn(buffer_text(target), "?#"));
    peer->listener->counters.requests++;

    if (peer_backlog(peer) > desc->limits.send_queue)
        peer_leave(peer); // it goes on asking, and reads none of the answers
    else if (!desc->websocket_path || !text_equal(buffer_text(target), desc->websocket_path))
        answer(peer, buffer_text(target));
    else if (parser->method == HTTP_GET && parser->upgrade)
        peer_websocket_start(peer, &peer->http->headers);
    else
        peer_http_refuse(peer, HTTP_CODE_UPGRADE_REQUIRED, "Connect here with a WebSocket.");

    if (peer->state != PEER_OPEN)
        return STOP_PARSING;
    expect_request(peer);
    return CONTINUE_PARSING;
}

void peer_http_start(Peer *peer)
{
    peer->http = MEMORY_NEW(PeerHttp);
    http_parser_init(&peer->http->parser, HTTP_REQUEST);
    peer->http->parser.data = peer;
    expect_request(peer);
}

void peer_http_read(Peer *peer, const char *bytes, size_t size)
{
    static const http_parser_settings settings = {
        .on_url = on_target,
        .on_header_field = on_header_name,
        .on_header_value = on_header_value,
        .on_body = on_body,
        .on_message_complete = on_request,
    };
    size_t used = http_parser_execute(&peer->http->parser, &settings, bytes, size);
    if (peer->state != PEER_OPEN)
        return;
    if (peer->websocket) {
        peer_http_free(peer);
        peer_websocket_read(peer, bytes + used, size - used);
    } else if (HTTP_PARSER_ERRNO(&peer->http->parser) != HPE_OK) {
        peer_http_refuse(peer, HTTP_CODE_BAD_REQUEST, "That is not HTTP.");
    }
}

void peer_http_free(Peer *peer)
{
    if (!peer->http)
        return;
    buffer_free(&peer->http->target);
    http_headers_free(&peer->http->headers);
    free(peer->http);
    peer->http = NULL;
}
