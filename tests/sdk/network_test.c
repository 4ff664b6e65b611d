// The transport to a shard that has several gateways.
#include "sdk/network.h"

#include "net/echo_server.h"
#include "net/ports.h"
#include "support/test.h"

static FetchResult get(Transport transport, const char *path)
{
    FetchResult result;
    transport.methods->get(transport.context, path, 100, 7);
    for (int rounds = 0; !transport.methods->collect(transport.context, &result);)
        echo_server_wait(&rounds);
    assert_int_equal(result.tag, 7);
    buffer_free(&result.body);
    return result;
}

static bool link_works(Transport transport)
{
    Buffer echo = {0};
    bool heard = false;
    transport.methods->connect(transport.context);
    transport.methods->send(transport.context, "hail", 4);
    for (int rounds = 0; !heard && !transport.methods->poll(transport.context).closed;
         echo_server_wait(&rounds))
        heard = transport.methods->receive(transport.context, &echo);
    buffer_free(&echo);
    return heard;
}

TEST(gets_and_links_pass_over_gateways_that_are_away)
{
    EchoServer *server = echo_server_start((ListenerDesc){0});
    int away = ports_find_free();
    FilePath urls = files_path("ws://127.0.0.1:%d,ws://127.0.0.1:%d/ws, ws://127.0.0.1:%d", away,
                               server->port, away);
    Network *network = network_create(urls.text, NULL);
    Transport transport = network_transport(network);
    assert_true(get(transport, "/bytes/5").ok);
    assert_int_equal(get(transport, "/nothing").status, 404);

    // The first link goes where the GET was answered, and each later one to the next gateway.
    for (int link = 0; link < 4; link++)
        assert_int_equal(link_works(transport), link % 3 == 0);
    echo_server_stop(server);
    assert_int_equal(get(transport, "/bytes/5").status, 0);
    network_destroy(network);
}

TEST(one_bad_address_spoils_the_list)
{
    Error err;
    assert_null(network_create("ws://one,two", &err));
    assert_contains(err.text, "\"two\"");
    assert_null(network_create("ws://one,", &err));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gets_and_links_pass_over_gateways_that_are_away),
        cmocka_unit_test(one_bad_address_spoils_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
