// Speaks to a listener in raw bytes, as a careless or hostile peer would.
#include "support/test.h"

#include <arpa/inet.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/echo_server.h"

// The key and the answer are the example in RFC 6455.
#define UPGRADE \
    "GET /ws HTTP/1.1\r\nHost: a\r\nConnection: keep-alive, Upgrade\r\nUpgrade: WebSocket\r\n"
#define HANDSHAKE \
    UPGRADE "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
#define ANSWER "Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"

// A string with NULs in it, and its size.
#define BYTES(literal) literal, sizeof(literal) - 1
#define NO_MASK "\0\0\0\0"

static int connect_to(const EchoServer *server)
{
    int peer = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)server->port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    REQUIRE(connect(peer, (struct sockaddr *)&address, sizeof address) == 0);
    struct timeval patience = {.tv_sec = 60};
    setsockopt(peer, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    return peer;
}

static void put(int peer, const void *bytes, size_t size)
{
    REQUIRE(write(peer, bytes, size) == (ssize_t)size);
}

static void get(int peer, void *out, size_t size)
{
    REQUIRE(size == 0 || recv(peer, out, size, MSG_WAITALL) == (ssize_t)size);
}

static void expect_head(int peer, const char *part)
{
    Buffer head = {0};
    while (!text_ends_with(buffer_text(&head), "\r\n\r\n"))
        get(peer, buffer_extend(&head, 1), 1);
    assert_contains(buffer_text(&head), part);
    buffer_free(&head);
}

static int open_websocket(const EchoServer *server)
{
    int peer = connect_to(server);
    put(peer, BYTES(HANDSHAKE "\r\n"));
    expect_head(peer, ANSWER);
    return peer;
}

static void expect_bytes(int peer, const char *expected, size_t size)
{
    char bytes[128];
    get(peer, bytes, size);
    assert_memory_equal(bytes, expected, size);
}

// Passes over other short frames, and closes the socket.
static int read_close_code(int peer)
{
    uint8_t header[2] = {0};
    uint8_t payload[128] = {0};
    while (header[0] != 0x88) {
        get(peer, header, sizeof header);
        REQUIRE(header[1] < 126);
        get(peer, payload, header[1]);
    }
    close(peer);
    return payload[0] << 8 | payload[1];
}

static void expect_end(int peer)
{
    char rest[256];
    ssize_t size = 1;
    while (size > 0)
        size = read(peer, rest, sizeof rest);
    assert_int_equal(size, 0);
    close(peer);
}

TEST(a_message_may_come_in_pieces_around_a_ping_and_behind_the_handshake)
{
    EchoServer *server = echo_server_start((ListenerDesc){0});
    static const char bytes[] = HANDSHAKE "\r\n"
                                          "\x01\x82" NO_MASK "\xF0\x9F"
                                          "\x89\x81" NO_MASK "?"
                                          "\x80\x82" NO_MASK "\x98\x80";
    int at_once = connect_to(server);
    put(at_once, bytes, sizeof bytes - 1);
    expect_head(at_once, ANSWER);
    expect_bytes(at_once, BYTES("\x81\x04😀\x8A\x01?"));
    close(at_once);
    echo_server_stop(server);
}

TEST(each_kind_of_bad_frame_gets_its_own_close_code)
{
    const struct {
        const char *bytes;
        size_t size;
        int code;
    } cases[] = {
        {BYTES("\x81\x01x"), CLOSE_PROTOCOL_ERROR},        // not masked
        {BYTES("\xC1\x80" NO_MASK), CLOSE_PROTOCOL_ERROR}, // a reserved bit
        {BYTES("\x83\x80" NO_MASK), CLOSE_PROTOCOL_ERROR}, // an unknown opcode
        {BYTES("\x80\x80" NO_MASK), CLOSE_PROTOCOL_ERROR}, // continues nothing
        {BYTES("\x01\x80" NO_MASK "\x81\x80" NO_MASK),
         CLOSE_PROTOCOL_ERROR},                                       // interrupts a message
        {BYTES("\x09\x80" NO_MASK), CLOSE_PROTOCOL_ERROR},            // a fragmented ping
        {BYTES("\x89\xFE\x00\x7E" NO_MASK), CLOSE_PROTOCOL_ERROR},    // a long ping
        {BYTES("\x88\x82" NO_MASK "\x00\x01"), CLOSE_PROTOCOL_ERROR}, // no such close code
        {BYTES("\x82\x81" NO_MASK "x"), CLOSE_NOT_TEXT},
        {BYTES("\x81\x81" NO_MASK "\xFF"), CLOSE_BAD_UTF8},
        {BYTES("\x81\x82" NO_MASK "\xF0\x9F"), CLOSE_BAD_UTF8},
        {BYTES("\x81\xFE\x40\x01" NO_MASK "x"), CLOSE_TOO_BIG},
        {BYTES("\x81\xFF\x40\0\0\0\0\0\0\0" NO_MASK "x"), CLOSE_TOO_BIG},
        {BYTES("\x01\x81" NO_MASK "x\x80\xFE\x40\x00" NO_MASK "x"), CLOSE_TOO_BIG},
        {BYTES("\x88\x82" NO_MASK "\x03\xE8"), CLOSE_NORMAL},
    };
    EchoServer *server = echo_server_start((ListenerDesc){0});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int peer = open_websocket(server);
        put(peer, cases[i].bytes, cases[i].size);
        int code = read_close_code(peer);
        if (code != cases[i].code)
            fail_msg("case %zu closed with %d", i, code);
    }
    echo_server_stop(server);
}

