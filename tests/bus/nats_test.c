#include "bus/nats.h"

#include <stdatomic.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/process.h"
#include "base/text.h"
#include "bus/hearer.h"
#include "bus/nats/address.h"
#include "bus/nats/parts.h"
#include "support/test.h"
#include "trials/services/services.h"

#define AWAIT(condition)                                                                \
    for (int64_t until = clock_monotonic_ms() + 60000; !(condition); clock_sleep_ms(1)) \
    REQUIRE(clock_monotonic_ms() < until)

static Service *start_server(const char *settings)
{
    Error err;
    Service *server = service_nats_create(settings, &err);
    if (!server)
        fail_msg("%s", err.text);
    return server;
}

static Bus *connect_to(const char *url)
{
    Error err;
    Bus *bus = bus_nats_create(&(BusNatsDesc){.url = url}, &err);
    if (!bus)
        fail_msg("%s", err.text);
    return bus;
}

static void assert_works(const char *url)
{
    Bus *bus = connect_to(url);
    bus_settle(bus);
    bus_destroy(bus);
}

static void assert_refused(const char *url, const char *cause)
{
    Error err;
    assert_null(bus_nats_create(&(BusNatsDesc){.url = url}, &err));
    assert_contains(err.text, cause);
    assert_null(strstr(err.text, "hunter"));
}

TEST(a_url_names_servers_credentials_and_options)
{
    NatsAddress address;
    REQUIRE(nats_address_parse("tls://ada:p%2Cw@:d@one,tls://[::1]:5,two:6/?ca=/a%20b&prefix=x",
                               &address, NULL));
    assert_true(address.secure);
    assert_string_equal(address.user, "ada");
    assert_string_equal(address.password, "p,w@:d");
    assert_int_equal(address.server_count, 3);
    assert_int_equal(address.servers[0].port, 4222);
    assert_string_equal(address.servers[1].host, "::1");
    assert_int_equal(address.servers[2].port, 6);
    assert_string_equal(address.ca.text, "/a b");
    assert_string_equal(address.prefix, "x");
}

