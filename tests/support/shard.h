// A whole shard in memory: the real gateway, sim and content on a fake clock, store and bus. Time
// passes only when the test says so, and an hour takes seconds.
#ifndef SUPPORT_SHARD_H
#define SUPPORT_SHARD_H

#include "server/gateway/gateway.h"
#include "server/sim/sim.h"
#include "store/audit.h"
#include "world/draft.h"

enum {
    TEST_WORLD_SIZE = 4 * REGION_TILES
};

typedef struct TestShardDesc {
    uint64_t seed;
    const Draft *draft;     // NULL selects a meadow of TEST_WORLD_SIZE
    Place start;            // zero selects the middle of the second region from the north-west
    const char *lua;        // optional: more content, as for test_catalog_with
    int32_t store_delay_ms; // the most that a store job waits
    bool public_shard;      // not --dev: no game masters, slow hashes, limits for each address
    bool clustered;         // it has no sim until some are added
    bool two_gateways;
} TestShardDesc;

// One of a cluster's sims.
typedef struct TestSim {
    Sim *sim; // NULL once it is killed
    StoreQueue *queue, *pulse;
    bool paused; // it neither ticks nor reaches the store
} TestSim;

typedef struct TestShard {
    TestShardDesc desc;
    int64_t now_ms;
    Catalog *catalog;
    BakedWorld *world;
    Store *store; // outlives restarts, as a disk would

    // New after each restart.
    StoreQueue *queue;
    Bus *bus;
    Sim *sim;
    Gateway *gateway, *other_gateway; // the second is NULL unless asked for
    ARRAY(TestSim *) sims;
    uint64_t runs;
    ARRAY(struct TestPlayer *) players;
} TestShard;

TestShard *test_shard_create(TestShardDesc desc);

// Also destroys its players, and fails the test unless the audit balances.
void test_shard_destroy(TestShard *shard);

void test_shard_tick(TestShard *shard);
void test_shard_run(TestShard *shard, int64_t ms);

// Adds a sim, with two threads, and returns at once. The shard owns it.
TestSim *test_shard_add_sim(TestShard *shard, const char *name);
void test_sim_kill(TestSim *node);

// Both leave every player disconnected. A crash saves nothing.
void test_shard_crash_and_restart(TestShard *shard);
void test_shard_stop_and_restart(TestShard *shard);

// How much of a key the store holds. Fails the test unless the audit balances.
int64_t test_shard_stored(const TestShard *shard, const char *key);

// A meadow of TEST_WORLD_SIZE to build on; the caller destroys it.
Draft *test_meadow(void);

// The project's own content; the caller destroys it.
Catalog *test_catalog(void);

#endif
