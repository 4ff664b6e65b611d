#include "trials/chaos/faults.h"

#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    BACKLOG_MS = 400
};

static Node *busiest_sim(Trial *trial)
{
    const int32_t *players = trial->survey.last.players;
    int32_t busiest = 0;
    for (int32_t i = 1; i < trial->desc->sims; i++)
        if (players[i] > players[busiest])
            busiest = i;
    return &trial->cluster.nodes[busiest];
}

// After a gateway's fall the others have all the bots, so the turn passes on.
static Node *next_gateway(Trial *trial)
{
    return &trial->cluster.nodes[trial->desc->sims + trial->gateway_turn++ % trial->desc->gateways];
}

static bool restart(Trial *trial, Node *node)
{
    Error err;
    trial_begin_episode(trial, "restart", node);
    return (cluster_start_node(&trial->cluster, node, &err) || trial_fail(trial, &err)) &&
           trial_await_serving(trial) && trial_end_episode(trial, NULL);
}

static bool kill_node(Trial *trial, Node *node, int64_t *worst_pause_ms)
{
    trial_begin_episode(trial, "kill", node);
    node_kill(node);
    return trial_end_episode(trial, worst_pause_ms) && restart(trial, node);
}

static bool kill_sim(Trial *trial)
{
    return kill_node(trial, busiest_sim(trial), &trial->report.failover_ms);
}

static bool kill_gateway(Trial *trial)
{
    return kill_node(trial, next_gateway(trial), NULL);
}

static bool read_stream(Trial *trial, Store *store, const Node *sim, StoreStream *stream)
{
    Error err;
    return store_read_stream(store, sim->name, stream, &err) == STORE_OK || trial_fail(trial, &err);
}

static bool read_membership(Trial *trial, Store *store, const Node *sim, bool *is_member)
{
    Error err;
    StoreContents contents;
    if (store_read_all(store, &contents, &err) != STORE_OK)
        return trial_fail(trial, &err);
    *is_member = false;
    ARRAY_FOR_EACH (const StoreMember, member, &contents.members)
        *is_member |= text_equal(member->stream, sim->name);
    store_contents_free(&contents);
    return true;
}

// It may commit again once it has dropped all that it ran and joined afresh. That takes it over
// half a second, and its stream is read far more often.
static bool wake_and_watch(Trial *trial, Store *store, Node *sim)
{
    StoreStream asleep, now;
    bool is_member = false;
    if (!read_stream(trial, store, sim, &asleep) || !read_membership(trial, store, sim, &is_member))
        return false;
    if (is_member)
        return trial_fail(trial, &(Error){"the others have not evicted it"});
    node_freeze(sim, false);
    int64_t until_ms = clock_monotonic_ms() + trial->desc->outage_ms;
    do {
        if (!trial_step(trial) || !read_stream(trial, store, sim, &now))
            return false;
    } while (now.number == asleep.number && clock_monotonic_ms() < until_ms);

    if (!read_membership(trial, store, sim, &is_member))
        return false;
    trial->report.wakings++;
    return now.number == asleep.number || is_member ||
           trial_fail(trial, &(Error){"it committed after it was evicted"});
}

static bool stop_sim(Trial *trial)
{
    Node *sim = busiest_sim(trial);
    // A slow database leaves it with work to commit when it wakes. Else it would seldom try.
    service_freeze(trial->cluster.database, true);
    bool played = trial_play(trial, BACKLOG_MS);
    trial_begin_episode(trial, "stop", sim);
    node_freeze(sim, true);
    service_freeze(trial->cluster.database, false);
    if (!played || !trial_end_episode(trial, &trial->report.failover_ms))
        return false;

    Store *store = trial_open_store(trial);
    trial_begin_episode(trial, "wake", sim);
    bool silent = store && wake_and_watch(trial, store, sim);
    store_close(store);
    return silent && trial_await_serving(trial) && trial_end_episode(trial, NULL);
}

static bool stop_gateway(Trial *trial)
{
    Node *gateway = next_gateway(trial);
    trial_begin_episode(trial, "stop", gateway);
    node_freeze(gateway, true);
    if (!trial_end_episode(trial, NULL))
        return false;
    trial_begin_episode(trial, "wake", gateway);
    node_freeze(gateway, false);
    return trial_await_serving(trial) && trial_end_episode(trial, NULL);
}

static bool roll(Trial *trial)
{
    CLUSTER_FOR_EACH(node, &trial->cluster)
    {
        trial_begin_episode(trial, "drain", node);
        node_drain(node);
        if (!trial_await_exit(trial, node) ||
            !trial_end_episode(trial, &trial->report.drain_pause_ms) || !restart(trial, node))
            return false;
    }
    return true;
}

static bool has_left_starting(Trial *trial, void *service)
{
    (void)trial;
    return service_poll(service, NULL) != SERVICE_STARTING;
}

static bool end_outage(Trial *trial)
{
    trial->began_ms = clock_monotonic_ms();
    return trial_end_episode(trial, NULL);
}

static bool kill_service(Trial *trial, const char *name, Service *service)
{
    Error err;
    trial_begin_episode(trial, name, NULL);
    service_kill(service);
    return trial_play(trial, trial->desc->outage_ms) &&
           (service_begin_start(service, &err) || trial_fail(trial, &err)) &&
           trial_await(trial, has_left_starting, service, "it is still starting") &&
           (service_poll(service, &err) == SERVICE_READY || trial_fail(trial, &err)) &&
           end_outage(trial);
}

static bool stop_service(Trial *trial, const char *name, Service *service)
{
    trial_begin_episode(trial, name, NULL);
    service_freeze(service, true);
    bool well = trial_play(trial, trial->desc->outage_ms);
    service_freeze(service, false);
    return well && end_outage(trial);
}

static bool kill_database(Trial *trial)
{
    return kill_service(trial, "kill-database", trial->cluster.database);
}

static bool stop_database(Trial *trial)
{
    return stop_service(trial, "stop-database", trial->cluster.database);
}

static bool kill_bus(Trial *trial)
{
    return kill_service(trial, "kill-bus", trial->cluster.bus);
}

static bool stop_bus(Trial *trial)
{
    return stop_service(trial, "stop-bus", trial->cluster.bus);
}

static const Fault FAULTS[] = {
    {"kill-sim", kill_sim},           {"stop-sim", stop_sim}, {"kill-gateway", kill_gateway},
    {"stop-gateway", stop_gateway},   {"rolling", roll},      {"kill-database", kill_database},
    {"stop-database", stop_database}, {"kill-bus", kill_bus}, {"stop-bus", stop_bus},
};

static bool add_named(const char *name, size_t length, Faults *faults, Error *err)
{
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        if (strlen(FAULTS[i].name) == length && strncmp(FAULTS[i].name, name, length) == 0) {
            ARRAY_PUSH(faults, FAULTS[i]);
            return true;
        }
    }
    Buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", FAULTS[i].name);
    error_write(err, "\"%.*s\" is none of %s", (int)length, name, buffer_text(&names));
    buffer_free(&names);
    return false;
}

bool faults_parse(const char *list, Faults *faults, Error *err)
{
    for (size_t i = 0; !list && i < COUNT_OF(FAULTS); i++)
        ARRAY_PUSH(faults, FAULTS[i]);
    while (list) {
        size_t length = strcspn(list, ",");
        if (!add_named(list, length, faults, err))
            return false;
        list = list[length] ? list + length + 1 : NULL;
    }
    return true;
}
