// For benches of a real server: starts it, watches what it uses, and plays a swarm on it.
// A failure ends the bench.
#ifndef BENCH_SERVED_H
#define BENCH_SERVED_H

#include "base/json_reader.h"
#include "base/process.h"
#include "trials/swarm/swarm.h"

typedef struct Served {
    FilePath folder, log;
    Process *process;
    char listen[64], admin[64]; // HOST:PORT
    Buffer output;
    JsonDocument *line; // of the output
    Swarm *swarm;
} Served;

// What a felucca-server did while its swarm played.
typedef struct ServedFigures {
    SwarmReport swarm;
    double seconds, cpu_seconds; // of the server's whole process
    double ticks, writes, commits;
    double regions, creatures; // at the end
    double tick_cpu_mean_ms;
    double tick_cpu_p99_ms; // the upper bound of its bucket
} ServedFigures;

void served_check(bool fine, const Error *err);

// Starts any program whose output is lines of JSON.
Served served_launch(const char *const *arguments);

// Waits for a line with that member. It lasts until the next call.
JsonValue served_await(Served *served, const char *member);

// Starts a development shard with a new SQLite store, on the default world or a flat one as big.
Served served_start(bool flat);
void served_stop(Served *served);

// Joins the bots and waits until they are at their homes. Fills in `servers`.
void served_gather(Served *served, SwarmDesc desc);
ServedFigures served_measure(Served *served, int64_t warm_ms, int64_t measured_ms);

// Its value now. Needs only `admin` and `swarm`.
double served_metric(Served *served, const char *name);

// One row of `make bench`. `target` may be NULL.
void served_print(const char *what, double value, const char *unit, const char *target);

#endif
