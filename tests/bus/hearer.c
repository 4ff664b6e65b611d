#include "bus/hearer.h"

#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "support/test.h"

enum {
    PATIENCE_MS = 60000
};

static void hear(void *context, Reader message)
{
    Hearer *hearer = context;
    hearer->messages++;
    buffer_append(&hearer->heard, message.next, message.left);
    if (hearer->echo_to)
        bus_publish(hearer->bus, hearer->echo_to, message.next, message.left);
    if (hearer->victim) {
        bus_unsubscribe(hearer->bus, hearer->victim->subscription);
        hearer->victim->subscription = NULL;
    }
}

void hearer_start(Hearer *hearer, Bus *bus, const char *subject)
{
    *hearer = (Hearer){.bus = bus, .subscription = bus_subscribe(bus, subject, hear, hearer)};
}

void hearer_stop(Hearer *hearer, const char *expected)
{
    if (expected)
        assert_string_equal(buffer_text(&hearer->heard), expected);
    bus_unsubscribe(hearer->bus, hearer->subscription);
    buffer_free(&hearer->heard);
}

void hearer_await(Hearer *hearer, size_t messages)
{
    int64_t deadline_ms = clock_monotonic_ms() + PATIENCE_MS;
    for (bus_poll(hearer->bus); hearer->messages < messages; bus_poll(hearer->bus)) {
        REQUIRE(clock_monotonic_ms() < deadline_ms);
        clock_sleep_ms(1);
    }
}

void bus_say(Bus *bus, const char *subject, const char *text)
{
    bus_publish(bus, subject, text, strlen(text));
}

void bus_settle(Bus *bus)
{
    char subject[BUS_SUBJECT_SIZE];
    TEXT_FORMAT(subject, "settle.%p", (void *)bus);
    Hearer hearer;
    hearer_start(&hearer, bus, subject);
    bus_say(bus, subject, "");
    hearer_await(&hearer, 1);
    hearer_stop(&hearer, "");
}
