// What can go wrong. A run draws on a random part of the table, since some failures show only
// when other faults leave the shard in peace for a while.
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/state.h"

enum {
    // Lengths fall on both sides of the time in which a member expires.
    BRIEF_MS = 600,
    LONG_MS = 6000,
    GENTLE_LOST_PERCENT = 10,
    HARSH_LOST_PERCENT = 50,
    MAX_SLOW_MS = 700,
};

typedef struct Blow {
    Node *node, *other; // any two, or the same
    int64_t until;
} Blow;

static void extend(int64_t *until, Blow blow)
{
    *until = MAX(*until, blow.until);
}

static bool crash(Simulation *run, Blow blow)
{
    bool was_up = blow.node->id != 0;
    node_end(run, blow.node, blow.until - run->now_ms);
    return was_up;
}

static bool crash_all(Simulation *run, Blow blow)
{
    for (Node *node = run->nodes; node < run->nodes + run->node_count; node++)
        node_end(run, node, rng_range(&run->rng, 0, (int32_t)(blow.until - run->now_ms)));
    return true;
}

static bool has_relief(const Simulation *run, const Node *leaving)
{
    for (const Node *node = run->nodes; node < run->nodes + run->sim_count; node++)
        if (node != leaving && node->sim && !node->draining && sim_status(node->sim).ready)
            return true;
    return false;
}

// A gentle run never drains its last sim.
static bool drain(Simulation *run, Blow blow)
{
    if (!node_is_running(run, blow.node) || blow.node->draining)
        return false;
    if (run->report.profile == SIMULATION_GENTLE && blow.node->is_sim &&
        !has_relief(run, blow.node))
        return false;
    node_begin_drain(blow.node);
    return true;
}

static bool pause_node(Simulation *run, Blow blow)
{
    (void)run;
    if (blow.node->id)
        extend(&blow.node->paused_until, blow);
    return blow.node->id != 0;
}

// As when a supervisor takes a sim that hangs for dead, and starts another under its name.
static bool usurp(Simulation *run, Blow blow)
{
    if (!blow.node->sim || !blow.other->is_sim || blow.other == blow.node)
        return false;
    node_end(run, blow.other, 0);
    TEXT_COPY(blow.other->usurped, blow.node->stream);
    return pause_node(run, blow);
}

static bool cut_from_bus(Simulation *run, Blow blow)
{
    for (int port = 0; port < NETWORK_PORTS; port++) {
        extend(&run->network.routes[blow.node->port][port].cut_until, blow);
        extend(&run->network.routes[port][blow.node->port].cut_until, blow);
    }
    return true;
}

static bool cut_one_way(Simulation *run, Blow blow)
{
    extend(&run->network.routes[blow.node->port][blow.other->port].cut_until, blow);
    return true;
}

static bool cut_both_ways(Simulation *run, Blow blow)
{
    return cut_one_way(run, blow) && cut_one_way(run, (Blow){blow.other, blow.node, blow.until});
}

static bool stop_bus(Simulation *run, Blow blow)
{
    for (blow.node = run->nodes; blow.node < run->nodes + run->node_count; blow.node++)
        cut_from_bus(run, blow);
    return true;
}

static bool hold_one_way(Simulation *run, Blow blow)
{
    extend(&run->network.routes[blow.node->port][blow.other->port].held_until, blow);
    return true;
}

static bool hold_all_sent(Simulation *run, Blow blow)
{
    for (blow.other = run->nodes; blow.other < run->nodes + run->node_count; blow.other++)
        hold_one_way(run, blow);
    return true;
}

static bool lose_messages(Simulation *run, Blow blow)
{
    bool gentle = run->report.profile == SIMULATION_GENTLE;
    run->network.lost_percent =
        rng_range(&run->rng, 1, gentle ? GENTLE_LOST_PERCENT : HARSH_LOST_PERCENT);
    extend(&run->troubles.lossy_until, blow);
    return true;
}

static bool slow_messages(Simulation *run, Blow blow)
{
    run->network.max_delay_ms = rng_range(&run->rng, SIM_TICK_MS, MAX_SLOW_MS);
    extend(&run->troubles.slow_until, blow);
    return true;
}

static bool cut_from_store(Simulation *run, Blow blow)
{
    (void)run;
    extend(&blow.node->store_cut_until, blow);
    return true;
}

static bool hang_on_store(Simulation *run, Blow blow)
{
    (void)run;
    extend(&blow.node->store_hung_until, blow);
    return true;
}

