// The course of a run: the shard starts, faults come, it must heal, and it must stop cleanly.
#include "trials/simulate/simulate.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/state.h"

enum {
    DEFAULT_FAULT_SECONDS = 20,
    START_LIMIT_MS = 5000,
    HEAL_LIMIT_MS = 30000, // after the last fault: a gateway's longest time-out, twice
    STOP_LIMIT_MS = 15000,
    TRACE_LINE_SIZE = 4096,
};

const char *simulation_profile_name(SimulationProfile profile)
{
    static const char *const NAMES[] = {
        [SIMULATION_HARSH] = "harsh", [SIMULATION_GENTLE] = "gentle", [SIMULATION_LONE] = "lone"};
    return NAMES[profile];
}

void simulation_trace(const Simulation *run, const char *format, ...)
{
    if (!run->desc.trace)
        return;
    char line[TRACE_LINE_SIZE];
    va_list args;
    va_start(args, format);
    text_format_list(line, sizeof line, format, args);
    va_end(args);
    fprintf(run->desc.trace, "%7.2f %-8s %s\n", (double)run->now_ms / 1000, run->speaker, line);
}

void simulation_fail(Simulation *run, const char *format, ...)
{
    if (!run->report.ok)
        return;
    run->report.ok = false;
    Error *failure = &run->report.failure;
    va_list args;
    va_start(args, format);
    text_format_list(failure->text, sizeof failure->text, format, args);
    va_end(args);
    simulation_trace(run, "FAILED: %s", failure->text);
    error_write_prefix(failure, "at %.2f s", (double)run->now_ms / 1000);
}

static void trace_log_line(void *run, const char *level, const char *line)
{
    simulation_trace(run, "%s%s", level, line);
}

static void cast(Simulation *run)
{
    static const char *const NAMES[SIMULATION_MAX_ACTORS] = {"Ada", "Bo",  "Cy",  "Di", "Ed", "Flo",
                                                             "Gus", "Hal", "Ivy", "Jo", "Kit"};
    Rng *rng = &run->rng;
    int32_t lot = rng_range(rng, 0, 9);
    run->report.profile = lot < 6   ? SIMULATION_HARSH
                          : lot < 9 ? SIMULATION_GENTLE
                                    : SIMULATION_LONE;
    bool lone = run->report.profile == SIMULATION_LONE;
    run->sim_count = lone ? 1 : rng_range(rng, 2, SIMULATION_MAX_SIMS);
    run->node_count = run->sim_count + (lone ? 1 : rng_range(rng, 1, SIMULATION_MAX_GATEWAYS));
    for (int i = 0; i < run->node_count; i++) {
        Node *node = &run->nodes[i];
        *node = (Node){.port = i, .is_sim = i < run->sim_count};
        TEXT_FORMAT(node->name, "%s%d", node->is_sim ? "sim" : "gateway",
                    node->is_sim ? i + 1 : i + 1 - run->sim_count);
    }
    run->actor_count = rng_range(rng, SIMULATION_MAX_ACTORS / 2 + 1, SIMULATION_MAX_ACTORS);
    for (int i = 0; i < run->actor_count; i++) {
        run->actors[i].number = i;
        TEXT_COPY(run->actors[i].name, NAMES[i]);
    }
    run->store_delay_ms = rng_range(rng, 0, rng_chance(rng, 1, 4) ? 60 : 15);
    faults_choose(run);
    simulation_trace(run, "%s: %d sims, %d gateways, %d bots; store within %d ms, bus within %d ms",
                     simulation_profile_name(run->report.profile), run->sim_count,
                     run->node_count - run->sim_count, run->actor_count, run->store_delay_ms,
                     run->troubles.usual_delay_ms);
}

static void step(Simulation *run)
{
    run->now_ms += SIMULATION_STEP_MS;
    faults_step(run);
    int first = rng_range(&run->rng, 0, run->node_count - 1);
    for (int i = 0; i < run->node_count; i++) {
        node_step(run, &run->nodes[(first + i) % run->node_count]);
        checks_store(run);
    }
    run->speaker = "checks";
    checks_owners(run);
    for (int i = 0; i < run->actor_count; i++)
        actor_step(run, &run->actors[i]);
}