TEST(a_flood_of_pings_is_closed)
{
    EchoServer *server = echo_server_start((ListenerDesc){0});
    Buffer pings = {0};
    for (int i = 0; i < 1000; i++)
        buffer_append(&pings, BYTES("\x89\x80" NO_MASK));
    int peer = open_websocket(server);
    put(peer, pings.bytes, pings.size);
    assert_int_equal(read_close_code(peer), CLOSE_POLICY);
    buffer_free(&pings);
    echo_server_stop(server);
}

TEST(bad_requests_get_a_status_and_then_the_end)
{
    Buffer long_head = {0};
    Buffer long_body = {0};
    buffer_printf(&long_head, "GET / HTTP/1.1\r\nCookie: %9000d\r\nX: %09000d\r\n\r\n", 0, 0);
    buffer_printf(&long_body, "POST / HTTP/1.1\r\nContent-Length: 9999999\r\n\r\n%5000d", 0);
    const char *const cases[][2] = {
        {"\x16\x03\x01 TLS, perhaps", " 400 "},
        {"GET /ws HTTP/1.1\r\n\r\n", " 426 "},
        {UPGRADE "Sec-WebSocket-Version: 8\r\n\r\n", "Sec-WebSocket-Version: 13"},
        {UPGRADE "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: short\r\n\r\n", " 400 "},
        {buffer_text(&long_head), " 431 "},
        {buffer_text(&long_body), " 413 "},
    };
    EchoServer *server = echo_server_start((ListenerDesc){0});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int peer = connect_to(server);
        put(peer, cases[i][0], strlen(cases[i][0]));
        expect_head(peer, cases[i][1]);
        expect_end(peer);
    }
    echo_server_stop(server);
    buffer_free(&long_head);
    buffer_free(&long_body);
}

TEST(requests_sent_together_are_answered_in_order_after_a_half_close)
{
    EchoServer *server = echo_server_start((ListenerDesc){0});
    int peer = connect_to(server);
    put(peer, BYTES("HEAD /bytes/7 HTTP/1.1\r\nEmpty:\r\n\r\nGET /bytes/3?x=1 HTTP/1.1\r\n\r\n"));
    shutdown(peer, SHUT_WR);
    expect_head(peer, "Content-Length: 7");
    expect_head(peer, "Content-Length: 3");
    expect_bytes(peer, BYTES("xxx"));
    expect_end(peer);
    echo_server_stop(server);
}

TEST(a_request_that_never_ends_is_dropped)
{
    EchoServer *server = echo_server_start((ListenerDesc){.limits = {.request_ms = 200}});
    int peer = connect_to(server);
    put(peer, BYTES(UPGRADE));
    expect_end(peer);
    echo_server_stop(server);
}

TEST(a_silent_peer_is_pinged_and_then_closed)
{
    EchoServer *server = echo_server_start((ListenerDesc){.limits = {.silence_ms = 1500}});
    int peer = open_websocket(server);
    expect_bytes(peer, BYTES("\x89\x00"));
    assert_int_equal(read_close_code(peer), CLOSE_GOING_AWAY);
    echo_server_stop(server);
}

static void check_limit_of_two(ListenerLimits limits, const char *status)
{
    EchoServer *server = echo_server_start((ListenerDesc){.limits = limits});
    int first = open_websocket(server);
    int second = open_websocket(server);
    int third = connect_to(server);
    expect_head(third, status);
    expect_end(third);

    close(first);
    for (int rounds = 0; server->closed == 0;)
        echo_server_wait(&rounds);
    close(open_websocket(server));
    close(second);
    assert_int_equal(echo_server_stop(server).refused, 1);
}

TEST(connections_are_limited_in_all_and_per_address)
{
    check_limit_of_two((ListenerLimits){.sockets = 2}, " 503 ");
    check_limit_of_two((ListenerLimits){.per_address = 2}, " 429 ");
}

static int open_forwarded(const EchoServer *server, const char *addresses, const char *answer)
{
    char request[512];
    TEXT_FORMAT(request, HANDSHAKE "X-Forwarded-For: %s\r\n\r\n", addresses);
    int peer = connect_to(server);
    put(peer, request, strlen(request));
    expect_head(peer, answer);
    return peer;
}

// The addresses are text in a header: nothing connects to them.
TEST(a_forwarded_address_counts_only_behind_a_proxy)
{
    EchoServer *server =
        echo_server_start((ListenerDesc){.behind_proxy = true, .limits = {.per_address = 1}});
    int peer = open_forwarded(server, "192.0.2.1, 2001:db8::1", ANSWER);
    put(peer, BYTES("\x81\x87" NO_MASK "address"));
    expect_bytes(peer, BYTES("\x81\x0B"
                             "2001:db8::1"));
    close(open_forwarded(server, "2001:db8::2", " 429 "));
    close(open_forwarded(server, "192.0.2.1", ANSWER));
    close(peer);
    echo_server_stop(server);

    server = echo_server_start((ListenerDesc){0});
    peer = open_forwarded(server, "192.0.2.1", ANSWER);
    put(peer, BYTES("\x81\x87" NO_MASK "address"));
    expect_bytes(peer, BYTES("\x81\x09"
                             "127.0.0.1"));
    close(peer);
    echo_server_stop(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_may_come_in_pieces_around_a_ping_and_behind_the_handshake),
        cmocka_unit_test(each_kind_of_bad_frame_gets_its_own_close_code),
        cmocka_unit_test(a_flood_of_pings_is_closed),
        cmocka_unit_test(bad_requests_get_a_status_and_then_the_end),
        cmocka_unit_test(requests_sent_together_are_answered_in_order_after_a_half_close),
        cmocka_unit_test(a_request_that_never_ends_is_dropped),
        cmocka_unit_test(a_silent_peer_is_pinged_and_then_closed),
        cmocka_unit_test(connections_are_limited_in_all_and_per_address),
        cmocka_unit_test(a_forwarded_address_counts_only_behind_a_proxy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
