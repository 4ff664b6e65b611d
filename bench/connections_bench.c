// The memory that a server needs for each of 10,000 connections, all with a character in the world.
#include <stdlib.h>

#include "served.h"

enum {
    CONNECTIONS = 10000,
    RAMP = 1000,
    GROUP = 4,
    HELD_MS = 4000,
};

int main(void)
{
    // On a disk, syncing 10,000 new accounts would take most of the time and change nothing.
    setenv("TMPDIR", "/dev/shm", 1);
    Served served = served_start(true);
    int64_t before = process_resident_bytes(served.process);
    served_gather(&served, (SwarmDesc){.count = CONNECTIONS,
                                       .mix.shares[DRONE_IDLER] = 1,
                                       .ramp = RAMP,
                                       .spread = SWARM_WHOLE_WORLD,
                                       .group = GROUP});
    ServedFigures figures = served_measure(&served, 0, HELD_MS);
    double kilobytes = (double)(process_resident_bytes(served.process) - before) / 1000;
    served_stop(&served);

    served_print("connections: held, each with a character", figures.swarm.playing, "", "10000");
    served_print("connections: resident memory for each", kilobytes / CONNECTIONS, "KB",
                 "under 40");
    served_print("connections: the server's share of a core",
                 100 * figures.cpu_seconds / figures.seconds, "%", NULL);
    return EXIT_SUCCESS;
}
