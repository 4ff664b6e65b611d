#include <math.h>

#include "base/maths.h"
#include "trials/swarm/state.h"

// Longer times count as this.
enum {
    TALLY_MAX_MS = 10 * 60 * 1000
};

void tally_add(Tally *tally, int64_t ms, int64_t times)
{
    size_t index = (size_t)MIN(ms, TALLY_MAX_MS);
    while (tally->count <= index)
        ARRAY_PUSH(tally, 0);
    tally->items[index] += times;
}

static int64_t percentile(const Tally *tally, int64_t count, int percent)
{
    int64_t ms = 0;
    for (int64_t seen = tally->items[0]; seen * 100 < count * percent; seen += tally->items[ms])
        ms++;
    return ms;
}

static SwarmTimes summarise(const Tally *tally)
{
    int64_t count = 0;
    ARRAY_FOR_EACH (const int64_t, times, tally)
        count += *times;
    if (count == 0)
        return (SwarmTimes){0};
    return (SwarmTimes){count, percentile(tally, count, 50), percentile(tally, count, 90),
                        percentile(tally, count, 99), percentile(tally, count, 100)};
}

SwarmBot swarm_bot(const Swarm *swarm, int32_t index)
{
    const Member *member = &swarm->members.items[index];
    int64_t pause_ms = member->paused ? clock_monotonic_ms() - member->paused_ms : 0;
    return (SwarmBot){
        .name = member->name,
        .kind = member->kind,
        .playing = member->in_world,
        .problem = member->session ? session_problem(member->session) : "",
        .pause_ms = pause_ms,
        .longest_pause_ms = MAX(member->longest_pause_ms, pause_ms),
        .ledger = *drone_ledger(member->drone),
    };
}

#define LEDGER_FIELDS(X) \
    X(given)             \
    X(given_doubtful)    \
    X(dropped)           \
    X(taken)             \
    X(moves)             \
    X(doubtful_moves)    \
    X(held)              \
    X(checks)            \
    X(failed_checks)     \
    X(lost)              \
    X(gained)

static void add_bot(SwarmReport *report, const SwarmBot *bot)
{
    report->bots++;
    report->kinds[bot->kind]++;
    report->playing += bot->playing;
    if (!bot->playing && bot->problem[0])
        error_write(&report->problem, "%s: %s", bot->name, bot->problem);
#define ADD(field) report->ledger.field += bot->ledger.field;
    LEDGER_FIELDS(ADD)
}

SwarmReport swarm_report(const Swarm *swarm)
{
    SwarmReport report = swarm->counts;
    report.seconds = clock_monotonic_seconds() - swarm->marked_seconds;
    report.cpu_seconds = clock_cpu_seconds() - swarm->marked_cpu_seconds;

    Tally all = {0};
    for (int32_t i = 0; i < swarm->plan.desc.count; i++) {
        SwarmBot bot = swarm_bot(swarm, i);
        add_bot(&report, &bot);
        report.failed += member_has_failed(&swarm->members.items[i]);
        tally_add(&all, bot.longest_pause_ms, 1);
    }
    report.pauses = summarise(&all);

    all.count = 0;
    for (int type = 0; type < PROTO_COMMAND_COUNT; type++) {
        const Tally *tally = &swarm->latencies[type];
        report.latency_of[type] = summarise(tally);
        for (size_t ms = 0; ms < tally->count; ms++)
            tally_add(&all, (int64_t)ms, tally->items[ms]);
    }
    report.latency = summarise(&all);
    ARRAY_FREE(&all);
    return report;
}

static void put_times(JsonWriter *json, const char *key, SwarmTimes times)
{
    json_begin_object(json, key);
    json_put_int(json, "count", times.count);
    json_put_int(json, "p50", times.p50);
    json_put_int(json, "p90", times.p90);
    json_put_int(json, "p99", times.p99);
    json_put_int(json, "max", times.max);
    json_end_object(json);
}

static void put_replies(JsonWriter *json, const SwarmReport *report)
{
    json_begin_object(json, "replies");
    for (int error = 0; error < PROTO_ERROR_COUNT; error++)
        if (error == PROTO_OK || report->replies[error] > 0)
            json_put_int(json, proto_error_code(error), report->replies[error]);
    json_end_object(json);

    json_begin_object(json, "latency_ms");
    put_times(json, "all", report->latency);
    for (int type = 0; type < PROTO_COMMAND_COUNT; type++)
        if (report->latency_of[type].count > 0)
            put_times(json, proto_command_name(type), report->latency_of[type]);
    json_end_object(json);
}

void swarm_write_report(const SwarmReport *report, JsonWriter *json)
{
    json_put_int(json, "bots", report->bots);
    json_put_int(json, "playing", report->playing);
    json_put_int(json, "failed", report->failed);
    if (report->problem.text[0])
        json_put_string(json, "problem", report->problem.text);
    json_begin_object(json, "kinds");
    for (int kind = 0; kind < DRONE_KIND_COUNT; kind++)
        if (report->kinds[kind] > 0)
            json_put_int(json, drone_kind_name(kind), report->kinds[kind]);
    json_end_object(json);

    json_put_number(json, "seconds", round(report->seconds * 1000) / 1000);
    json_put_number(json, "cpu_seconds", round(report->cpu_seconds * 1000) / 1000);
    json_put_int(json, "resumes", report->resumes);
    json_put_int(json, "snapshots", report->snapshots);
    json_put_int(json, "deltas", report->deltas);
    json_put_int(json, "entities", report->entities);
    json_put_int(json, "events", report->events);
    json_put_int(json, "bytes_in", report->bytes_in);
    put_replies(json, report);
    put_times(json, "longest_pause_ms", report->pauses);

    json_begin_object(json, "gold");
#define PUT(field) json_put_int(json, #field, report->ledger.field);
    LEDGER_FIELDS(PUT)
    json_end_object(json);
}
