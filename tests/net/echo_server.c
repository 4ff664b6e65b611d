#include "net/echo_server.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"

enum {
    TICK_MS = 1,
    FLOOD_SIZE = 20000,
    BODY_MAX = 1 << 26,
    ROUNDS_MAX = 60000
};

static void on_opened(void *context, Connection *connection)
{
    (void)connection;
    ((EchoServer *)context)->opened++;
}

static void on_message(void *context, Connection *connection, const char *text, size_t size)
{
    if (text_equal(text, "close"))
        connection_close(connection, CLOSE_REPLACED, "as you wish");
    else if (text_equal(text, "flood"))
        ((EchoServer *)context)->flooded = connection;
    else if (text_equal(text, "address"))
        connection_send(connection, connection->address, strlen(connection->address));
    else
        connection_send(connection, text, size);
}

static void on_closed(void *context, Connection *connection)
{
    EchoServer *server = context;
    if (server->flooded == connection)
        server->flooded = NULL;
    server->closed++;
}

static void on_request(void *context, const HttpRequest *request, HttpResponse *response)
{
    (void)context;
    int64_t size = 0;
    if (!text_starts_with(request->path, "/bytes/") ||
        !text_parse_int(request->path + strlen("/bytes/"), 1, BODY_MAX, &size)) {
        http_answer_text(response, HTTP_CODE_NOT_FOUND, "no");
        return;
    }
    response->status = HTTP_CODE_OK;
    response->content_type = "text/plain";
    memset(buffer_extend(&response->body, (size_t)size), 'x', (size_t)size);
}

static void on_tick(void *context)
{
    char filler[FLOOD_SIZE];
    memset(filler, 'x', sizeof filler);
    EchoServer *server = context;
    if (server->flooded)
        connection_send(server->flooded, filler, sizeof filler);
}

static void on_woken(void *context)
{
    loop_stop(((EchoServer *)context)->loop);
}

static void run(void *context)
{
    loop_run(((EchoServer *)context)->loop);
}

EchoServer *echo_server_start(ListenerDesc desc)
{
    EchoServer *server = MEMORY_NEW(EchoServer);
    server->loop = loop_create(&(LoopDesc){server, TICK_MS, on_tick, on_woken}, NULL);
    REQUIRE(server->loop);
    server->listener = listener_open(server->loop, &(Endpoint){"127.0.0.1", 0}, NULL);
    REQUIRE(server->listener);
    server->port = listener_port(server->listener);

    desc.routes = (HttpRoutes){server, on_request};
    desc.websocket_path = "/ws";
    desc.handler = (ConnectionHandler){server, on_opened, on_message, on_closed};
    listener_serve(server->listener, &desc);
    server->thread = thread_start(run, server);
    return server;
}

ListenerCounters echo_server_stop(EchoServer *server)
{
    loop_wake(server->loop);
    thread_join(server->thread);
    ListenerCounters counters = listener_counters(server->listener);
    listener_close(server->listener);
    loop_destroy(server->loop);
    assert_int_equal(server->opened, server->closed);
    free(server);
    return counters;
}

void echo_server_wait(int *rounds)
{
    REQUIRE(++*rounds < ROUNDS_MAX);
    clock_sleep_ms(1);
}
