// A new character's first hours, played by the adventurer on a shard in memory. The shard is no
// development one, so the bot has nothing that a player lacks.
#ifndef TRIALS_SCENARIO_ERRANTRY_H
#define TRIALS_SCENARIO_ERRANTRY_H

#include <stdio.h>

#include "bots/adventurer/adventurer.h"
#include "world/baked.h"

enum {
    ERRANTRY_LONGEST_MS = 3 * 3600 * 1000, // for the chain
    ERRANTRY_STUCK_MS = 30 * 60 * 1000,    // for any one step
};

// Everything is borrowed.
typedef struct ErrantryDesc {
    const Catalog *catalog;
    const BakedWorld *world;
    const char *people, *calling;
    uint64_t seed;
    int64_t until_ms; // after its chain it takes other quests until then, or until there are none
    FILE *trace;      // optional
} ErrantryDesc;

typedef struct ErrantryReport {
    bool ok;
    Error failure;
    int64_t chain_ms;
    int32_t steps, level; // when the chain ended
    int32_t other_quests; // that it finished afterwards
    AdventurerRecord record;
} ErrantryReport;

ErrantryReport errantry_run(const ErrantryDesc *desc);

#endif