typedef bool (*Condition)(const Simulation *run, Error *why_not);

static void run_until(Simulation *run, Condition holds, int64_t limit_ms, const char *what)
{
    Error why_not;
    for (int64_t end_ms = run->now_ms + limit_ms; run->report.ok && !holds(run, &why_not);) {
        if (run->now_ms >= end_ms)
            simulation_fail(run, "the shard does not %s: %s", what, why_not.text);
        else
            step(run);
    }
}

static bool is_up(const Simulation *run, Error *why_not)
{
    for (const Node *node = run->nodes; node < run->nodes + run->node_count; node++) {
        if (node->draining)
            return error_set(why_not, "%s is still draining", node->name);
        if (!node_is_running(run, node) || (node->sim && !sim_status(node->sim).ready))
            return error_set(why_not, "%s is not ready", node->name);
    }
    return true;
}

static bool has_healed(const Simulation *run, Error *why_not)
{
    if (!is_up(run, why_not))
        return false;
    for (const Actor *actor = run->actors; actor < run->actors + run->actor_count; actor++) {
        if (actor->unanswered)
            return error_set(why_not, "%s still waits for %zu replies", actor->name,
                             actor->unanswered);
        if (!actor_self(actor))
            return error_set(why_not, "%s is not in the world", actor->name);
        if (MIN(actor->stepped_at_ms, actor->listed_at_ms) < run->troubles.over_at_ms)
            return error_set(why_not, "%s cannot both step and list its items", actor->name);
    }
    return checks_post_arrived(run, why_not) && checks_views_agree(run, why_not);
}

static bool has_stopped(const Simulation *run, Error *why_not)
{
    for (const Node *node = run->nodes; node < run->nodes + run->node_count; node++)
        if (node->id)
            return error_set(why_not, "%s is still draining", node->name);
    return true;
}

static void enter_phase(Simulation *run, Phase phase, const char *name)
{
    run->phase = phase;
    run->speaker = "run";
    simulation_trace(run, "%s", name);
}

static void play_out(Simulation *run)
{
    run_until(run, is_up, START_LIMIT_MS, "start");

    enter_phase(run, PHASE_FAULTS, "faults begin");
    int32_t seconds = run->desc.fault_seconds ? run->desc.fault_seconds : DEFAULT_FAULT_SECONDS;
    for (int64_t end_ms = run->now_ms + seconds * 1000; run->report.ok && run->now_ms < end_ms;)
        step(run);

    enter_phase(run, PHASE_HEALING, "no more faults come");
    run->troubles.over_at_ms = MAX(run->troubles.over_at_ms, run->now_ms);
    run_until(run, has_healed, run->troubles.over_at_ms - run->now_ms + HEAL_LIMIT_MS, "heal");

    enter_phase(run, PHASE_STOPPING, "all nodes drain");
    for (int i = 0; i < run->node_count && run->report.ok; i++)
        node_begin_drain(&run->nodes[i]);
    run_until(run, has_stopped, STOP_LIMIT_MS, "stop");
}

SimulationReport simulation_run(const SimulationDesc *desc)
{
    Simulation *run = MEMORY_NEW(Simulation);
    run->desc = *desc;
    run->report.ok = true;
    run->speaker = "run";
    run->rng = rng_seeded(hash_mix(desc->seed));
    run->store = store_memory_create(clock_fake(&run->now_ms));
    run->network = (Network){.now_ms = &run->now_ms, .rng = rng_seeded(rng_next(&run->rng))};
    run->playback = playback_create(desc->world, desc->catalog);
    log_divert((LogSink){trace_log_line, run});
    cast(run);
    play_out(run);
    for (int i = 0; i < run->node_count; i++)
        node_end(run, &run->nodes[i], 0);
    log_divert((LogSink){0});

    SimulationReport report = run->report;
    report.hash = hash_mix(report.hash) ^ run->network.hash;
    report.counts.milliseconds = run->now_ms;
    report.counts.replayed_ticks = playback_status(run->playback).ticks;
    playback_destroy(run->playback);
    for (int i = 0; i < run->actor_count; i++)
        actor_free(&run->actors[i]);
    ARRAY_FREE(&run->speeches);
    store_contents_free(&run->stored);
    store_close(run->store);
    free(run);
    return report;
}
