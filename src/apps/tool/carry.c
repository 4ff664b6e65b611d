// felucca-tool carry: a new store for a new world, with the people of an old one.
#include <stdio.h>

#include "apps/common/assets.h"
#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "server/staff/carry.h"
#include "store/backup.h"

#define PROGRAM "felucca-tool carry"

static const char SUMMARY[] =
    "Makes a new store for another world, with the accounts and characters of a backup\n"
    "and all that they hold. It never replaces a store.";

static void report(const CarryCounts *counts, const char *world, bool as_json)
{
    if (!as_json) {
        printf("Carried over to world %s. Characters: %zu. Stacks kept: %zu, returned by post: "
               "%zu, left behind: %zu.\n",
               world, counts->characters, counts->kept, counts->returned, counts->left);
        return;
    }
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", true);
    json_put_string(&json, "world", world);
    json_put_int(&json, "characters", (int64_t)counts->characters);
    json_put_int(&json, "kept", (int64_t)counts->kept);
    json_put_int(&json, "returned", (int64_t)counts->returned);
    json_put_int(&json, "left", (int64_t)counts->left);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

int tool_carry(int argc, char **argv)
{
    AssetFolders folders = {0};
    const char *path = NULL, *url = NULL;
    bool as_json = false;
    const Flag flags[] = {
        {"--from", "FILE", "A backup of the old shard", .text = &path, .required = true},
        {"--world", "DIR", "The new world", .text = &folders.world, .required = true},
        {"--store", "URL", "The new store: sqlite:FILE or postgres://...", .text = &url,
         .required = true},
        {"--content", "DIR", "The Lua content", .text = &folders.content},
        {"--json", NULL, "Print the result as JSON", .present = &as_json},
    };
    int status = flags_parse(&(FlagsDesc){PROGRAM, SUMMARY, flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    StoreSnapshot snapshot = {0};
    CarryCounts counts;
    Catalog *catalog = assets_load_catalog(&folders, &err);
    BakedWorld *world = catalog ? assets_open_world(&folders, &err) : NULL;
    bool carried = world && backup_read(path, &snapshot, &err) &&
                   carry_over(&snapshot, baked_world_manifest(world), catalog, &counts, &err) &&
                   store_restore(url, &snapshot, &err);
    if (carried)
        report(&counts, snapshot.world, as_json);
    store_snapshot_free(&snapshot);
    baked_world_destroy(world);
    catalog_destroy(catalog);
    return carried ? EXIT_SUCCESS : failure_report(&err, as_json);
}
