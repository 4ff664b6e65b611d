// felucca-tool services: a throwaway PostgreSQL and NATS, to try a cluster on one machine.
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/clock.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/process.h"
#include "trials/services/services.h"

#define PROGRAM "felucca-tool services"
#define SUMMARY                                                                               \
    "Runs PostgreSQL and NATS on free loopback ports until Ctrl-C, then deletes their data. " \
    "Neither\nhas a password."

enum {
    POLL_MS = 50
};

static void print_urls(const Service *database, const Service *bus, bool as_json)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    if (as_json) {
        json_begin_object(&json, NULL);
        json_put_string(&json, "store", service_url(database));
        json_put_string(&json, "bus", service_url(bus));
        json_end_object(&json);
    } else {
        buffer_printf(&text, "export FELUCCA_STORE=%s FELUCCA_BUS=%s", service_url(database),
                      service_url(bus));
    }
    puts(buffer_text(&text));
    (void)fflush(stdout);
    buffer_free(&text);
}

int tool_services(int argc, char **argv)
{
    bool as_json = false;
    const Flag flags[] = {{"--json", NULL, "Print the URLs as JSON", .present = &as_json}};
    int status = flags_parse(&(FlagsDesc){PROGRAM, SUMMARY, flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    process_defer_interrupts();
    Service *database = service_postgres_create(NULL, &err);
    Service *bus = database ? service_nats_create(NULL, &err) : NULL;
    status = bus ? EXIT_SUCCESS : failure_report(&err, as_json);
    if (bus) {
        log_info("PostgreSQL and NATS run until Ctrl-C.");
        print_urls(database, bus, as_json);
        while (!process_is_interrupted())
            clock_sleep_ms(POLL_MS);
    }
    service_destroy(bus);
    service_destroy(database);
    return status;
}
