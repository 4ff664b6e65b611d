#include "base/text.h"
#include "trials/simulate/state.h"

enum {
    MAX_CLOCK_OFFSET_MS = 1000 * 1000 * 1000,
    MAX_RESTART_MS = 3000, // after a drain
};

bool node_is_running(const Simulation *run, const Node *node)
{
    return node->id && run->now_ms >= node->paused_until;
}

static StoreQueue *open_queue(Simulation *run)
{
    return store_queue_create_stepped(run->store, clock_fake(&run->now_ms), rng_next(&run->rng),
                                      run->store_delay_ms);
}

static void start_sim(Simulation *run, Node *node)
{
    bool lone = run->report.profile == SIMULATION_LONE;
    node->pulse = lone ? NULL : open_queue(run);
    SimDesc desc = {.node = node->id,
                    .stream = node->stream,
                    .seed = rng_next(&run->rng),
                    .clock = clock_fake(&node->clock_ms),
                    .store = node->queue,
                    .pulse = node->pulse,
                    .bus = node->bus,
                    .world = run->desc.world,
                    .catalog = run->desc.catalog};
    // A successor takes over its stream, or leaves the old member to expire.
    TEXT_FORMAT(node->stream, "%s-%d", node->name, lone ? 0 : rng_range(&run->rng, 0, 1));
    if (node->usurped[0])
        TEXT_COPY(node->stream, node->usurped);
    node->usurped[0] = '\0';
    if (node == run->nodes) {
        Place corner = simulation_any_corner(&run->rng);
        corner.x -= rng_range(&run->rng, 0, 1);
        corner.y -= rng_range(&run->rng, 0, 1);
        desc.taped = region_id_of(corner);
        desc.tape = (TapeSink){checks_replay, run};
    }
    node->sim = sim_create(&desc);
}

static void start(Simulation *run, Node *node)
{
    // Real nodes draw their ids, so these have no order.
    node->id = rng_next(&run->rng) >> 32 << 16 | ++run->last_node;
    node->clock_offset_ms = rng_range(&run->rng, 0, MAX_CLOCK_OFFSET_MS);
    node->clock_ms = run->now_ms + node->clock_offset_ms;
    node->tick_at_ms = run->now_ms + rng_range(&run->rng, 0, SIM_TICK_MS);
    node->queue = open_queue(run);
    node->bus = network_connect(&run->network, node->port);
    simulation_trace(run, "starts as node %llx", (unsigned long long)node->id);
    if (node->is_sim) {
        start_sim(run, node);
        return;
    }
    const WorldManifest *world = baked_world_manifest(run->desc.world);
    node->gateway = gateway_create(&(GatewayDesc){.node = node->id,
                                                  .clock = clock_fake(&node->clock_ms),
                                                  .store = node->queue,
                                                  .bus = node->bus,
                                                  .catalog = run->desc.catalog,
                                                  .world_size = world->size,
                                                  .start = world->start,
                                                  .dev = true});
}

static void notice_hang_ups(Node *node)
{
    for (size_t i = 0; i < node->abandoned.count; i++)
        fake_connection_destroy(node->abandoned.items[i]);
    ARRAY_FREE(&node->abandoned);
}

static void count_work(SimulationCounts *counts, SimStatus status)
{
    counts->commits += (int64_t)status.commits;
    counts->handoffs += (int64_t)status.handoffs;
    counts->transfers += (int64_t)status.transfers;
    counts->migrations += (int64_t)status.migrations;
    counts->reloads += (int64_t)status.reloads;
}

void node_end(Simulation *run, Node *node, int64_t down_ms)
{
    if (!node->id)
        return;
    // The dead say no goodbyes, whatever closing their connections would have them publish.
    NetworkRoute *routes = run->network.routes[node->port];
    for (int to = 0; to < NETWORK_PORTS; to++)
        routes[to].cut_until = MAX(routes[to].cut_until, run->now_ms + 1);
    for (Actor *actor = run->actors; actor < run->actors + run->actor_count; actor++)
        if (actor->gateway == node)
            actor_hang_up(run, actor);
    notice_hang_ups(node);
    if (node->sim)
        count_work(&run->report.counts, sim_status(node->sim));

    store_queue_destroy(node->queue);
    store_queue_destroy(node->pulse);
    gateway_destroy(node->gateway);
    sim_destroy(node->sim);
    bus_destroy(node->bus);
    node->queue = node->pulse = NULL;
    node->gateway = NULL;
    node->sim = NULL;
    node->bus = NULL;
    node->id = 0;
    node->draining = false;
    node->paused_until = 0;
    node->down_until = run->now_ms + MAX(down_ms, SIMULATION_STEP_MS);
}

void node_begin_drain(Node *node)
{
    node->draining = true;
    if (node->sim)
        sim_begin_stop(node->sim);
    else
        gateway_begin_stop(node->gateway);
}

// All nodes share one store, so it is given this node's troubles while this node uses it.
static void poll_store(Simulation *run, const Node *node)
{
    if (run->now_ms < node->store_hung_until)
        return;
    StoreFaults faults = {0};
    if (run->now_ms < run->troubles.flaky_until)
        faults = run->troubles.flakiness;
    if (run->now_ms < node->store_cut_until)
        faults.failed_percent = 100;
    faults.seed = rng_next(&run->rng);
    store_memory_set_faults(run->store, faults);
    store_queue_poll(node->queue);
    if (node->pulse)
        store_queue_poll(node->pulse);
    store_memory_set_faults(run->store, (StoreFaults){0});
}

// Its players get their last messages, and must have all their replies.
static void end_drained(Simulation *run, Node *node)
{
    simulation_trace(run, "has drained");
    for (Actor *actor = run->actors; actor < run->actors + run->actor_count; actor++)
        if (actor->gateway == node)
            actor_receive(run, actor);
    node_end(run, node, rng_range(&run->rng, 0, MAX_RESTART_MS));
}

static void end_superseded(Simulation *run, Node *node)
{
    simulation_trace(run, "is superseded");
    node_end(run, node, rng_range(&run->rng, 0, MAX_RESTART_MS));
}

void node_step(Simulation *run, Node *node)
{
    run->speaker = node->name;
    if (!node->id && run->now_ms >= node->down_until && run->phase != PHASE_STOPPING)
        start(run, node);
    if (!node_is_running(run, node))
        return;
    node->clock_ms = run->now_ms + node->clock_offset_ms;
    notice_hang_ups(node);

    // A process that wakes may meet its timer before or after what has piled up for it.
    bool tick_due = run->now_ms >= node->tick_at_ms;
    if (!tick_due || rng_chance(&run->rng, 3, 4)) {
        poll_store(run, node);
        bus_poll(node->bus);
    }
    if (tick_due)
        node->tick_at_ms = run->now_ms + SIM_TICK_MS;
    if (node->sim)
        (tick_due ? sim_tick : sim_flush)(node->sim);
    else
        (tick_due ? gateway_tick : gateway_poll)(node->gateway);

    if (node->draining &&
        (node->sim ? sim_is_stopped(node->sim) : gateway_is_stopped(node->gateway)))
        end_drained(run, node);
    else if (node->sim && tick_due && sim_status(node->sim).superseded)
        end_superseded(run, node);
}
