// felucca-tool backup and restore: a whole shard to a file, and from a file into a new store.
#include <stdio.h>

#include "apps/common/environment.h"
#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/memory.h"
#include "store/audit.h"
#include "store/backup.h"

// A shard whose books do not balance still deserves its backup.
static void report(const char *verb, const StoreSnapshot *snapshot, bool as_json)
{
    const StoreContents *game = &snapshot->game;
    Audit audit = audit_contents(game);
    if (audit.problem_count > 0)
        log_warning("the shard does not pass the audit: %s", audit.problems.items[0].text);
    Buffer text = {0};
    if (as_json) {
        JsonWriter json = {.out = &text};
        json_begin_object(&json, NULL);
        json_put_bool(&json, "ok", true);
        json_put_string(&json, "world", snapshot->world);
        json_put_int(&json, "accounts", (int64_t)snapshot->accounts.count);
        json_put_int(&json, "characters", (int64_t)game->characters.count);
        json_put_int(&json, "stacks", (int64_t)game->items.count);
        json_put_int(&json, "problem_count", (int64_t)audit.problem_count);
        json_end_object(&json);
    } else {
        buffer_printf(
            &text, "%s the shard of world %s. Accounts: %zu. Characters: %zu. Stacks: %zu.", verb,
            snapshot->world, snapshot->accounts.count, game->characters.count, game->items.count);
    }
    puts(buffer_text(&text));
    buffer_free(&text);
    audit_free(&audit);
}

static bool back_up(const char *url, const char *path, StoreSnapshot *snapshot, Error *err)
{
    Store *store = store_open(&(StoreDesc){.url = url, .access = STORE_READ}, err);
    bool read = store && store_read_snapshot(store, snapshot, err) == STORE_OK;
    store_close(store);
    return read && backup_write(path, snapshot, err);
}

static bool restore(const char *url, const char *path, StoreSnapshot *snapshot, Error *err)
{
    return backup_read(path, snapshot, err) && store_restore(url, snapshot, err);
}

typedef struct Copy {
    const char *program, *summary;
    const char *file_flag, *file_help;
    bool (*run)(const char *url, const char *path, StoreSnapshot *snapshot, Error *err);
    const char *done;
} Copy;

static int run(const Copy *copy, int argc, char **argv)
{
    const char *url = environment_store(), *path = NULL;
    bool as_json = false;
    const Flag flags[] = {
        {"--store", "URL", STORE_FLAG_HELP, .text = &url, .required = !url},
        {copy->file_flag, "FILE", copy->file_help, .text = &path, .required = true},
        {"--json", NULL, "Print the result as JSON", .present = &as_json},
    };
    int status =
        flags_parse(&(FlagsDesc){copy->program, copy->summary, flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    StoreSnapshot snapshot = {0};
    bool done = copy->run(url, path, &snapshot, &err);
    if (done)
        report(copy->done, &snapshot, as_json);
    store_snapshot_free(&snapshot);
    return done ? EXIT_SUCCESS : failure_report(&err, as_json);
}

int tool_backup(int argc, char **argv)
{
    const Copy copy = {
        .program = "felucca-tool backup",
        .summary = "Writes a whole shard, as it is at one moment, to a file. It is safe while the "
                   "shard runs.",
        .file_flag = "--out",
        .file_help = "The backup; an older one there is replaced",
        .run = back_up,
        .done = "Backed up",
    };
    return run(&copy, argc, argv);
}

int tool_restore(int argc, char **argv)
{
    const Copy copy = {
        .program = "felucca-tool restore",
        .summary = "Makes a new store, of either kind, from a backup. It never replaces a store.",
        .file_flag = "--from",
        .file_help = "The backup",
        .run = restore,
        .done = "Restored",
    };
    return run(&copy, argc, argv);
}
