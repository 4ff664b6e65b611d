#include "support/test.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/echo_server.h"
#include "net/fetch.h"
#include "net/websocket.h"

static WebSocket *dial(int port, const char *path)
{
    char url[URL_SIZE];
    TEXT_FORMAT(url, "ws://127.0.0.1:%d%s", port, path);
    WebSocket *socket = websocket_open(url, NULL);
    REQUIRE(socket);
    return socket;
}

static void expect_message(WebSocket *socket, const char *expected)
{
    Buffer message = {0};
    for (int rounds = 0; !websocket_receive(socket, &message); echo_server_wait(&rounds))
        REQUIRE(websocket_poll(socket) != WEBSOCKET_CLOSED);
    assert_string_equal(buffer_text(&message), expected);
    buffer_free(&message);
}

static void expect_close(WebSocket *socket, int code, const char *reason)
{
    for (int rounds = 0; websocket_poll(socket) != WEBSOCKET_CLOSED;)
        echo_server_wait(&rounds);
    assert_int_equal(websocket_close_code(socket), code);
    assert_contains(websocket_close_reason(socket), reason);
}

TEST(messages_of_every_length_come_back_in_order)
{
    EchoServer *server = echo_server_start((ListenerDesc){.limits = {.message_size = 1 << 20}});
    WebSocket *socket = dial(server->port, "/ws");
    const size_t sizes[] = {0, 1, 125, 126, 65535, 65536, 500000};
    char *text = MEMORY_NEW_ARRAY(char, 1 << 20);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        websocket_send(socket, memset(text, 'a', sizes[i]), sizes[i]); // before it is even open

    memset(text, 0, 1 << 20);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        expect_message(socket, memset(text, 'a', sizes[i]));
    free(text);
    websocket_destroy(socket);
    echo_server_stop(server);
}

TEST(last_words_and_the_reason_arrive_with_a_close)
{
    EchoServer *server = echo_server_start((ListenerDesc){0});
    WebSocket *socket = dial(server->port, "/ws");
    websocket_send(socket, "farewell", 8);
    websocket_send(socket, "close", 5);
    websocket_send(socket, "unheard", 7);
    expect_close(socket, CLOSE_REPLACED, "as you wish");
    expect_message(socket, "farewell");
    assert_false(websocket_receive(socket, &(Buffer){0}));
    websocket_destroy(socket);
    echo_server_stop(server);
}

TEST(a_wrong_path_a_lost_server_and_a_dead_port_each_say_so)
{
    EchoServer *server = echo_server_start((ListenerDesc){0});
    int port = server->port;
    WebSocket *astray = dial(port, "/elsewhere");
    expect_close(astray, CLOSE_ABNORMAL, "404 Not Found");

    WebSocket *abandoned = dial(port, "/ws");
    websocket_send(abandoned, "hello", 5);
    expect_message(abandoned, "hello");
    echo_server_stop(server);
    expect_close(abandoned, CLOSE_ABNORMAL, "lost");

    WebSocket *late = dial(port, "/ws");
    expect_close(late, CLOSE_ABNORMAL, "connect");
    websocket_destroy(astray);
    websocket_destroy(abandoned);
    websocket_destroy(late);
}

TEST(a_reader_that_stalls_is_dropped_and_another_is_served)
{
    EchoServer *server = echo_server_start((ListenerDesc){0});
    WebSocket *stalled = dial(server->port, "/ws");
    WebSocket *bystander = dial(server->port, "/ws");
    websocket_send(stalled, "hello", 5);
    expect_message(stalled, "hello");
    websocket_send(stalled, "flood", 5);
    for (int rounds = 0; server->closed == 0; echo_server_wait(&rounds)) {
        websocket_send(bystander, "still here", 10);
        expect_message(bystander, "still here");
    }
    assert_int_equal(websocket_poll(bystander), WEBSOCKET_OPEN);
    websocket_destroy(stalled);
    websocket_destroy(bystander);

    ListenerCounters counters = echo_server_stop(server);
    assert_int_equal(counters.slow_readers, 1);
    assert_in_range(counters.bytes_out, 1, 2 << 20); // the kernel hid little of it
}

