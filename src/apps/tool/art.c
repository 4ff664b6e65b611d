// felucca-tool art: bakes the art pack, and shows what is in it.
#include <stdio.h>
#include <string.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "art/art.h"
#include "art/export/export.h"
#include "art/preview.h"
#include "art/sound/export.h"
#include "base/clock.h"
#include "base/flags.h"
#include "base/folders.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "pack/folder.h"

typedef struct ArtOptions {
    const char *out, *content, *sheets, *export, *sounds, *only;
    bool crispness, json;
} ArtOptions;

static double percent(uint32_t part, uint32_t whole)
{
    return whole > 0 ? 100.0 * part / whole : 0;
}

static int compare_least_crisp_first(const void *a, const void *b)
{
    const ArtEntry *first = a, *second = b;
    double one = percent(first->crispness.mixed, first->crispness.texels);
    double other = percent(second->crispness.mixed, second->crispness.texels);
    return one != other ? (one < other) - (one > other) : strcmp(first->key, second->key);
}

static void print_crispness(ArtEntries *entries)
{
    ARRAY_SORT(entries, compare_least_crisp_first);
    printf("%-32s %8s %7s %13s\n", "sprite", "texels", "mixed", "unsure edges");
    ARRAY_FOR_EACH (const ArtEntry, entry, entries) {
        RasterCrispness count = entry->crispness;
        if (count.texels > 0)
            printf("%-32s %8u %6.1f%% %12.1f%%\n", entry->key, count.texels,
                   percent(count.mixed, count.texels), percent(count.unsure, count.edges));
    }
}

static bool write_exports(const ArtOptions *options, const ArtEntries *entries, Error *err)
{
    if (!options->sheets && !options->export && !options->sounds)
        return true;
    Pack *pack = pack_load_folder(options->out, err);
    bool ok = pack &&
              (!options->sheets ||
               art_write_sheets(pack, entries, options->only, options->sheets, err)) &&
              (!options->export || art_export(pack, entries, options->export, err)) &&
              (!options->sounds || art_export_sounds(pack, entries, options->sounds, err));
    pack_close(pack);
    return ok;
}

static void print_report(const ArtOptions *options, const ArtBakeReport *report, double seconds)
{
    if (!options->json) {
        printf("%s: baked %zu of %zu scripts in %.2f s\n", options->out, report->baked,
               report->scripts, seconds);
        return;
    }
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", true);
    json_put_int(&json, "scripts", (int64_t)report->scripts);
    json_put_int(&json, "baked", (int64_t)report->baked);
    json_put_number(&json, "seconds", seconds);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static bool run(const ArtOptions *options, Error *err)
{
    double started = clock_monotonic_seconds();
    ArtEntries entries = {0};
    ArtBakeReport report;
    ArtBakeDesc desc = {
        .content_folder = options->content,
        .pack_folder = options->out,
        .only = options->only,
        .entries = &entries,
    };
    bool ok = art_bake(&desc, &report, err);
    double seconds = clock_monotonic_seconds() - started;
    ok = ok && write_exports(options, &entries, err);
    if (ok)
        print_report(options, &report, seconds);
    if (ok && options->crispness)
        print_crispness(&entries);
    ARRAY_FREE(&entries);
    return ok;
}

int tool_art(int argc, char **argv)
{
    FilePath content = folders_content();
    ArtOptions options = {.content = content.text};
    const Flag flags[] = {
        {"--out", "DIR", "The pack to bring up to date", .text = &options.out, .required = true},
        {"--content", "DIR", "The content folder, if not the game's own", .text = &options.content},
        {"--only", "NAME", "Only this group, script or sprite", .text = &options.only},
        {"--sheets", "DIR", "Write lit sheets, by day and night", .text = &options.sheets},
        {"--export", "DIR", "Write sprites as PNG and figures as GLB", .text = &options.export},
        {"--sounds", "DIR", "Write each sound as DIR/SCRIPT/NAME.wav", .text = &options.sounds},
        {"--crispness", NULL, "List the sprites, least crisp first", .present = &options.crispness},
        {"--json", NULL, "Print how much was baked as JSON", .present = &options.json},
    };
    FlagsDesc desc = {"felucca-tool art", "Bakes the art scripts that changed into an art pack.",
                      flags, COUNT_OF(flags)};
    int status = flags_parse(&desc, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    if (options.json && options.crispness)
        return flags_refuse(desc.program,
                            "--crispness prints a table, so it cannot go with --json");
    Error err;
    return run(&options, &err) ? EXIT_SUCCESS : failure_report(&err, options.json);
}
