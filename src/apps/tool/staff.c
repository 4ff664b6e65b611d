// felucca-tool staff: an owner's orders from the console, with the shard running or not.
#include <stdio.h>
#include <string.h>

#include "apps/common/environment.h"
#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "base/text.h"
#include "server/staff/order.h"

#define PROGRAM "felucca-tool staff"

static const char SUMMARY[] =
    "Gives a staff order as an owner, and logs it. Every gateway of a running shard\n"
    "obeys within a second. The order `help` lists the others. For example:\n\n"
    "  " PROGRAM " \"ban Bo 7d selling gold\"\n"
    "  " PROGRAM " \"restart 5m for an update\"\n"
    "  " PROGRAM " \"log 100\"";

static void print_findings(const StaffOrder *order, bool as_json)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", true);
    json_begin_array(&json, "findings");
    ARRAY_FOR_EACH (const ProtoFinding, finding, &order->findings) {
        json_begin_object(&json, NULL);
        json_put_string(&json, "text", finding->text);
        if (finding->id)
            json_put_int(&json, "id", (int64_t)finding->id);
        if (finding->number)
            json_put_int(&json, "number", finding->number);
        json_end_object(&json);
        if (!as_json)
            puts(finding->text);
    }
    json_end_array(&json);
    json_end_object(&json);
    if (as_json)
        puts(buffer_text(&text));
    buffer_free(&text);
}

int tool_staff(int argc, char **argv)
{
    const char *line = "", *url = environment_store();
    bool as_json = false;
    const Flag flags[] = {
        {"ORDER", NULL, "The whole line, in quotes", .text = &line, .required = true},
        {"--store", "URL", STORE_FLAG_HELP, .text = &url, .required = !url},
        {"--json", NULL, "Print the result as JSON", .present = &as_json},
    };
    int status = flags_parse(&(FlagsDesc){PROGRAM, SUMMARY, flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    StaffOrder order = {.floor = ROLE_OWNER};
    if (!text_is_utf8(line, strlen(line)) || !TEXT_COPY(order.line, line))
        return flags_refuse(PROGRAM, "an order is at most %d bytes of UTF-8", PROTO_TEXT_MAX);

    Error err;
    Store *store = store_open(&(StoreDesc){.url = url, .access = STORE_EDIT}, &err);
    if (!store)
        return failure_report(&err, as_json);
    staff_give(&order, store);
    store_close(store);
    if (!order.error)
        print_findings(&order, as_json);
    staff_free(&order);
    return order.error ? failure_report(&order.why, as_json) : EXIT_SUCCESS;
}
