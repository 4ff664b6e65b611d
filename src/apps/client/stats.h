// The figures that --stats and --json report.
#ifndef APPS_CLIENT_STATS_H
#define APPS_CLIENT_STATS_H

#include "base/array.h"
#include "base/buffer.h"
#include "sdk/player.h"

// A zeroed one is empty.
typedef struct Stats {
    double start_seconds; // from the program's start to the first frame in the world
    double seconds;       // in the world
    ARRAY(float) frame_ms;
} Stats;

// Appends a JSON document. Sorts the frame times.
void stats_write(Stats *stats, const Player *player, Buffer *out);

#endif
