// Thousands of drones (bots/drone.h) on one event loop, each with an SDK session of its own.
//
//     Swarm *swarm = swarm_create(&(SwarmDesc){.servers = urls, .count = 1000}, err);
//     swarm_gather(swarm, 30000, err);
//     swarm_mark(swarm);
//     swarm_run(swarm, 10000);
//     swarm_retire(swarm, 10000);
//     SwarmReport report = swarm_report(swarm);
//
// Bots play only inside the calls that take a time, so keep the gaps between those short. Use a
// swarm from one thread at a time.
#ifndef TRIALS_SWARM_SWARM_H
#define TRIALS_SWARM_SWARM_H

#include "base/json_writer.h"
#include "bots/drone.h"

typedef struct Swarm Swarm;

enum {
    SWARM_BOTS_MAX = 100000,
    SWARM_WHOLE_WORLD = 1 << 20,
};

typedef struct SwarmMix {
    int32_t shares[DRONE_KIND_COUNT];
} SwarmMix;

// Zero selects each default.
typedef struct SwarmDesc {
    const char *servers; // gateways' URLs, with commas between; the bots are dealt among them
    int32_t count;
    SwarmMix mix; // walker=10,fighter=3,passer=2,talker=2,idler=3
    uint64_t seed;
    int32_t ramp; // bots that join in a second, if the shard keeps up: 500

    // Groups of bots have homes on a grid over a square around the start, `spread` tiles wide or
    // as wide as the world. With none, all make one crowd at the start.
    int32_t spread;
    int32_t group; // bots that share a home: 10
    int32_t roam;  // as in DroneDesc

    const char *prefix;   // of names and accounts: "Bot"
    const char *password; // needed unless the shard is a development one
    bool stop_on_signal;  // SIGINT and SIGTERM cut the present call short
} SwarmDesc;

// A pause runs from a command, or from the loss of the link, until the world next answers that
// bot. `retry`, `unavailable`, `no_answer` and `cancelled` are no answers. One that is still
// going on counts.
typedef struct SwarmBot {
    const char *name; // the swarm's
    DroneKind kind;
    bool playing;             // it is in the world and has its snapshot
    const char *problem;      // why it last lost its link or gave up; the swarm's
    int64_t pause_ms;         // the one that it is in, or 0
    int64_t longest_pause_ms; // since the mark
    DroneLedger ledger;
} SwarmBot;

// In milliseconds.
typedef struct SwarmTimes {
    int64_t count, p50, p90, p99, max;
} SwarmTimes;

typedef struct SwarmReport {
    // Now:
    int32_t bots, playing, failed; // the rest are joining or resuming
    int32_t kinds[DRONE_KIND_COUNT];
    Error problem;      // of one bot that is not playing
    DroneLedger ledger; // the sum of all, since the start

    // Since the mark:
    double seconds, cpu_seconds; // the latter of this whole process
    int64_t resumes, snapshots, deltas, entities, events, bytes_in;
    int64_t replies[PROTO_ERROR_COUNT];
    SwarmTimes latency, latency_of[PROTO_COMMAND_COUNT];
    SwarmTimes pauses; // of each bot's longest
} SwarmReport;

// Reads such text as "walker=3,idler": a kind with no share has 1.
bool swarm_parse_mix(const char *text, SwarmMix *mix, Error *err);

// Whether the URLs, prefix and password are well formed.
bool swarm_check(const SwarmDesc *desc, Error *err);

// Asks the first gateway that answers about its world, which blocks. No bot joins yet.
Swarm *swarm_create(const SwarmDesc *desc, Error *err);
void swarm_destroy(Swarm *swarm); // hangs up; accepts NULL

// Plays for that long. False if a signal cut it short.
bool swarm_run(Swarm *swarm, int64_t ms);

// Plays until every bot is in the world and has reached its home, at the start or after a fault.
// False if a bot gives up or the time runs out.
bool swarm_gather(Swarm *swarm, int64_t limit_ms, Error *err);

// Ends the play, and waits for the last replies and each passer's last check. False if the time
// runs out. The bots stay in the world.
bool swarm_retire(Swarm *swarm, int64_t limit_ms);

// Starts the counts, latencies and longest pauses afresh.
void swarm_mark(Swarm *swarm);

SwarmBot swarm_bot(const Swarm *swarm, int32_t index);
SwarmReport swarm_report(const Swarm *swarm);

// Writes the report's members into an object that is open.
void swarm_write_report(const SwarmReport *report, JsonWriter *json);

#endif