TEST(a_message_longer_than_the_queue_does_not_get_its_reader_dropped)
{
    EchoServer *server = echo_server_start((ListenerDesc){.limits.send_queue = 512});
    WebSocket *socket = dial(server->port, "/ws");
    char text[2000] = "";
    memset(text, 'a', sizeof text - 1);
    websocket_send(socket, text, strlen(text));
    websocket_send(socket, "hello", 5);
    expect_message(socket, text);
    expect_message(socket, "hello");
    websocket_destroy(socket);
    assert_int_equal(echo_server_stop(server).slow_readers, 0);
}

static void get(Fetcher *fetcher, int port, const char *path, size_t max_size, uint64_t tag)
{
    char url[URL_SIZE];
    TEXT_FORMAT(url, "http://127.0.0.1:%d%s", port, path);
    fetcher_get(fetcher, url, max_size, tag);
}

static FetchResult next_result(Fetcher *fetcher)
{
    FetchResult result;
    for (int rounds = 0; !fetcher_poll(fetcher, &result);)
        echo_server_wait(&rounds);
    return result;
}

TEST(many_fetches_share_a_few_connections)
{
    enum {
        COUNT = 40,
        UNIT = 100000
    };
    EchoServer *server = echo_server_start((ListenerDesc){0});
    Fetcher *fetcher = fetcher_create();
    for (int tag = 1; tag <= COUNT; tag++) {
        char path[32];
        TEXT_FORMAT(path, "/bytes/%d", tag * UNIT);
        get(fetcher, server->port, path, (size_t)tag * UNIT, (uint64_t)tag);
    }
    uint64_t tags_seen = 0;
    for (int i = 0; i < COUNT; i++) {
        FetchResult result = next_result(fetcher);
        assert_true(result.ok);
        assert_int_equal(result.body.size, result.tag * UNIT);
        tags_seen |= UINT64_C(1) << (result.tag - 1);
        buffer_free(&result.body);
    }
    assert_int_equal(tags_seen, (UINT64_C(1) << COUNT) - 1);
    fetcher_destroy(fetcher);
    assert_in_range(echo_server_stop(server).accepted, 1, 6);
}

static void expect_failure(Fetcher *fetcher, int status, const char *why)
{
    FetchResult result = next_result(fetcher);
    assert_false(result.ok);
    assert_int_equal(result.status, status);
    assert_contains(result.error.text, why);
    buffer_free(&result.body);
}

TEST(a_failed_fetch_names_its_url_and_cause)
{
    EchoServer *server = echo_server_start((ListenerDesc){0});
    Fetcher *fetcher = fetcher_create();
    get(fetcher, server->port, "/nothing", 100, 0);
    expect_failure(fetcher, HTTP_CODE_NOT_FOUND, "/nothing: HTTP status 404");
    get(fetcher, server->port, "/bytes/101", 100, 0);
    expect_failure(fetcher, HTTP_CODE_OK, "longer than 100 bytes");

    FilePath folder = test_make_folder();
    FilePath file = files_path("file://%s", folder.text);
    fetcher_get(fetcher, file.text, 100, 0);
    expect_failure(fetcher, 0, "not supported");

    get(fetcher, server->port, "/bytes/1", 100, 0); // abandoned
    fetcher_destroy(fetcher);
    echo_server_stop(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_of_every_length_come_back_in_order),
        cmocka_unit_test(last_words_and_the_reason_arrive_with_a_close),
        cmocka_unit_test(a_wrong_path_a_lost_server_and_a_dead_port_each_say_so),
        cmocka_unit_test(a_reader_that_stalls_is_dropped_and_another_is_served),
        cmocka_unit_test(a_message_longer_than_the_queue_does_not_get_its_reader_dropped),
        cmocka_unit_test(many_fetches_share_a_few_connections),
        cmocka_unit_test(a_failed_fetch_names_its_url_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
