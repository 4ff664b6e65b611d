// 300 players who all see each other, and all walk.
#include "served.h"

enum {
    PLAYERS = 300,
    ROAM = 8, // so that no two are further apart than a view reaches
    WARM_MS = 2000,
    MEASURED_MS = 8000,
};

int main(void)
{
    Served served = served_start(true);
    served_gather(&served,
                  (SwarmDesc){.count = PLAYERS, .mix.shares[DRONE_PACER] = 1, .roam = ROAM});
    ServedFigures figures = served_measure(&served, WARM_MS, MEASURED_MS);
    served_stop(&served);

    double each = figures.seconds * PLAYERS;
    served_print("crowd: deltas that each of 300 gets in a second",
                 (double)figures.swarm.deltas / each, "", "20");
    served_print("crowd: moves that each sees in a second", (double)figures.swarm.entities / each,
                 "", NULL);
    served_print("crowd: sent to each in a second", (double)figures.swarm.bytes_in / 1000 / each,
                 "KB", NULL);
    served_print("crowd: a tick's CPU, mean", figures.tick_cpu_mean_ms, "ms", NULL);
    served_print("crowd: the server's share of a core", 100 * figures.cpu_seconds / figures.seconds,
                 "%", NULL);
    return EXIT_SUCCESS;
}
