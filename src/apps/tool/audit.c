// felucca-tool audit: checks that every item in a store exists exactly once.
#include <inttypes.h>
#include <stdio.h>

#include "apps/common/environment.h"
#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/memory.h"
#include "store/audit.h"
#include "store/store.h"

static void put_ledger(JsonWriter *json, const StoreContents *contents)
{
    json_begin_array(json, "ledger");
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &contents->ledger) {
        json_begin_object(json, NULL);
        json_put_string(json, "key", line->key);
        json_put_string(json, "reason", line->reason);
        json_put_int(json, "created", line->created);
        json_put_int(json, "destroyed", line->destroyed);
        json_end_object(json);
    }
    json_end_array(json);
}

static void print_json(const Audit *audit, const StoreContents *contents)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", audit->problem_count == 0);
    json_begin_object(&json, "items");
    ARRAY_FOR_EACH (const AuditTotal, total, &audit->totals)
        json_put_int(&json, total->key, total->existing);
    json_end_object(&json);
    json_put_int(&json, "stacks", (int64_t)contents->items.count);
    json_put_int(&json, "characters", (int64_t)contents->characters.count);
    put_ledger(&json, contents);
    json_put_int(&json, "problem_count", (int64_t)audit->problem_count);
    json_begin_array(&json, "problems");
    ARRAY_FOR_EACH (const Error, problem, &audit->problems)
        json_put_string(&json, NULL, problem->text);
    json_end_array(&json);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void print_table(const Audit *audit, const StoreContents *contents)
{
    printf("%-24s %14s %14s %14s\n", "key", "created", "destroyed", "existing");
    ARRAY_FOR_EACH (const AuditTotal, total, &audit->totals)
        printf("%-24s %14" PRId64 " %14" PRId64 " %14" PRId64 "\n", total->key, total->created,
               total->destroyed, total->existing);
    printf("\nStacks: %zu. Characters: %zu. Problems: %zu.\n", contents->items.count,
           contents->characters.count, audit->problem_count);
}

static bool read_contents(const char *url, StoreContents *contents, Error *err)
{
    Store *store = store_open(&(StoreDesc){.url = url, .access = STORE_READ}, err);
    bool read = store && store_read_all(store, contents, err) == STORE_OK;
    store_close(store);
    return read;
}

int tool_audit(int argc, char **argv)
{
    const char *url = environment_store();
    bool as_json = false;
    const Flag flags[] = {
        {"--store", "URL", STORE_FLAG_HELP, .text = &url, .required = !url},
        {"--json", NULL, "Print the result as JSON", .present = &as_json},
    };
    const char *summary = "Checks that every item exists exactly once, and exits with 1 if not.\n"
                          "It changes nothing, and is safe while the shard runs.";
    int status = flags_parse(&(FlagsDesc){"felucca-tool audit", summary, flags, COUNT_OF(flags)},
                             argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    StoreContents contents;
    if (!read_contents(url, &contents, &err))
        return failure_report(&err, as_json);

    Audit audit = audit_contents(&contents);
    if (as_json)
        print_json(&audit, &contents);
    else
        print_table(&audit, &contents);
    ARRAY_FOR_EACH (const Error, problem, &audit.problems)
        log_error("%s", problem->text);
    status = audit.problem_count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    audit_free(&audit);
    store_contents_free(&contents);
    return status;
}
