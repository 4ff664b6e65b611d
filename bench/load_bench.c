// One server under the default mix of bots on the default world: the tick's CPU with 2,000, and
// how the CPU for each player changes on the way there.
#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "served.h"

enum {
    WARM_MS = 3000,
    MEASURED_MS = 8000,
    FULL_MEASURED_MS = 20000, // 400 ticks, so that the 99th percentile is no single one
};

// The square that they live in grows with their number, so that each has as many neighbours.
static const struct {
    int32_t bots, spread;
} loads[] = {{200, 250}, {700, 470}, {2000, 790}};

static double microseconds_each(const ServedFigures *figures)
{
    return 1e6 * figures->cpu_seconds / figures->seconds / figures->swarm.bots;
}

static void print_full_load(const ServedFigures *figures)
{
    const SwarmReport *swarm = &figures->swarm;
    served_print("load: regions running", figures->regions, "", "at least 100");
    served_print("load: creatures", figures->creatures, "", NULL);
    served_print("load: commands a second", (double)swarm->latency.count / figures->seconds, "",
                 NULL);
    served_print("load: commits a second", figures->commits / figures->seconds, "", NULL);
    served_print("load: ticks a second", figures->ticks / figures->seconds, "", NULL);
    served_print("load: a tick's CPU, mean", figures->tick_cpu_mean_ms, "ms", NULL);
    served_print("load: a tick's CPU, p99, at most", figures->tick_cpu_p99_ms, "ms", "under 12");
    served_print("load: all CPU for each tick, with sockets and store",
                 1000 * figures->cpu_seconds / figures->ticks, "ms", NULL);
    served_print("load: writes for each client and tick",
                 figures->writes / figures->ticks / swarm->bots, "", "at most 1");
    served_print("load: sent to each client in a second",
                 (double)swarm->bytes_in / 1000 / figures->seconds / swarm->bots, "KB", NULL);
    served_print("load: a durable drop's reply, p99",
                 (double)swarm->latency_of[PROTO_COMMAND_DROP].p99, "ms", NULL);
    served_print("load: the swarm's own share of a core",
                 100 * swarm->cpu_seconds / figures->seconds, "%", NULL);
}

int main(void)
{
    ServedFigures figures[COUNT_OF(loads)];
    const size_t last = COUNT_OF(loads) - 1;
    for (size_t i = 0; i <= last; i++) {
        Served served = served_start(false);
        served_gather(&served, (SwarmDesc){.count = loads[i].bots, .spread = loads[i].spread});
        figures[i] = served_measure(&served, WARM_MS, i == last ? FULL_MEASURED_MS : MEASURED_MS);
        served_stop(&served);

        char what[64];
        TEXT_FORMAT(what, "load: CPU for each player and second, of %d", loads[i].bots);
        served_print(what, microseconds_each(&figures[i]), "us", NULL);
    }
    served_print("load: the last of those over the first",
                 microseconds_each(&figures[last]) / microseconds_each(&figures[0]), "",
                 "about 1 or less");
    print_full_load(&figures[last]);
    return EXIT_SUCCESS;
}
