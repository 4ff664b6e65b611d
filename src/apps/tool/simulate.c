// felucca-tool simulate: seeded runs of a whole cluster under faults.
#include "trials/simulate/simulate.h"

#include <inttypes.h>

#include "apps/common/failure.h"
#include "apps/tool/commands.h"
#include "base/clock.h"
#include "base/flags.h"
#include "base/folders.h"
#include "base/hash.h"
#include "base/json_writer.h"
#include "base/log.h"
#include "base/memory.h"
#include "content/content.h"

#define PROGRAM "felucca-tool simulate"

typedef struct Failure {
    uint64_t seed;
    SimulationReport report;
} Failure;

typedef struct Tally {
    int64_t runs;
    uint64_t hash;
    SimulationCounts counts;
    ARRAY(Failure) failures;
    double seconds;
} Tally;

static void run_seed(Tally *tally, const SimulationDesc *desc, bool as_json)
{
    // Before the run, so that a crash leaves its seed behind.
    if (!as_json && !desc->trace) {
        printf("seed %" PRIu64 ": ", desc->seed);
        fflush(stdout);
    }
    SimulationReport report = simulation_run(desc);
    tally->hash = hash_mix(tally->hash) ^ report.hash;
    tally->runs++;
#define ADD_COUNT(name) tally->counts.name += report.counts.name;
    SIMULATION_COUNTS(ADD_COUNT)
    if (!report.ok)
        ARRAY_PUSH(&tally->failures, (Failure){desc->seed, report});
    if (!as_json)
        printf("%s, hash %016" PRIx64 ", %s%s\n", simulation_profile_name(report.profile),
               report.hash, report.ok ? "ok" : "FAILED ", report.ok ? "" : report.failure.text);
}

static void print_json(const Tally *tally)
{
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    char hash[HASH_TEXT_SIZE];
    hash_format(tally->hash, hash);
    json_begin_object(&json, NULL);
    json_put_bool(&json, "ok", tally->failures.count == 0);
    json_put_int(&json, "seeds", tally->runs);
    json_put_string(&json, "hash", hash);
    json_put_number(&json, "seconds", tally->seconds);
    json_begin_object(&json, "counts");
#define PUT_COUNT(name) json_put_int(&json, #name, tally->counts.name);
    SIMULATION_COUNTS(PUT_COUNT)
    json_end_object(&json);
    json_begin_array(&json, "failures");
    ARRAY_FOR_EACH (const Failure, failure, &tally->failures) {
        json_begin_object(&json, NULL);
        json_put_int(&json, "seed", (int64_t)failure->seed);
        json_put_string(&json, "profile", simulation_profile_name(failure->report.profile));
        json_put_string(&json, "message", failure->report.failure.text);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
    puts(buffer_text(&text));
    buffer_free(&text);
}

static void print_summary(const Tally *tally)
{
    const SimulationCounts *counts = &tally->counts;
    printf("%" PRId64 " s of play in %.1f s of CPU: %" PRId64 " faults, %" PRId64
           " commands, %" PRId64 " acknowledged moves, %" PRId64 " handoffs, %" PRId64 " audits\n",
           counts->milliseconds / 1000, tally->seconds, counts->faults, counts->commands,
           counts->acknowledged_moves, counts->handoffs, counts->audits);
    printf("%" PRId64 " passed, %zu failed\n", tally->runs - (int64_t)tally->failures.count,
           tally->failures.count);
}

static int run_seeds(SimulationDesc desc, int64_t seeds, bool as_json)
{
    Tally tally = {0};
    double started = clock_cpu_seconds();
    for (; tally.runs < seeds; desc.seed++)
        run_seed(&tally, &desc, as_json);
    tally.seconds = clock_cpu_seconds() - started;
    if (as_json)
        print_json(&tally);
    else
        print_summary(&tally);
    bool ok = tally.failures.count == 0;
    if (!ok)
        log_error("seed %" PRIu64 " failed %s", tally.failures.items[0].seed,
                  tally.failures.items[0].report.failure.text);
    ARRAY_FREE(&tally.failures);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

int tool_simulate(int argc, char **argv)
{
    FilePath installed_content = folders_content();
    const char *content = installed_content.text;
    int64_t seed = 1;
    int64_t seeds = 1;
    int64_t seconds = 0;
    bool trace = false;
    bool trace_updates = false;
    bool as_json = false;
    const Flag flags[] = {
        {"--seed", "N", "The same seed gives the same run (default 1)", .integer = &seed,
         .max = 1e15},
        {"--seeds", "N", "How many runs, from that seed up (default 1)", .integer = &seeds,
         .min = 1, .max = 1e9},
        {"--seconds", "S", "Simulated time in which faults come (default 20)", .integer = &seconds,
         .min = 1, .max = 3600},
        {"--trace", NULL, "Write faults, log lines, commands and replies to stderr",
         .present = &trace},
        {"--trace-updates", NULL, "The same, with snapshots and deltas", .present = &trace_updates},
        {"--content", "DIR", "The Lua content to use", .text = &content},
        {"--json", NULL, "Print one report of all the runs", .present = &as_json},
    };
    FlagsDesc usage = {PROGRAM, "Runs a whole cluster in one thread, under faults, and checks it.",
                       flags, COUNT_OF(flags)};
    int status = flags_parse(&usage, argc, argv);
    if (status != FLAGS_CONTINUE)
        return status;

    Error err;
    Catalog *catalog = content_load(content, &err);
    BakedWorld *world = catalog ? simulation_world(&err) : NULL;
    SimulationDesc desc = {.seed = (uint64_t)seed,
                           .fault_seconds = (int32_t)seconds,
                           .catalog = catalog,
                           .world = world,
                           .trace = trace || trace_updates ? stderr : NULL,
                           .trace_updates = trace_updates};
    status = world ? run_seeds(desc, seeds, as_json) : failure_report(&err, as_json);
    baked_world_destroy(world);
    catalog_destroy(catalog);
    return status;
}
