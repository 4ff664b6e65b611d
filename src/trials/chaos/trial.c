#include "trials/chaos/trial.h"

#include <inttypes.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/text.h"
#include "store/audit.h"

enum {
    STEP_MS = 20,
    PATIENCE_MS = 60000,
    ORDINARY_PAUSE_MS = 750, // a step in a fight can wait 500 ms for its turn
};

bool trial_fail(Trial *trial, const Error *problem)
{
    Error located = *problem;
    if (trial->episode.name)
        error_write_prefix(&located, "%s%s%s", trial->episode.name,
                           trial->episode.target[0] ? " " : "", trial->episode.target);
    ARRAY_PUSH(&trial->report.problems, located);
    return false;
}

bool trial_step(Trial *trial)
{
    Error err = {"interrupted"};
    if (trial->swarm)
        swarm_run(trial->swarm, STEP_MS);
    else
        clock_sleep_ms(STEP_MS);
    bool well = !process_is_interrupted();
    CLUSTER_FOR_EACH(node, &trial->cluster)
    well = well && node_reap(node, &err);
    return (well && survey_poll(&trial->survey, &trial->cluster, &err)) || trial_fail(trial, &err);
}

bool trial_play(Trial *trial, int64_t ms)
{
    for (int64_t until_ms = clock_monotonic_ms() + ms; clock_monotonic_ms() < until_ms;)
        if (!trial_step(trial))
            return false;
    return true;
}

bool trial_await(Trial *trial, bool (*is_done)(Trial *trial, void *subject), void *subject,
                 const char *what)
{
    int64_t until_ms = clock_monotonic_ms() + PATIENCE_MS;
    while (!is_done(trial, subject)) {
        if (clock_monotonic_ms() >= until_ms) {
            Error err;
            error_write(&err, "after %d s, %s", PATIENCE_MS / 1000, what);
            return trial_fail(trial, &err);
        }
        if (!trial_step(trial))
            return false;
    }
    return true;
}

static bool has_exited(Trial *trial, void *node)
{
    (void)trial;
    return !((Node *)node)->process;
}

bool trial_await_exit(Trial *trial, Node *node)
{
    return trial_await(trial, has_exited, node, "a node that was told to stop still runs");
}

static bool all_serve(Trial *trial, void *since_ms)
{
    const Census *census = &trial->survey.last;
    CLUSTER_FOR_EACH(node, &trial->cluster)
    {
        if (node->process && !node->frozen && !census->serving[node - trial->cluster.nodes])
            return false;
    }
    return census->began_ms > *(int64_t *)since_ms;
}

bool trial_await_serving(Trial *trial)
{
    int64_t now_ms = clock_monotonic_ms();
    return trial_await(trial, all_serve, &now_ms, "a node is not serving");
}

bool trial_start_cluster(Trial *trial)
{
    Error err;
    bool started = cluster_open(&trial->cluster, trial->desc, &err);
    CLUSTER_FOR_EACH(node, &trial->cluster)
    started = started && cluster_start_node(&trial->cluster, node, &err);
    return (started || trial_fail(trial, &err)) && trial_await_serving(trial);
}

void trial_free(Trial *trial)
{
    swarm_destroy(trial->swarm);
    survey_free(&trial->survey);
    cluster_close(&trial->cluster);
}

void trial_begin_episode(Trial *trial, const char *name, const Node *target)
{
    trial->episode = (ChaosEpisode){.name = name};
    if (target) {
        TEXT_COPY(trial->episode.target, target->name);
        trial->episode.players = trial->survey.last.players[target - trial->cluster.nodes];
    }
    swarm_mark(trial->swarm);
    trial->began_ms = clock_monotonic_ms();
}