static bool stop_store(Simulation *run, Blow blow)
{
    bool hangs = rng_chance(&run->rng, 1, 3);
    for (Node *node = run->nodes; node < run->nodes + run->node_count; node++)
        extend(hangs ? &node->store_hung_until : &node->store_cut_until, blow);
    return true;
}

static bool shake_store(Simulation *run, Blow blow)
{
    StoreFaults *faults = &run->troubles.flakiness;
    faults->refused_percent = rng_range(&run->rng, 0, 2);
    faults->failed_percent = rng_range(&run->rng, 0, 20);
    faults->unknown_percent = rng_range(&run->rng, 5, 50);
    extend(&run->troubles.flaky_until, blow);
    return true;
}

typedef enum Victims {
    VICTIMS_ALL,
    VICTIMS_ONE,
    VICTIMS_TWO,
} Victims;

static const struct {
    const char *name;
    bool (*befall)(Simulation *run, Blow blow); // false if it cannot now
    Victims victims;
    int32_t weight;
    bool gentle;
} FAULTS[] = {
    {"drain", drain, VICTIMS_ONE, 6, .gentle = true},
    {"lost messages", lose_messages, VICTIMS_ALL, 4, .gentle = true},
    {"crash", crash, VICTIMS_ONE, 6},
    {"crash of all", crash_all, VICTIMS_ALL, 1},
    {"pause", pause_node, VICTIMS_ONE, 6},
    {"pause while another takes its name", usurp, VICTIMS_TWO, 4},
    {"cut from the bus", cut_from_bus, VICTIMS_ONE, 3},
    {"cut one way", cut_one_way, VICTIMS_TWO, 3},
    {"cut both ways", cut_both_ways, VICTIMS_TWO, 3},
    {"bus down", stop_bus, VICTIMS_ALL, 1},
    {"late messages one way", hold_one_way, VICTIMS_TWO, 3},
    {"late messages to all", hold_all_sent, VICTIMS_ONE, 2},
    {"slow bus", slow_messages, VICTIMS_ALL, 2},
    {"cut from the store", cut_from_store, VICTIMS_ONE, 3},
    {"no answer from the store", hang_on_store, VICTIMS_ONE, 3},
    {"store down", stop_store, VICTIMS_ALL, 2},
    {"unknown outcomes", shake_store, VICTIMS_ALL, 5},
};

void faults_choose(Simulation *run)
{
    bool gentle = run->report.profile == SIMULATION_GENTLE;
    while (!run->troubles.kinds)
        for (size_t i = 0; i < COUNT_OF(FAULTS); i++)
            if (gentle ? FAULTS[i].gentle : rng_chance(&run->rng, 1, 2))
                run->troubles.kinds |= 1u << i;
    run->troubles.usual_delay_ms = rng_range(&run->rng, 0, 25);
    run->troubles.mean_gap_ms = rng_range(&run->rng, 400, 2500);
}

// Sims have more to lose, so they are hit more often.
static Node *any_node(Simulation *run)
{
    int count = rng_chance(&run->rng, 1, 2) ? run->sim_count : run->node_count;
    return &run->nodes[rng_range(&run->rng, 0, count - 1)];
}

static void strike(Simulation *run)
{
    size_t kind = 0;
    int32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        int32_t weight = run->troubles.kinds >> i & 1 ? FAULTS[i].weight : 0;
        total += weight;
        if (weight && rng_chance(&run->rng, weight, total))
            kind = i;
    }
    int32_t longest_ms = rng_chance(&run->rng, 1, 3) ? BRIEF_MS : LONG_MS;
    int32_t ms = rng_range(&run->rng, SIMULATION_STEP_MS, longest_ms);
    Blow blow = {.node = any_node(run), .until = run->now_ms + ms};
    blow.other = any_node(run);
    if (!FAULTS[kind].befall(run, blow))
        return;
    run->report.counts.faults++;
    extend(&run->troubles.over_at_ms, blow);
    Victims victims = FAULTS[kind].victims;
    run->speaker = "fault";
    simulation_trace(run, "%s, %d ms: %s %s", FAULTS[kind].name, ms,
                     victims == VICTIMS_ALL ? "all" : blow.node->name,
                     victims == VICTIMS_TWO ? blow.other->name : "");
}

void faults_step(Simulation *run)
{
    Troubles *troubles = &run->troubles;
    if (run->now_ms >= troubles->lossy_until)
        run->network.lost_percent = 0;
    if (run->now_ms >= troubles->slow_until)
        run->network.max_delay_ms = troubles->usual_delay_ms;
    if (run->phase == PHASE_FAULTS &&
        rng_chance(&run->rng, SIMULATION_STEP_MS, troubles->mean_gap_ms))
        strike(run);
}
