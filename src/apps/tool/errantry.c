#include "apps/tool/errantry.h"

#include "apps/common/failure.h"
#include "atlas/atlas.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "trials/scenario/errantry.h"

enum {
    DEFAULT_SIZE = 1024
};

static void put_chain(JsonWriter *json, const ErrantryDesc *desc, const ErrantryReport *report)
{
    json_begin_object(json, NULL);
    json_put_string(json, "people", desc->people);
    json_put_string(json, "calling", desc->calling);
    json_put_bool(json, "ok", report->ok);
    if (!report->ok)
        json_put_string(json, "problem", report->failure.text);
    json_put_int(json, "steps", report->steps);
    json_put_int(json, "seconds", report->chain_ms / 1000);
    json_put_int(json, "level", report->level);
    json_put_int(json, "kills", report->record.kills);
    json_put_int(json, "deaths", report->record.deaths);
    json_put_int(json, "dodges", report->record.dodges);
    json_put_int(json, "detours", report->record.detours);
    json_put_int(json, "other_quests", report->other_quests);
    json_end_object(json);
}

static void print_chain(const ErrantryDesc *desc, const ErrantryReport *report)
{
    printf("%-8s %-8s %5d %7d %5d %5d %6d %7d %6d  %s\n", desc->people, desc->calling,
           report->steps, (int)(report->chain_ms / 60000), report->level, report->record.kills,
           report->record.deaths, report->record.detours, report->other_quests,
           report->ok ? "" : report->failure.text);
    fflush(stdout);
}

static BakedWorld *open_world(const Catalog *catalog, const AssetFolders *folders, uint64_t seed,
                              const ErrantryOptions *options, Error *err)
{
    if (options->people && !catalog_people(catalog, options->people))
        error_write(err, "there is no people \"%s\"", options->people);
    else if (options->calling && !catalog_calling(catalog, options->calling))
        error_write(err, "there is no calling \"%s\"", options->calling);
    else if (folders->world)
        return assets_open_world(folders, err);
    else
        return atlas_generate(&(AtlasDesc){seed,
                                           options->size ? (int32_t)options->size : DEFAULT_SIZE,
                                           .content_folder = assets_content_folder(folders).text},
                              err);
    return NULL;
}

int tool_errantry(const Catalog *catalog, const AssetFolders *folders, uint64_t seed,
                  const ErrantryOptions *options, bool as_json)
{
    Error err;
    BakedWorld *world = open_world(catalog, folders, seed, options, &err);
    if (!world)
        return failure_report(&err, as_json);
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "chains");
    if (!as_json)
        puts("People   Calling  Steps Minutes Level Kills Deaths Detours Others");
    bool ok = true;
    for (size_t i = 0; i < catalog->people_count; i++) {
        const char *calling = catalog->callings[(i + seed) % catalog->calling_count].key;
        ErrantryDesc desc = {catalog,
                             world,
                             catalog->peoples[i].key,
                             options->calling ? options->calling : calling,
                             seed,
                             options->hours * 3600000,
                             options->trace ? stderr : NULL};
        if (options->people && !text_equal(options->people, desc.people))
            continue;
        ErrantryReport report = errantry_run(&desc);
        ok = ok && report.ok;
        put_chain(&json, &desc, &report);
        if (!as_json)
            print_chain(&desc, &report);
    }
    json_end_array(&json);
    json_put_bool(&json, "ok", ok);
    json_end_object(&json);
    if (as_json)
        puts(buffer_text(&text));
    buffer_free(&text);
    baked_world_destroy(world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
