#include "trials/chaos/chaos.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"
#include "trials/chaos/faults.h"

enum {
    JOINS_PER_SECOND = 200,
    RETIRE_LIMIT_MS = 30000
};

bool chaos_check(const ChaosDesc *desc, Error *err)
{
    Faults faults = {0};
    bool known = faults_parse(desc->faults, &faults, err);
    ARRAY_FREE(&faults);
    return known;
}

static bool is_playing(Trial *trial, void *index)
{
    return swarm_bot(trial->swarm, *(int32_t *)index).playing;
}

static bool are_home(Trial *trial, void *unused)
{
    (void)unused;
    return swarm_gather(trial->swarm, 0, NULL);
}

// One at a time, so that a slow machine is given as long as it makes progress.
static bool gather(Trial *trial)
{
    for (int32_t i = 0; i < trial->desc->bots; i++)
        if (!trial_await(trial, is_playing, &i, "a bot has not entered the world"))
            return false;
    return trial_await(trial, are_home, NULL, "a bot has not reached its home");
}

static bool start(Trial *trial)
{
    const ChaosDesc *desc = trial->desc;
    if (!trial_start_cluster(trial))
        return false;
    Error err;
    SwarmDesc swarm = {
        .servers = buffer_text(&trial->cluster.gateway_urls),
        .count = desc->bots,
        .mix = {{[DRONE_WALKER] = 3, [DRONE_FIGHTER] = 3, [DRONE_PASSER] = 3, [DRONE_TALKER] = 1}},
        .seed = desc->seed,
        .ramp = JOINS_PER_SECOND,
        .spread = SWARM_WHOLE_WORLD,
    };
    trial->swarm = swarm_create(&swarm, &err);
    if (!(trial->swarm || trial_fail(trial, &err)) || !gather(trial))
        return false;
    log_info("%d bots are playing on %d sims and %d gateways.", desc->bots, desc->sims,
             desc->gateways);
    trial_begin_episode(trial, "calm", NULL);
    return trial_end_episode(trial, NULL);
}

static bool strike(Trial *trial)
{
    Faults faults = {0};
    bool well = faults_parse(trial->desc->faults, &faults, NULL);
    for (int32_t round = 0; round < trial->desc->rounds; round++)
        ARRAY_FOR_EACH (const Fault, fault, &faults)
            well = well && fault->strike(trial);
    ARRAY_FREE(&faults);
    return well;
}

// The passers check their gold a last time, and the whole cluster stops as an operator would
// stop it.
static bool finish(Trial *trial)
{
    ChaosReport *report = &trial->report;
    trial->episode = (ChaosEpisode){.name = "the end"};
    if (!swarm_retire(trial->swarm, RETIRE_LIMIT_MS))
        return trial_fail(trial, &(Error){"the last commands got no answer"});
    report->returned = swarm_report(trial->swarm).playing;
    if (report->returned < trial->desc->bots)
        return trial_fail(trial, &(Error){"a bot has left the world"});

    CLUSTER_FOR_EACH(node, &trial->cluster)
    node_drain(node);
    CLUSTER_FOR_EACH(node, &trial->cluster)
    {
        if (!trial_await_exit(trial, node))
            return false;
    }
    if (!trial_audit(trial))
        return false;
    int64_t allowed = report->ledger.given + report->ledger.given_doubtful;
    Error err;
    error_write(&err, "%" PRId64 " gold was asked for, and %" PRId64 " was created", allowed,
                report->gold_created);
    return report->gold_created <= allowed || trial_fail(trial, &err);
}

ChaosReport chaos_run(const ChaosDesc *desc)
{
    process_defer_interrupts();
    double began = clock_monotonic_seconds();
    Trial *trial = MEMORY_NEW(Trial);
    trial->desc = desc;
    if (start(trial) && strike(trial))
        finish(trial);

    ChaosReport report = trial->report;
    report.surveys = trial->survey.rounds;
    report.seconds = clock_monotonic_seconds() - began;
    trial_free(trial);
    free(trial);
    return report;
}

void chaos_report_free(ChaosReport *report)
{
    ARRAY_FREE(&report->episodes);
    ARRAY_FREE(&report->problems);
}