static bool are_answered(const Trial *trial, Error *complaint)
{
    int64_t since_ms = clock_monotonic_ms() - trial->began_ms;
    for (int32_t i = 0; i < trial->desc->bots; i++) {
        SwarmBot bot = swarm_bot(trial->swarm, i);
        if (!bot.playing)
            return error_set(complaint, "%s has not returned: %s", bot.name, bot.problem);
        if (bot.pause_ms > 0 && bot.pause_ms >= MIN(since_ms, ORDINARY_PAUSE_MS))
            return error_set(complaint, "%s has had no answer for %" PRId64 " ms", bot.name,
                             bot.pause_ms);
    }
    return true;
}

static bool is_well(Trial *trial, void *complaint)
{
    const Census *census = &trial->survey.last;
    if (census->began_ms <= trial->began_ms || census->characters != trial->desc->bots)
        return error_set(complaint, "the sims have %d of the %d bots", census->characters,
                         trial->desc->bots);
    return are_answered(trial, complaint);
}

// Nothing shows at once that a frozen gateway has gone, so the answers must last for a while.
static bool recover(Trial *trial)
{
    Error complaint;
    while (clock_monotonic_ms() - trial->began_ms < 2 * PATIENCE_MS) {
        if (!trial_await(trial, is_well, &complaint, complaint.text))
            return false;
        int64_t well_ms = clock_monotonic_ms();
        trial->episode.recovery_ms = well_ms - trial->began_ms;
        while (are_answered(trial, NULL)) {
            if (clock_monotonic_ms() - well_ms >= trial->desc->calm_ms)
                return true;
            if (!trial_step(trial))
                return false;
        }
    }
    return trial_fail(trial, &(Error){"play keeps stalling"});
}

bool trial_end_episode(Trial *trial, int64_t *worst_pause_ms)
{
    ChaosEpisode *episode = &trial->episode;
    bool recovered = recover(trial);
    episode->swarm = swarm_report(trial->swarm);
    ARRAY_PUSH(&trial->report.episodes, *episode);
    if (!recovered)
        return false;
    log_info("%-13s %-10s all well after %5" PRId64 " ms; longest pause %5" PRId64 " ms",
             episode->name, episode->target, episode->recovery_ms, episode->swarm.pauses.max);
    if (worst_pause_ms)
        *worst_pause_ms = MAX(*worst_pause_ms, episode->swarm.pauses.max);
    return trial_audit(trial);
}

Store *trial_open_store(Trial *trial)
{
    Error err;
    StoreDesc desc = {.url = service_url(trial->cluster.database), .access = STORE_READ};
    Store *store = store_open(&desc, &err);
    if (!store)
        trial_fail(trial, &err);
    return store;
}

static bool check_contents(Trial *trial, const StoreContents *contents)
{
    Audit audit = audit_contents(contents);
    ARRAY_FOR_EACH (const Error, problem, &audit.problems)
        trial_fail(trial, problem);
    bool balances = audit.problem_count == 0;
    audit_free(&audit);
    trial->report.audits++;
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &contents->ledger) {
        if (text_equal(line->key, "gold") && text_equal(line->reason, "game_master"))
            trial->report.gold_created = line->created;
    }
    return balances;
}

static bool check_acknowledgements(Trial *trial)
{
    DroneLedger *gold = &trial->report.ledger;
    *gold = swarm_report(trial->swarm).ledger;
    Error err;
    if (gold->failed_checks > 0)
        error_write(&err,
                    "against what was acknowledged, bots lost %" PRId64 " gold and gained %" PRId64,
                    gold->lost, gold->gained);
    else if (trial->report.gold_created < gold->given)
        error_write(&err, "%" PRId64 " gold was acknowledged as given, and the store has %" PRId64,
                    gold->given, trial->report.gold_created);
    else
        return true;
    return trial_fail(trial, &err);
}

bool trial_audit(Trial *trial)
{
    Store *store = trial_open_store(trial);
    if (!store)
        return false;
    Error err;
    StoreContents contents;
    bool well = store_read_all(store, &contents, &err) == STORE_OK || trial_fail(trial, &err);
    well = well && check_contents(trial, &contents) && check_acknowledgements(trial);
    store_contents_free(&contents);
    store_close(store);
    return well;
}