TEST(a_wrong_url_is_explained_and_never_quoted)
{
    const char *cases[][2] = {
        {"http://ada:hunter@host", "must start with nats://"},
        {"nats://", "server 1 is not HOST"},
        {"nats://ada:hunter,2@host", "%2C"},
        {"nats://ada:hunter?2@host", "%3F"},
        {"nats://ada:hunter%@host", "escape"},
        {"nats://ada:hunter@one,bo:hunter@two", "different credentials"},
        {"nats://one,tls://two", "mixes schemes"},
        {"nats://host?hunter=2", "its options are"},
        {"nats://host?ca=file", "need tls://"},
        {"tls://host?cert=file", "go together"},
        {"nats://host?prefix=a.*", "its prefix"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error err;
        assert_false(bus_nats_check_url(cases[i][0], &err));
        assert_contains(err.text, cases[i][1]);
        assert_null(strstr(err.text, "hunter"));
    }
}

TEST(pieces_of_two_senders_join_and_a_gap_loses_only_its_message)
{
    char texts[3][700];
    size_t offsets[3] = {0};
    Joiner joiner = {0};
    Buffer part = {0}, joined = {0};
    for (int round = 0; round < 3; round++) {
        for (int sender = 0; sender < 3; sender++) {
            memset(texts[sender], 'a' + sender, sizeof texts[sender]);
            offsets[sender] = parts_cut(reader_over(texts[sender], sizeof texts[sender]),
                                        (uint64_t)sender, offsets[sender], PARTS_SIZE_MIN, &part);
            Reader message;
            bool lost = round == 1 && sender == 1;
            if (!lost && parts_join(&joiner, reader_over(part.bytes, part.size), &message))
                buffer_append(&joined, message.next, message.left);
            assert_false(parts_join(&joiner, reader_over("\2junk", 5), &message));
        }
    }
    assert_int_equal(joined.size, 1400);
    assert_memory_equal(joined.bytes, texts[0], 700);
    assert_memory_equal(joined.bytes + 700, texts[2], 700);
    assert_int_equal(joiner.joints.count, 0);
    joiner_free(&joiner);
    buffer_free(&part);
    buffer_free(&joined);
}

TEST(passwords_and_tokens_are_checked)
{
    Service *server = start_server("authorization { user: ada, password: 'hunter\"2\\,' }");
    int port = service_port(server);
    assert_works(files_path("nats://ada:hunter%%222%%5C%%2C@127.0.0.1:%d", port).text);
    assert_refused(files_path("nats://ada:hunter3@127.0.0.1:%d", port).text, "Authorization");
    service_kill(server);
    assert_refused(files_path("nats://ada:hunter3@127.0.0.1:%d", port).text, "nothing answers");
    service_destroy(server);

    server = start_server("authorization { token: hunter2 }");
    assert_works(files_path("nats://hunter2@127.0.0.1:%d", service_port(server)).text);
    service_destroy(server);
}

// NAME.pem and NAME.key: self-signed, for 127.0.0.1 alone.
static FilePath make_certificate(const FilePath *folder, const char *name)
{
    FilePath stem = files_path("%s/%s", folder->text, name), log = files_path("%s.log", stem.text);
    const char *script = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                         "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 "
                         "-out \"$0.pem\" -keyout \"$0.key\"";
    const char *arguments[] = {"/bin/sh", "-c", script, stem.text, NULL};
    Process *openssl = process_start(&(ProcessDesc){.arguments = arguments, .log = log.text}, NULL);
    assert_int_equal(process_wait(openssl, 60000), 0);
    process_destroy(openssl);
    return stem;
}

TEST(tls_checks_the_server_its_name_and_the_client)
{
    FilePath folder = test_make_folder();
    FilePath own = make_certificate(&folder, "server"),
             client = make_certificate(&folder, "client");
    FilePath settings = files_path(
        "tls { cert_file: '%s.pem', key_file: '%s.key', ca_file: '%s.pem', verify: true }",
        own.text, own.text, client.text);
    Service *server = start_server(settings.text);
    int port = service_port(server);
    FilePath ca = files_path("ca=%s.pem", own.text);
    FilePath identity = files_path("cert=%s.pem&key=%s.key", client.text, client.text);

    assert_works(files_path("tls://127.0.0.1:%d?%s&%s", port, ca.text, identity.text).text);
    assert_refused(files_path("tls://127.0.0.1:%d?%s", port, identity.text).text, "certificate");
    assert_refused(files_path("tls://localhost:%d?%s&%s", port, ca.text, identity.text).text,
                   "mismatch");
    assert_refused(files_path("tls://127.0.0.1:%d?%s", port, ca.text).text, "cannot reach");
    assert_refused(files_path("tls://127.0.0.1:%d?ca=%s/no.pem", port, folder.text).text, "no.pem");
    service_destroy(server);

    server = start_server(NULL);
    assert_refused(files_path("tls://127.0.0.1:%d", service_port(server)).text, "Secure");
    service_destroy(server);
}

TEST(after_a_restart_it_listens_again_and_replays_nothing)
{
    Service *server = start_server(NULL);
    Bus *bus = connect_to(service_url(server));
    Hearer before, meanwhile;
    hearer_start(&before, bus, "news");
    service_kill(server);
    AWAIT(!bus_nats_status(bus).connected);
    hearer_start(&meanwhile, bus, "news.local");
    bus_say(bus, "news", "stale");
    REQUIRE(service_start(server, NULL));
    AWAIT(bus_nats_status(bus).connected);

    bus_say(bus, "news", "fresh");
    bus_say(bus, "news.local", "too");
    bus_settle(bus);
    assert_int_equal(bus_nats_status(bus).reconnects, 1);
    assert_int_equal(bus_nats_status(bus).dropped, 1);
    hearer_stop(&before, "fresh");
    hearer_stop(&meanwhile, "too");
    bus_destroy(bus);
    service_destroy(server);
}

TEST(a_server_that_hangs_holds_nobody_up_and_the_next_takes_over)
{
    Service *first = start_server(NULL), *second = start_server(NULL);
    Bus *bus = connect_to(files_path("%s,%s", service_url(first), service_url(second)).text);
    service_freeze(first, true);
    size_t size = 16 << 20; // more than the sockets hold
    void *flood = memory_alloc(1, size);
    bus_publish(bus, "frames", flood, size);
    free(flood);
    assert_int_equal(bus_nats_status(bus).sent_messages, 0);

    AWAIT(bus_nats_status(bus).reconnects == 1);
    bus_settle(bus);
    bus_destroy(bus);
    service_destroy(first);
    service_destroy(second);
}

static void count_wake(void *context)
{
    ++*(atomic_int *)context;
}

TEST(a_slow_subscriber_is_woken_once_and_loses_the_oldest)
{
    Service *server = start_server(NULL);
    atomic_int wakes = 0;
    BusNatsDesc desc = {
        .url = service_url(server), .waker = {count_wake, &wakes}, .queue_size = 10000};
    Bus *slow = bus_nats_create(&desc, NULL), *sender = connect_to(desc.url);
    Hearer hearer;
    hearer_start(&hearer, slow, "news");
    bus_settle(slow);
    AWAIT(atomic_load(&wakes) == 1);
    for (uint8_t i = 1; i <= 100; i++)
        bus_publish(sender, "news", (uint8_t[1000]){[999] = i}, 1000);
    bus_destroy(sender); // which sends what waits
    AWAIT(bus_nats_status(slow).received_messages == 1 + 100);

    bus_poll(slow);
    assert_int_equal(wakes, 2);
    assert_in_range(hearer.messages, 5, 10);
    assert_int_equal(hearer.heard.bytes[hearer.heard.size - 1], 100);
    assert_int_equal(bus_nats_status(slow).dropped, 100 - hearer.messages);
    hearer_stop(&hearer, NULL);
    bus_destroy(slow);
    service_destroy(server);
}

TEST(a_prefix_keeps_two_shards_apart)
{
    Service *server = start_server(NULL);
    Bus *ours = connect_to(service_url(server));
    Bus *theirs = connect_to(files_path("%s?prefix=other", service_url(server)).text);
    Hearer hearer;
    hearer_start(&hearer, ours, "news");
    bus_settle(ours);
    bus_say(theirs, "news", "a");
    bus_settle(theirs);
    bus_settle(ours);
    hearer_stop(&hearer, "");
    bus_destroy(ours);
    bus_destroy(theirs);
    service_destroy(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_url_names_servers_credentials_and_options),
        cmocka_unit_test(a_wrong_url_is_explained_and_never_quoted),
        cmocka_unit_test(pieces_of_two_senders_join_and_a_gap_loses_only_its_message),
        cmocka_unit_test(passwords_and_tokens_are_checked),
        cmocka_unit_test(tls_checks_the_server_its_name_and_the_client),
        cmocka_unit_test(after_a_restart_it_listens_again_and_replays_nothing),
        cmocka_unit_test(a_server_that_hangs_holds_nobody_up_and_the_next_takes_over),
        cmocka_unit_test(a_slow_subscriber_is_woken_once_and_loses_the_oldest),
        cmocka_unit_test(a_prefix_keeps_two_shards_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
