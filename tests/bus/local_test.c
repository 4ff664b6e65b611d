#include "bus/local.h"

#include <string.h>

#include "support/test.h"

typedef struct Listener {
    Bus *bus;
    BusSubscription *subscription;
    Buffer heard;
    struct Listener *victim; // is unsubscribed when this one hears anything
    const char *echo_to;
} Listener;

static void hear(void *context, Reader message)
{
    Listener *listener = context;
    buffer_append(&listener->heard, message.next, message.left);
    if (listener->echo_to)
        bus_publish(listener->bus, listener->echo_to, message.next, message.left);
    if (listener->victim) {
        bus_unsubscribe(listener->bus, listener->victim->subscription);
        listener->victim->subscription = NULL;
    }
}

static void start_listening(Listener *listener, Bus *bus, const char *subject)
{
    *listener = (Listener){.bus = bus, .subscription = bus_subscribe(bus, subject, hear, listener)};
}

static void stop_having_heard(Listener *listener, const char *expected)
{
    assert_string_equal(buffer_text(&listener->heard), expected);
    bus_unsubscribe(listener->bus, listener->subscription);
    buffer_free(&listener->heard);
}

static void say(Bus *bus, const char *subject, const char *text)
{
    bus_publish(bus, subject, text, strlen(text));
}

TEST(those_subscribed_at_the_time_hear_a_subject_in_order)
{
    Bus *bus = bus_local_create();
    Listener early, late, other;
    start_listening(&early, bus, "news");
    start_listening(&other, bus, "weather");
    say(bus, "news", "a");
    start_listening(&late, bus, "news");
    say(bus, "news", "b");
    bus_publish(bus, "news", NULL, 0);
    assert_int_equal(early.heard.size, 0);

    bus_poll(bus);
    say(bus, "news", "never polled");
    stop_having_heard(&early, "ab");
    stop_having_heard(&late, "b");
    stop_having_heard(&other, "");
    bus_destroy(bus);
}

TEST(a_handler_may_publish_and_unsubscribe)
{
    Bus *bus = bus_local_create();
    Listener first, second, third, echo;
    start_listening(&first, bus, "news");
    start_listening(&second, bus, "news");
    start_listening(&third, bus, "news");
    start_listening(&echo, bus, "echo");
    first.victim = &second;
    first.echo_to = "echo";
    third.victim = &third;
    say(bus, "news", "a");
    say(bus, "news", "b");
    bus_poll(bus);
    stop_having_heard(&first, "ab");
    stop_having_heard(&second, "");
    stop_having_heard(&third, "a");
    stop_having_heard(&echo, "ab");
    bus_destroy(bus);
}

// Publishes the bytes 1 to 200, one a millisecond.
static Buffer heard_over_bad_network(uint64_t seed)
{
    int64_t now_ms = 0;
    Bus *bus = bus_local_create();
    bus_local_set_faults(bus, (BusFaults){clock_fake(&now_ms), seed, 50, .lost_percent = 25});
    Listener listener;
    start_listening(&listener, bus, "news");
    for (uint8_t byte = 1; byte <= 200; byte++, now_ms++) {
        bus_publish(bus, "news", &byte, 1);
        bus_poll(bus);
    }
    size_t heard_at_once = listener.heard.size;
    now_ms += 50;
    bus_poll(bus);
    assert_true(listener.heard.size > heard_at_once);
    bus_unsubscribe(bus, listener.subscription);
    bus_destroy(bus);
    return listener.heard;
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
        cmocka_unit_test(those_subscribed_at_the_time_hear_a_subject_in_order),
        cmocka_unit_test(a_handler_may_publish_and_unsubscribe),
        cmocka_unit_test(faults_delay_and_lose_by_the_seed_but_never_reorder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
