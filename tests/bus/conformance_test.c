// What every bus promises, asked of the local one and of a real NATS server.
#include "base/memory.h"
#include "base/rng.h"
#include "bus/hearer.h"
#include "bus/local.h"
#include "bus/nats.h"
#include "support/test.h"
#include "trials/services/services.h"

// Two nodes' ends of a bus. The local bus is both.
typedef struct Pair {
    Bus *ours, *theirs;
    Service *server;
} Pair;

static int open_local(void **state)
{
    Bus *bus = bus_local_create();
    *state = memory_copy(&(Pair){bus, bus}, sizeof(Pair));
    return 0;
}

static int open_nats(void **state)
{
    Service *server = service_nats_create("max_payload: 65536", NULL);
    REQUIRE(server);
    BusNatsDesc desc = {.url = service_url(server)};
    Pair pair = {bus_nats_create(&desc, NULL), bus_nats_create(&desc, NULL), server};
    REQUIRE(pair.ours && pair.theirs);
    *state = memory_copy(&pair, sizeof pair);
    return 0;
}

static int close_pair(void **state)
{
    Pair *pair = *state;
    if (pair->theirs != pair->ours)
        bus_destroy(pair->theirs);
    bus_destroy(pair->ours);
    service_destroy(pair->server);
    free(pair);
    return 0;
}

static void settle(const Pair *pair)
{
    bus_settle(pair->theirs);
    bus_settle(pair->ours);
}

TEST(every_subscriber_of_a_subject_hears_it_once_the_sender_too)
{
    Pair *pair = *state;
    Hearer first, second, sender, other, longer;
    hearer_start(&first, pair->ours, "news");
    hearer_start(&second, pair->ours, "news");
    hearer_start(&other, pair->ours, "weather");
    hearer_start(&longer, pair->ours, "news.local");
    hearer_start(&sender, pair->theirs, "news");
    settle(pair);
    bus_say(pair->theirs, "news", "a");
    bus_publish(pair->theirs, "news", NULL, 0);
    bus_say(pair->theirs, "news", "b");
    assert_int_equal(first.messages + sender.messages, 0);

    settle(pair);
    assert_int_equal(first.messages, 3);
    hearer_stop(&first, "ab");
    hearer_stop(&second, "ab");
    hearer_stop(&sender, "ab");
    hearer_stop(&other, "");
    hearer_stop(&longer, "");
}

TEST(nothing_is_kept_for_a_later_subscriber)
{
    Pair *pair = *state;
    Hearer early, late;
    hearer_start(&early, pair->ours, "news");
    settle(pair);
    bus_say(pair->theirs, "news", "a");
    settle(pair);
    hearer_stop(&early, "a");
    bus_say(pair->theirs, "news", "b");
    settle(pair);
    hearer_start(&late, pair->ours, "news");
    settle(pair);
    bus_say(pair->theirs, "news", "c");
    settle(pair);
    hearer_stop(&late, "c");
}

static void expect_next(void *context, Reader message)
{
    uint32_t *next = context;
    assert_int_equal(reader_u32(&message), (*next)++);
}

TEST(order_holds_across_subjects)
{
    Pair *pair = *state;
    uint32_t next = 0;
    BusSubscription *all = bus_subscribe(pair->ours, "all", expect_next, &next);
    BusSubscription *one = bus_subscribe(pair->ours, "node.1", expect_next, &next);
    settle(pair);
    for (uint32_t i = 0; i < 3000; i++)
        bus_publish(pair->theirs, i % 3 ? "all" : "node.1", &i, sizeof i);
    settle(pair);
    assert_int_equal(next, 3000);
    bus_unsubscribe(pair->ours, all);
    bus_unsubscribe(pair->ours, one);
}

TEST(a_handler_may_publish_and_unsubscribe)
{
    Pair *pair = *state;
    Hearer first, second, third, echo;
    hearer_start(&first, pair->ours, "news");
    hearer_start(&second, pair->ours, "news");
    hearer_start(&third, pair->ours, "news");
    hearer_start(&echo, pair->theirs, "echo");
    first.victim = &second;
    first.echo_to = "echo";
    third.victim = &third;
    settle(pair);
    bus_say(pair->theirs, "news", "a");
    bus_say(pair->theirs, "news", "b");
    hearer_await(&first, 2);
    hearer_await(&echo, 2);
    hearer_stop(&first, "ab");
    hearer_stop(&second, "");
    hearer_stop(&third, "a");
    hearer_stop(&echo, "ab");
}

TEST(messages_of_any_size_arrive_whole)
{
    Pair *pair = *state;
    const size_t sizes[] = {65535, 65536, 2 * (65536 - 17), 1, 3 << 20};
    Hearer hearer;
    hearer_start(&hearer, pair->ours, "frames");
    settle(pair);
    Rng rng = rng_seeded(1);
    Buffer sent = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        uint8_t *bytes = buffer_extend(&sent, sizes[i]);
        for (size_t at = 0; at < sizes[i]; at++)
            bytes[at] = (uint8_t)rng_next(&rng);
        bus_publish(pair->theirs, "frames", bytes, sizes[i]);
    }
    settle(pair);
    assert_int_equal(hearer.messages, COUNT_OF(sizes));
    assert_int_equal(hearer.heard.size, sent.size);
    assert_memory_equal(hearer.heard.bytes, sent.bytes, sent.size);
    hearer_stop(&hearer, NULL);
    buffer_free(&sent);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_subscriber_of_a_subject_hears_it_once_the_sender_too),
        cmocka_unit_test(nothing_is_kept_for_a_later_subscriber),
        cmocka_unit_test(order_holds_across_subjects),
        cmocka_unit_test(a_handler_may_publish_and_unsubscribe),
        cmocka_unit_test(messages_of_any_size_arrive_whole),
    };
    return cmocka_run_group_tests_name("local", tests, open_local, close_pair) +
           cmocka_run_group_tests_name("nats", tests, open_nats, close_pair);
}
