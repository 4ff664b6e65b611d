// What a player costs each part of a real cluster: the load bench's 2,000 bots on three sims.
// Every gateway is sent every region that one of its players can see, so it is run with few
// gateways and with many, and the difference is the cost of that.
#include "atlas/atlas.h"
#include "base/folders.h"
#include "base/text.h"
#include "served.h"
#include "trials/chaos/trial.h"

enum {
    BOTS = 2000,
    WORLD_SIZE = 1024,
    SPREAD = 790,
    SIMS = 3,
    FEW_GATEWAYS = 2,
    MANY_GATEWAYS = 6,
    GATHER_LIMIT_MS = 120000,
    WARM_MS = 3000,
    MEASURED_MS = 12000,
};

typedef enum Cost {
    COST_SIMS,
    COST_GATEWAYS,
    COST_BUS,
    COST_DATABASE,
    COST_BUS_BYTES,
    COST_CLIENT_BYTES,
    COST_COUNT,
} Cost;

static const struct {
    const char *name, *unit;
    double scale;
} COSTS[COST_COUNT] = {
    [COST_SIMS] = {"the sims' CPU", "us", 1e6},  [COST_GATEWAYS] = {"the gateways' CPU", "us", 1e6},
    [COST_BUS] = {"NATS's CPU", "us", 1e6},      [COST_DATABASE] = {"PostgreSQL's CPU", "us", 1e6},
    [COST_BUS_BYTES] = {"over the bus", "B", 1}, [COST_CLIENT_BYTES] = {"to the client", "B", 1},
};

typedef struct Reading {
    double costs[COST_COUNT];
    double commits;
} Reading;

static Reading read_meters(Trial *trial)
{
    Reading reading = {0};
    Served served = {.swarm = trial->swarm};
    CLUSTER_FOR_EACH(node, &trial->cluster)
    {
        TEXT_FORMAT(served.admin, "127.0.0.1:%d", node->admin_port);
        reading.costs[COST_BUS_BYTES] += served_metric(&served, "bus_received_bytes_total");
        if (node->is_sim)
            reading.commits += served_metric(&served, "commits_total");
        else
            reading.costs[COST_CLIENT_BYTES] += served_metric(&served, "sent_bytes_total");
    }
    CLUSTER_FOR_EACH(node, &trial->cluster)
    reading.costs[node->is_sim ? COST_SIMS : COST_GATEWAYS] += process_cpu_seconds(node->process);
    reading.costs[COST_BUS] = service_cpu_seconds(trial->cluster.bus);
    reading.costs[COST_DATABASE] = service_cpu_seconds(trial->cluster.database);
    return reading;
}

static void print_figures(Trial *trial, const Reading *before, const Reading *after)
{
    SwarmReport swarm = swarm_report(trial->swarm);
    served_check(swarm.playing == BOTS && swarm.resumes == 0, &(Error){"bots lost their links"});
    char what[128];
    for (Cost cost = 0; cost < COST_COUNT; cost++) {
        double spent = after->costs[cost] - before->costs[cost];
        TEXT_FORMAT(what, "cluster, %d gateways: %s a player-second", trial->desc->gateways,
                    COSTS[cost].name);
        served_print(what, COSTS[cost].scale * spent / swarm.seconds / BOTS, COSTS[cost].unit,
                     NULL);
    }
    TEXT_FORMAT(what, "cluster, %d gateways: commits a second", trial->desc->gateways);
    served_print(what, (after->commits - before->commits) / swarm.seconds, "", NULL);
    TEXT_FORMAT(what, "cluster, %d gateways: a durable drop's reply, p99", trial->desc->gateways);
    served_print(what, (double)swarm.latency_of[PROTO_COMMAND_DROP].p99, "ms", NULL);
    CLUSTER_FOR_EACH(node, &trial->cluster)
    {
        TEXT_FORMAT(what, "cluster, %d gateways: memory of %s", trial->desc->gateways, node->name);
        if (text_ends_with(node->name, "-1"))
            served_print(what, (double)process_resident_bytes(node->process) / 1e6, "MB", NULL);
    }
}

static void measure(const ChaosDesc *desc)
{
    Trial trial = {.desc = desc};
    bool started = trial_start_cluster(&trial);
    served_check(started, trial.report.problems.items);
    Error err;
    SwarmDesc swarm = {
        .servers = buffer_text(&trial.cluster.gateway_urls), .count = BOTS, .spread = SPREAD};
    trial.swarm = swarm_create(&swarm, &err);
    served_check(trial.swarm && swarm_gather(trial.swarm, GATHER_LIMIT_MS, &err), &err);

    swarm_run(trial.swarm, WARM_MS);
    Reading before = read_meters(&trial);
    swarm_mark(trial.swarm);
    swarm_run(trial.swarm, MEASURED_MS);
    Reading after = read_meters(&trial);
    print_figures(&trial, &before, &after);
    trial_free(&trial);
}

int main(void)
{
    Error err;
    FilePath folder, content = folders_content();
    served_check(process_make_scratch_folder("bench", &folder, &err), &err);
    AtlasDesc atlas = {
        .seed = ATLAS_DEFAULT_SEED, .size = WORLD_SIZE, .content_folder = content.text};
    BakedWorld *world = atlas_bake(&atlas, folder.text, &err);
    served_check(world, &err);
    baked_world_destroy(world);

    FilePath server = files_path("%s/../bin/felucca-server", process_own_folder().text);
    ChaosDesc desc = {
        .server = server.text, .world = folder.text, .sims = SIMS, .gateways = FEW_GATEWAYS};
    measure(&desc);
    desc.gateways = MANY_GATEWAYS;
    measure(&desc);
    files_remove(folder.text, NULL);
    return EXIT_SUCCESS;
}
