// felucca-tool swarm: plays many bots on a shard and reports how it served them.
#include <inttypes.h>
#include <stdio.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/flags.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "trials/swarm/swarm.h"

#define PROGRAM "felucca-tool swarm"

enum {
    GATHER_SLACK_MS = 60000, // beyond the time that the ramp takes
    SLOW_RAMP = 20,          // what a shard on a slow disk still manages
    RETIRE_LIMIT_MS = 15000,
    SECONDS_MAX = 7 * 24 * 60 * 60,
    ROAM_MAX = 48, // `walk` reaches little further
};

typedef struct Options {
    SwarmDesc swarm;
    double seconds;
    bool json;
} Options;

static int parse_options(Options *options, int argc, char **argv)
{
    SwarmDesc *desc = &options->swarm;
    const char *mix = NULL;
    const char *spread = "0";
    int64_t count = 100, ramp = 500, group = 0, roam = 0, seed = 0, tiles = SWARM_WHOLE_WORLD;
    const Flag flags[] = {
        {"--server", "URL,...", "The gateways (ws://127.0.0.1:2593/ws)", .text = &desc->servers},
        {"--bots", "N", "How many (100)", .integer = &count, .min = 1, .max = SWARM_BOTS_MAX},
        {"--seconds", "S", "How long they play once all have joined (30)",
         .number = &options->seconds, .max = SECONDS_MAX},
        {"--mix", "KIND=SHARE,...", "Of walker=10,fighter=3,passer=2,talker=2,idler=3,pacer=0",
         .text = &mix},
        {"--spread", "TILES", "The width of the square of their homes, or `world` (0: one crowd)",
         .text = &spread},
        {"--group", "N", "Bots that share a home (10)", .integer = &group, .min = 1,
         .max = SWARM_BOTS_MAX},
        {"--roam", "TILES", "How far they go from home (24)", .integer = &roam, .min = 1,
         .max = ROAM_MAX},
        {"--ramp", "N", "Bots that join in a second (500)", .integer = &ramp, .min = 1,
         .max = SWARM_BOTS_MAX},
        {"--prefix", "WORD", "Begins their names, to tell swarms apart (Bot)",
         .text = &desc->prefix},
        {"--seed", "N", "Seeds their choices", .integer = &seed, .max = INT32_MAX},
        {"--json", NULL, "Print the report as JSON", .present = &options->json},
    };
    const char *summary =
        "Plays many bots on a shard and reports how it served them. Exits with 1 if one is out of\n"
        "the world at the end, or if acknowledged gold went astray. Unless the shard is run with\n"
        "--dev, their password is $FELUCCA_PASSWORD.";
    int status = flags_parse(&(FlagsDesc){PROGRAM, summary, flags, COUNT_OF(flags)}, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    if (mix && !swarm_parse_mix(mix, &desc->mix, &err))
        return flags_refuse(PROGRAM, "--mix: %s", err.text);
    if (!text_equal(spread, "world") && !text_parse_int(spread, 0, SWARM_WHOLE_WORLD, &tiles))
        return flags_refuse(PROGRAM, "--spread is a number of tiles or `world`, not \"%s\"",
                            spread);
    desc->count = (int32_t)count;
    desc->ramp = (int32_t)ramp;
    desc->spread = (int32_t)tiles;
    desc->group = (int32_t)group;
    desc->roam = (int32_t)roam;
    desc->seed = (uint64_t)seed;
    return swarm_check(desc, &err) ? FLAGS_CONTINUE : flags_refuse(PROGRAM, "%s", err.text);
}

static void print_times(const char *what, SwarmTimes times)
{
    if (times.count > 0)
        printf("%-16s %10" PRId64 " %7" PRId64 " %7" PRId64 " %7" PRId64 " %7" PRId64 "\n", what,
               times.count, times.p50, times.p90, times.p99, times.max);
}

static void print_table(const SwarmReport *report)
{
    double bot_seconds = report->bots * report->seconds;
    printf("%d of %d bots are playing after %.1f s, with %" PRId64 " resumes.\n", report->playing,
           report->bots, report->seconds, report->resumes);
    printf("Each got %.1f deltas and %.2f KB a second. The swarm used %.0f%% of a core.\n\n",
           (double)report->deltas / bot_seconds, (double)report->bytes_in / 1000 / bot_seconds,
           100 * report->cpu_seconds / report->seconds);

    printf("%-16s %10s %7s %7s %7s %7s\n", "milliseconds", "count", "p50", "p90", "p99", "max");
    for (int type = 0; type < PROTO_COMMAND_COUNT; type++)
        print_times(proto_command_name(type), report->latency_of[type]);
    print_times("any command", report->latency);
    print_times("longest pause", report->pauses);

    printf("\n%-16s %10s\n", "reply", "count");
    for (int error = 0; error < PROTO_ERROR_COUNT; error++)
        if (report->replies[error] > 0)
            printf("%-16s %10" PRId64 "\n", proto_error_code(error), report->replies[error]);

    const DroneLedger *gold = &report->ledger;
    if (report->kinds[DRONE_PASSER] > 0)
        printf("\nGold: %" PRId64 " moves acknowledged and %" PRId64 " in doubt; %" PRId64
               " of %" PRId64 " checks failed.\n",
               gold->moves, gold->doubtful_moves, gold->failed_checks, gold->checks);
}

static void print_json(const SwarmReport *report, const Error *failure)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", !failure);
    if (failure)
        json_put_string(&json, "error", failure->text);
    swarm_write_report(report, &json);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static bool judge(const SwarmReport *report, bool retired, Error *err)
{
    const DroneLedger *gold = &report->ledger;
    if (gold->failed_checks > 0)
        return error_set(
            err, "against what was acknowledged, %" PRId64 " gold was lost and %" PRId64 " gained",
            gold->lost, gold->gained);
    if (report->playing < report->bots)
        return error_set(err, "%d of %d bots are out of the world, such as %s",
                         report->bots - report->playing, report->bots, report->problem.text);
    return retired || error_set(err, "the shard did not answer the last commands");
}

static int play(Swarm *swarm, const Options *options)
{
    Error err;
    int64_t ramp_ms = (int64_t)options->swarm.count * 1000 / MIN(options->swarm.ramp, SLOW_RAMP);
    if (!swarm_gather(swarm, ramp_ms + GATHER_SLACK_MS, &err))
        return failure_report(&err, options->json);
    log_info("All %d bots are in the world after %.1f s.", options->swarm.count,
             swarm_report(swarm).seconds);

    swarm_mark(swarm);
    swarm_run(swarm, (int64_t)(options->seconds * 1000));
    bool retired = swarm_retire(swarm, RETIRE_LIMIT_MS);
    SwarmReport report = swarm_report(swarm);
    bool ok = judge(&report, retired, &err);
    if (options->json)
        print_json(&report, ok ? NULL : &err);
    else
        print_table(&report);
    return ok ? EXIT_SUCCESS : failure_report(&err, false);
}

int tool_swarm(int argc, char **argv)
{
    Options options = {
        .swarm = {.servers = "ws://127.0.0.1:2593/ws",
                  .password = getenv("FELUCCA_PASSWORD"),
                  .stop_on_signal = true},
        .seconds = 30,
    };
    int status = parse_options(&options, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;
    Error err;
    Swarm *swarm = swarm_create(&options.swarm, &err);
    status = swarm ? play(swarm, &options) : failure_report(&err, options.json);
    swarm_destroy(swarm);
    return status;
}
