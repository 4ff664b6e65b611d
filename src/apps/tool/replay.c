// felucca-tool replay: runs a recorded region again and compares its state, tick by tick.
#include <inttypes.h>
#include <stdio.h>

#include "apps/common/assets.h"
#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/hash.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/memory.h"
#include "rules/tape/playback.h"
#include "server/recording.h"

typedef struct Verdict {
    RegionId region;
    PlaybackStatus status;
    RecordingPiece ending; // RECORDING_ENTRIES if a tick differs before the end
    Error difference;
} Verdict;

static const char *const ENDINGS[] = {
    [RECORDING_STOPPED] = "stopped",
    [RECORDING_FULL] = "full",
    [RECORDING_CUT_SHORT] = "cut_short",
};

static bool play(Recording *recording, Playback *playback, const char *path, Verdict *verdict,
                 Error *err)
{
    Reader entries;
    PlaybackOutcome outcome = PLAYBACK_SAME;
    while (outcome == PLAYBACK_SAME &&
           (verdict->ending = recording_next(recording, &entries, err)) == RECORDING_ENTRIES)
        outcome = playback_feed(playback, entries, &verdict->difference);
    verdict->region = recording_region(recording);
    verdict->status = playback_status(playback);
    if (outcome == PLAYBACK_DAMAGED)
        return error_set(err, "%s is damaged: %s", path, verdict->difference.text);
    if (verdict->ending != RECORDING_DAMAGED && verdict->status.runs == 0)
        return error_set(err, "%s holds no tick: region %d,%d never ran on its server", path,
                         region_id_column(verdict->region), region_id_row(verdict->region));
    return verdict->ending != RECORDING_DAMAGED;
}

// The world comes last, since the default one may have to be baked.
static bool replay(const char *path, const AssetFolders *folders, Verdict *verdict, Error *err)
{
    Recording *recording = recording_open(path, err);
    Catalog *catalog = recording ? assets_load_catalog(folders, err) : NULL;
    bool ok = catalog && recording_check_content(recording, catalog, err);
    BakedWorld *world = ok ? assets_open_world(folders, err) : NULL;
    ok = world && recording_check_world(recording, world, err);
    Playback *playback = ok ? playback_create(world, catalog) : NULL;
    ok = ok && play(recording, playback, path, verdict, err);
    playback_destroy(playback);
    baked_world_destroy(world);
    catalog_destroy(catalog);
    recording_close(recording);
    return ok;
}

static void print_json(const Verdict *verdict, const char *hash)
{
    bool same = verdict->ending != RECORDING_ENTRIES;
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", same);
    json_put_int(&json, "column", region_id_column(verdict->region));
    json_put_int(&json, "row", region_id_row(verdict->region));
    json_put_int(&json, "runs", verdict->status.runs);
    json_put_int(&json, "ticks", verdict->status.ticks);
    json_put_int(&json, "commands", verdict->status.commands);
    json_put_string(&json, "hash", hash);
    if (same) {
        json_put_string(&json, "ending", ENDINGS[verdict->ending]);
    } else {
        json_put_int(&json, "differs_at", verdict->status.tick);
        json_put_string(&json, "error", verdict->difference.text);
    }
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

int tool_replay(int argc, char **argv)
{
    const char *path = NULL;
    AssetFolders folders = {0};
    bool as_json = false;
    const Flag flags[] = {
        {"FILE", NULL, "A recording from felucca-server --record", .text = &path, .required = true},
        {"--world", "DIR", "The world that it was made in", .text = &folders.world},
        {"--content", "DIR", "The Lua content that it was made with", .text = &folders.content},
        {"--json", NULL, "Print the counts, the hash and the tick that differs",
         .present = &as_json},
    };
    FlagsDesc usage = {"felucca-tool replay", "Runs a recorded region again and checks each tick.",
                       flags, COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    Verdict verdict = {0};
    if (!replay(path, &folders, &verdict, &err))
        return failure_report(&err, as_json);
    if (verdict.ending == RECORDING_CUT_SHORT)
        log_warning("%s has no end: its server died or still runs, or this is a part of it", path);
    if (verdict.ending == RECORDING_ENTRIES)
        log_error("%s", verdict.difference.text);
    char hash[HASH_TEXT_SIZE];
    hash_format(verdict.status.hash, hash);
    if (as_json)
        print_json(&verdict, hash);
    else
        printf("Region %d,%d: %" PRId64 " ticks and %" PRId64
               " commands replayed the same, to the state hash %s\n",
               region_id_column(verdict.region), region_id_row(verdict.region),
               verdict.status.ticks, verdict.status.commands, hash);
    return verdict.ending == RECORDING_ENTRIES ? EXIT_FAILURE : EXIT_SUCCESS;
}
