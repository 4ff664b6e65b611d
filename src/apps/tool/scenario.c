// felucca-tool scenario: a demo's fight, on the real server but without a picture.
#include <stdio.h>

#include "apps/common/assets.h"
#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "apps/tool/economy.h"
#include "apps/tool/errantry.h"
#include "apps/tool/siege.h"
#include "atlas/atlas.h"
#include "base/flags.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "base/text.h"
#include "trials/scenario/bout.h"

enum {
    LONGEST_MS = 180000
};

static void put_moments(JsonWriter *json, const char *key, const Moments *moments)
{
    json_begin_object(json, key);
    ARRAY_FOR_EACH (const Moment, moment, moments)
        json_put_number(json, moment->key, (double)moment->ms / 1000);
    json_end_object(json);
}

static void print_json(const BoutReport *report)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", report->outcome != BOUT_UNDECIDED);
    json_put_string(&json, "outcome", bout_outcome_key(report->outcome));
    json_put_number(&json, "seconds", (double)report->ms / 1000);
    json_put_int(&json, "foes", report->foes);
    json_put_int(&json, "foes_slain", report->foes_slain);
    json_put_int(&json, "broken", report->broken);
    put_moments(&json, "first_used", &report->powers);
    put_moments(&json, "first_broken", &report->breakages);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void print_story(const Catalog *catalog, const BoutReport *report)
{
    static const char *const endings[] = {"Nobody has won", "The hero has won",
                                          "The hero has fallen", "Nobody is left alive"};
    ARRAY_FOR_EACH (const Moment, moment, &report->powers) {
        const PowerDef *power = catalog_power(catalog, moment->key);
        printf("%5.1f s  %s\n", (double)moment->ms / 1000, power ? power->name : moment->key);
    }
    printf("%5.1f s  %s: %d of %d foes slain, %d objects broken\n", (double)report->ms / 1000,
           endings[report->outcome], report->foes_slain, report->foes, report->broken);
}

int tool_scenario(int argc, char **argv)
{
    AssetFolders folders = {0};
    ErrantryOptions errantry = {0};
    const char *name = NULL;
    int64_t seed = 1, attackers = BATTLE_USUAL_ATTACKERS, defenders = BATTLE_USUAL_DEFENDERS;
    bool as_json = false;
    const Flag flags[] = {
        {"NAME", NULL, "economy, quests, siege; or cabin, camp or another of content/scenarios",
         .text = &name, .required = true},
        {"--seed", "N", "Of the dice (default 1)", .integer = &seed, .max = (double)WORLD_MAX_SEED},
        {"--attackers", "N", "siege: bots (default 40)", .integer = &attackers,
         .min = BATTLE_LEAST_HOST, .max = BATTLE_GREATEST_HOST},
        {"--defenders", "N", "siege: likewise (default 24)", .integer = &defenders,
         .min = BATTLE_LEAST_HOST, .max = BATTLE_GREATEST_HOST},
        {"--content", "DIR", "The Lua content to use", .text = &folders.content},
        {"--size", "N", "quests: of the world that is baked from the seed (default 1024)",
         .integer = &errantry.size, .min = ATLAS_MIN_SIZE, .max = WORLD_MAX_SIZE},
        {"--world", "DIR", "quests: a baked world to use instead", .text = &folders.world},
        {"--people", "KEY", "quests: only this people's chain", .text = &errantry.people},
        {"--calling", "KEY", "quests: play it as this (default: each in turn)",
         .text = &errantry.calling},
        {"--hours", "N", "quests: then take any other work, until this many hours have passed",
         .integer = &errantry.hours, .min = 1, .max = 100},
        {"--trace", NULL, "quests: tell all that the bot does, on stderr",
         .present = &errantry.trace},
        {"--json", NULL, "Print the outcome and its moments", .present = &as_json},
    };
    FlagsDesc usage = {"felucca-tool scenario", "Lets a demo play itself, without a picture.",
                       flags, COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    Scenario scenario = {0};
    Bout *bout = NULL;
    Catalog *catalog = assets_load_catalog(&folders, &err);
    if (catalog && text_equal(name, "economy")) {
        status = tool_economy(catalog, (uint64_t)seed, as_json);
        catalog_destroy(catalog);
        return status;
    }
    if (catalog && text_equal(name, "quests")) {
        status = tool_errantry(catalog, &folders, (uint64_t)seed, &errantry, as_json);
        catalog_destroy(catalog);
        return status;
    }
    if (catalog && text_equal(name, "siege")) {
        BattleDesc desc = {.catalog = catalog,
                           .seed = (uint64_t)seed,
                           {(int32_t)attackers, (int32_t)defenders},
                           .crashes = true};
        status = tool_siege(desc, assets_content_folder(&folders).text, as_json);
        catalog_destroy(catalog);
        return status;
    }
    if (catalog &&
        scenario_load(&scenario, assets_content_folder(&folders).text, name, catalog, &err))
        bout = bout_create(
            &(BoutDesc){&scenario, catalog, .seed = (uint64_t)seed, .automatic = true}, &err);
    if (!bout || !bout_run(bout, LONGEST_MS, &err)) {
        status = failure_report(&err, as_json);
    } else {
        if (as_json)
            print_json(&bout->report);
        else
            print_story(catalog, &bout->report);
        status = bout->report.outcome == BOUT_UNDECIDED ? EXIT_FAILURE : EXIT_SUCCESS;
    }
    bout_destroy(bout);
    scenario_free(&scenario);
    catalog_destroy(catalog);
    return status;
}
