// felucca-tool duel: builds against creatures, for balancing.
#include "trials/duel/duel.h"

#include <stdio.h>
#include <string.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/files.h"
#include "base/flags.h"
#include "base/folders.h"
#include "base/json_writer.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/content.h"

#define PROGRAM "felucca-tool duel"
#define MARKER "<!-- felucca-tool duel --write makes all that follows. -->"

enum {
    PAGE_MAX_SIZE = 1 << 20
};

typedef struct Options {
    const char *class, *content, *page;
    FlagList species;
    int64_t skill, tier, count, players, lair, fights, seed;
    bool has_skill, as_json;
} Options;

typedef ARRAY(const SpeciesDef *) Opponents;

static int choose_opponents(const Catalog *catalog, const char *list, Opponents *out)
{
    for (int32_t danger = 1; !*list && danger <= DANGER_MAX; danger++)
        for (size_t i = 0; i < catalog->species_count; i++)
            if (catalog->species[i].danger == danger && duel_is_opponent(&catalog->species[i]))
                ARRAY_PUSH(out, &catalog->species[i]);
    while (*list) {
        size_t length = strcspn(list, ",");
        char key[2 * KEY_SIZE];
        TEXT_FORMAT(key, "%.*s", (int)MIN(length, sizeof key - 1), list);
        const SpeciesDef *species = catalog_species(catalog, key);
        if (!species)
            return flags_refuse(PROGRAM, "there is no species '%s'", key);
        ARRAY_PUSH(out, species);
        list += length + (list[length] == ',');
    }
    return EXIT_SUCCESS;
}

static void put_result(JsonWriter *json, const DuelDesc *desc, const DuelResult *result)
{
    json_begin_object(json, NULL);
    json_put_string(json, "species", desc->species->key);
    json_put_int(json, "danger", desc->species->danger);
    json_put_int(json, "count", desc->creatures);
    json_put_int(json, "fights", result->fights);
    json_put_int(json, "wins", result->wins);
    json_put_int(json, "timeouts", result->timeouts);
    json_put_number(json, "win_rate", result->win_rate);
    json_put_number(json, "seconds_to_win", result->seconds_to_win);
    json_put_number(json, "hits_left", result->hits_left);
    json_put_number(json, "damage_dealt", result->dealt);
    json_put_number(json, "damage_taken", result->taken);
    json_end_object(json);
}

static void report(DuelDesc desc, const Opponents *opponents, bool as_json)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_string(&json, "build", desc.build->key);
    json_put_int(&json, "players", desc.players);
    json_begin_array(&json, "duels");
    if (!as_json)
        printf("%-20s danger   won  seconds  hits left  dealt  taken\n", desc.build->key);
    for (size_t i = 0; i < opponents->count; i++) {
        desc.species = opponents->items[i];
        DuelResult result = duel_run(&desc);
        put_result(&json, &desc, &result);
        if (!as_json)
            printf("%-20s %6d %3.0f %% %8.1f %8.0f %% %6.0f %6.0f\n", desc.species->key,
                   desc.species->danger, 100 * result.win_rate, result.seconds_to_win,
                   100 * result.hits_left, result.dealt, result.taken);
    }
    json_end_array(&json);
    json_end_object(&json);
    if (as_json)
        puts(buffer_text(&text));
    buffer_free(&text);
}

static int fight(const Catalog *catalog, const Options *options)
{
    DuelDesc desc = {catalog,
                     duel_build(catalog, options->class, (int32_t)options->tier),
                     .players = (int32_t)options->players,
                     .creatures = (int32_t)options->count,
                     .sets_skills = options->has_skill,
                     .skill = (int32_t)options->skill * 10,
                     .lair = (int32_t)options->lair,
                     .fights = (int32_t)options->fights,
                     .seed = (uint64_t)options->seed};
    if (!desc.build)
        return flags_refuse(PROGRAM, "there is no class '%s'%s", options->class,
                            options->tier ? " of that tier" : "");
    Opponents opponents = {0};
    int status = choose_opponents(catalog, options->species.text, &opponents);
    if (status == EXIT_SUCCESS)
        report(desc, &opponents, options->as_json);
    ARRAY_FREE(&opponents);
    return status;
}

static int write_page(const Catalog *catalog, const Options *options)
{
    Error err;
    Buffer page = {0};
    bool done = files_read(options->page, PAGE_MAX_SIZE, &page, &err);
    const char *marker = done ? strstr(buffer_text(&page), MARKER) : NULL;
    if (marker) {
        buffer_truncate(&page, (size_t)(marker - buffer_text(&page)));
        buffer_printf(&page, MARKER "\n\n");
        duel_write_tables(catalog, (int32_t)options->fights, (uint64_t)options->seed, &page);
        done = files_write(options->page, page.bytes, page.size, FILE_WRITE_CACHE, &err);
    } else if (done) {
        done = error_set(&err, "%s lacks the line " MARKER, options->page);
    }
    buffer_free(&page);
    if (done && options->as_json)
        puts("{\"ok\":true}");
    return done ? EXIT_SUCCESS : failure_report(&err, options->as_json);
}

int tool_duel(int argc, char **argv)
{
    FilePath shipped = folders_content();
    Options options = {"warrior", shipped.text, .count = 1, .players = 1, .fights = 100, .seed = 1};
    const Flag flags[] = {
        {"--class", "C", "warrior (the default), archer or mage", .text = &options.class},
        {"--tier", "N", "A complete build of that tier, and not a new character",
         .integer = &options.tier, .min = 1, .max = DUEL_MAX_TIER},
        {"--skill", "N", "Set each of its skills to this", .present = &options.has_skill,
         .integer = &options.skill, .max = 150},
        {"--players", "N", "How many of it fight together", .integer = &options.players, .min = 1,
         .max = DUEL_MAX_SIDE},
        {"--species", "KEY", "Its opponents, with commas between (default: each in turn)",
         .list = &options.species},
        {"--count", "N", "Creatures in each fight", .integer = &options.count, .min = 1,
         .max = DUEL_MAX_SIDE},
        {"--lair", "N", "The danger of a boss's lair", .integer = &options.lair, .min = 1,
         .max = DANGER_MAX},
        {"--fights", "N", "With each species (default 100)", .integer = &options.fights, .min = 1,
         .max = 100000},
        {"--seed", "N", "Of the dice (default 1)", .integer = &options.seed, .max = INT32_MAX},
        {"--content", "DIR", "The Lua content (default: the game's own)", .text = &options.content},
        {"--write", "FILE", "Fight every class and tier, and renew the tables of a page",
         .text = &options.page},
        {"--json", NULL, "Print the results as JSON", .present = &options.as_json},
    };
    FlagsDesc usage = {PROGRAM, "Fights builds against creatures on an open field.", flags,
                       COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    Catalog *catalog = content_load(options.content, &err);
    if (!catalog)
        return failure_report(&err, options.as_json);
    status = options.page ? write_page(catalog, &options) : fight(catalog, &options);
    catalog_destroy(catalog);
    return status;
}
