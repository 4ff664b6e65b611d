#include "support/test.h"

#include "base/memory.h"
#include "net/url.h"

TEST(a_websocket_url_leads_to_the_same_shards_files)
{
    const char *const cases[][3] = {
        {"ws://127.0.0.1:2593/ws", "/ws", "http://127.0.0.1:2593"},
        {"ws://localhost:2593", "/ws", "http://localhost:2593"},
        {"wss://isle.example/game/ws?a=/b", "/game/ws?a=/b", "https://isle.example:443/game"},
        {"ws://[::1]/", "/ws", "http://[::1]:80"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Url url;
        char base[URL_SIZE];
        REQUIRE(url_parse_websocket(cases[i][0], &url, NULL));
        url_format_http_base(&url, base);
        assert_string_equal(url.path, cases[i][1]);
        assert_string_equal(base, cases[i][2]);
    }
}

TEST(other_urls_are_refused)
{
    const char *const urls[] = {"",          "isle:2593", "http://isle/ws",  "ws://",
                                "ws://a:/",  "ws://a:0",  "ws://a:65536",    "ws://[::1",
                                "ws://u@a/", "ws://a/ b", "ws://a/\r\nX: y", "ws://a:99999999999"};
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        Url url;
        Error err;
        assert_false(url_parse_websocket(urls[i], &url, &err));
        assert_contains(err.text, "ws://HOST:PORT/ws");
    }
}

TEST(an_endpoint_needs_both_parts)
{
    Endpoint endpoint;
    REQUIRE(endpoint_parse("[::]:0", &endpoint, NULL));
    assert_string_equal(endpoint.host, "::");
    assert_int_equal(endpoint.port, 0);
    assert_false(endpoint_parse("localhost", &endpoint, NULL));
    assert_false(endpoint_parse(":2593", &endpoint, NULL));
    assert_false(endpoint_parse("a:1/", &endpoint, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_websocket_url_leads_to_the_same_shards_files),
        cmocka_unit_test(other_urls_are_refused),
        cmocka_unit_test(an_endpoint_needs_both_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
