#include "bus/local.h"

#include "bus/hearer.h"
#include "support/test.h"

TEST(a_poll_delivers_to_those_subscribed_at_the_time_and_runs_to_the_end)
{
    Bus *bus = bus_local_create();
    Hearer early, late, echo;
    hearer_start(&early, bus, "news");
    hearer_start(&echo, bus, "echo");
    early.echo_to = "echo";
    bus_say(bus, "news", "a");
    hearer_start(&late, bus, "news");
    bus_say(bus, "news", "b");
    bus_poll(bus);
    bus_say(bus, "news", "never polled");
    hearer_stop(&early, "ab");
    hearer_stop(&echo, "ab");
    hearer_stop(&late, "b");
    bus_destroy(bus);
}

// Publishes the bytes 1 to 200, one a millisecond.
static Buffer heard_over_bad_network(uint64_t seed)
{
    int64_t now_ms = 0;
    Bus *bus = bus_local_create();
    bus_local_set_faults(bus, (BusFaults){clock_fake(&now_ms), seed, 50, .lost_percent = 25});
    Hearer hearer;
    hearer_start(&hearer, bus, "news");
    for (uint8_t byte = 1; byte <= 200; byte++, now_ms++) {
        bus_publish(bus, "news", &byte, 1);
        bus_poll(bus);
    }
    size_t heard_at_once = hearer.heard.size;
    now_ms += 50;
    bus_poll(bus);
    assert_true(hearer.heard.size > heard_at_once);
    bus_unsubscribe(bus, hearer.subscription);
    bus_destroy(bus);
    return hearer.heard;
}

TEST(faults_delay_and_lose_by_the_seed_but_never_reorder)
{
    Buffer first = heard_over_bad_network(1), again = heard_over_bad_network(1);
    Buffer other = heard_over_bad_network(2);
    assert_in_range(first.size, 120, 180);
    for (size_t i = 1; i < first.size; i++)
        assert_true(first.bytes[i - 1] < first.bytes[i]);
    assert_string_equal(buffer_text(&first), buffer_text(&again));
    assert_string_not_equal(buffer_text(&first), buffer_text(&other));
    buffer_free(&first);
    buffer_free(&again);
    buffer_free(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_poll_delivers_to_those_subscribed_at_the_time_and_runs_to_the_end),
        cmocka_unit_test(faults_delay_and_lose_by_the_seed_but_never_reorder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
