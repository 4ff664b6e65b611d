// felucca-tool chaos: breaks a real cluster under a swarm of bots, and reports what survived.
#include <inttypes.h>
#include <stdio.h>

#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/process.h"
#include "trials/chaos/chaos.h"
#include "world/manifest.h"

#define PROGRAM "felucca-tool chaos"
#define SUMMARY                                                                                 \
    "Starts PostgreSQL, NATS, sims and gateways on loopback, plays bots on them, and kills,\n"  \
    "stops and restarts one after another. Exits with 1 if a character is in two places, an\n"  \
    "item is doubled or lost, a bot does not return or a replaced sim writes. The faults are\n" \
    "rolling, and kill- or stop- followed by sim, gateway, database or bus."

enum {
    BOTS_MAX = 10000,
    ROUNDS_MAX = 1000,
    WAIT_SECONDS_MAX = 60,
    WORLD_SIZE_MAX = 4096,
};

static int parse_options(ChaosDesc *desc, bool *json, int argc, char **argv)
{
    int64_t sims = 3, gateways = 2, bots = 1000, rounds = 1, size = 768, seed = 0;
    double calm = 2, outage = 4;
    const Flag flags[] = {
        {"--sims", "N", "How many (3)", .integer = &sims, .min = 2, .max = CHAOS_NODES_MAX},
        {"--gateways", "N", "How many (2)", .integer = &gateways, .min = 2, .max = CHAOS_NODES_MAX},
        {"--bots", "N", "How many (1000)", .integer = &bots, .min = 1, .max = BOTS_MAX},
        {"--faults", "FAULT,...", "In this order (all of them)", .text = &desc->faults},
        {"--rounds", "N", "Times through the faults (1)", .integer = &rounds, .min = 1,
         .max = ROUNDS_MAX},
        {"--calm", "S", "Untroubled play that ends each episode (2)", .number = &calm, .min = 0.1,
         .max = WAIT_SECONDS_MAX},
        {"--outage", "S", "How long the database or the bus stays away (4)", .number = &outage,
         .min = 0.1, .max = WAIT_SECONDS_MAX},
        {"--world", "DIR", "A baked world, in place of a flat one", .text = &desc->world},
        {"--size", "N", "Tiles a side of the flat world (768)", .integer = &size,
         .min = WORLD_MIN_SIZE, .max = WORLD_SIZE_MAX},
        {"--seed", "N", "Seeds the bots' choices", .integer = &seed, .max = INT32_MAX},
        {"--logs", "DIR", "Keep the nodes' logs there", .text = &desc->logs},
        {"--json", NULL, "Print the report as JSON", .present = json},
    };
    int status = flags_parse(&(FlagsDesc){PROGRAM, SUMMARY, flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    desc->sims = (int32_t)sims;
    desc->gateways = (int32_t)gateways;
    desc->bots = (int32_t)bots;
    desc->rounds = (int32_t)rounds;
    desc->world_size = (int32_t)size;
    desc->calm_ms = (int32_t)(calm * 1000);
    desc->outage_ms = (int32_t)(outage * 1000);
    desc->seed = (uint64_t)seed;
    Error err;
    return chaos_check(desc, &err) ? FLAGS_CONTINUE
                                   : flags_refuse(PROGRAM, "--faults: %s", err.text);
}

static void print_summary(const ChaosReport *report)
{
    printf("All %d bots came through %zu episodes in %.0f s.\n", report->returned,
           report->episodes.count, report->seconds);
    printf("Nothing was in two places in %" PRId64 " surveys, and %" PRId64 " audits balanced.\n",
           report->surveys, report->audits);
    printf("Gold: %" PRId64 " moves acknowledged, and none astray in %" PRId64 " checks.\n",
           report->ledger.moves, report->ledger.checks);
    if (report->failover_ms)
        printf("The longest pause in a failover was %" PRId64 " ms.\n", report->failover_ms);
    if (report->drain_pause_ms)
        printf("The longest pause in a drain was %" PRId64 " ms.\n", report->drain_pause_ms);
}

static void print_json(const ChaosDesc *desc, const ChaosReport *report)
{
    Buffer text = {0};
    chaos_write_report(desc, report, &(JsonWriter){.out = &text});
    puts(buffer_text(&text));
    buffer_free(&text);
}

int tool_chaos(int argc, char **argv)
{
    FilePath folder = process_own_folder();
    FilePath server = files_path("%s/felucca-server", folder.text);
    ChaosDesc desc = {.server = server.text};
    bool json = false;
    int status = parse_options(&desc, &json, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    ChaosReport report = chaos_run(&desc);
    bool ok = report.problems.count == 0;
    ARRAY_FOR_EACH (const Error, problem, &report.problems)
        log_error("%s", problem->text);
    if (json)
        print_json(&desc, &report);
    else if (ok)
        print_summary(&report);
    chaos_report_free(&report);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
