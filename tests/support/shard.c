#include "support/shard.h"

#include "base/folders.h"
#include "base/memory.h"
#include "bus/local.h"
#include "content/content.h"
#include "store/memory.h"
#include "support/player.h"
#include "support/ring.h"
#include "support/test.h"

enum {
    START_LIMIT_TICKS = 1000
};

Draft *test_meadow(void)
{
    return draft_create((TileBox){0, 0, TEST_WORLD_SIZE, TEST_WORLD_SIZE});
}

Catalog *test_catalog(void)
{
    Error err;
    Catalog *catalog = content_load(folders_content().text, &err);
    if (!catalog)
        test_fail(err.text, __FILE__, __LINE__);
    return catalog;
}

static SimDesc describe_sim(TestShard *shard, const char *name, StoreQueue *queue)
{
    return (SimDesc){.node = 2 * shard->runs,
                     .stream = name,
                     .seed = shard->desc.seed + shard->runs,
                     .clock = clock_fake(&shard->now_ms),
                     .store = queue,
                     .bus = shard->bus,
                     .world = shard->world,
                     .catalog = shard->catalog};
}

static StoreQueue *create_queue(TestShard *shard)
{
    return store_queue_create_stepped(shard->store, clock_fake(&shard->now_ms),
                                      shard->desc.seed + shard->runs, shard->desc.store_delay_ms);
}

TestSim *test_shard_add_sim(TestShard *shard, const char *name)
{
    shard->runs++;
    TestSim *node = MEMORY_NEW(TestSim);
    node->queue = create_queue(shard);
    node->pulse = create_queue(shard);
    SimDesc desc = describe_sim(shard, name, node->queue);
    desc.pulse = node->pulse;
    desc.threads = 2;
    node->sim = sim_create(&desc);
    ARRAY_PUSH(&shard->sims, node);
    return node;
}

void test_sim_kill(TestSim *node)
{
    store_queue_destroy(node->queue);
    store_queue_destroy(node->pulse);
    sim_destroy(node->sim);
    *node = (TestSim){0};
}

static void start_nodes(TestShard *shard)
{
    Clock clock = clock_fake(&shard->now_ms);
    const WorldManifest *world = baked_world_manifest(shard->world);
    shard->runs++;
    shard->queue = create_queue(shard);
    shard->bus = bus_local_create();
    SimDesc lone = describe_sim(shard, "test", shard->queue);
    shard->sim = shard->desc.clustered ? NULL : sim_create(&lone);
    GatewayDesc gateway = {.node = 2 * shard->runs + 1,
                           .clock = clock,
                           .store = shard->queue,
                           .bus = shard->bus,
                           .catalog = shard->catalog,
                           .world_size = world->size,
                           .townships = &world->townships,
                           .start = world->start,
                           .dev = !shard->desc.public_shard};
    shard->gateway = gateway_create(&gateway);
    gateway.node += UINT64_C(1) << 32;
    shard->other_gateway = shard->desc.two_gateways ? gateway_create(&gateway) : NULL;
    for (int ticks = 0; shard->sim && !sim_status(shard->sim).ready; ticks++) {
        REQUIRE(ticks < START_LIMIT_TICKS);
        test_shard_tick(shard);
    }
}

static void destroy_nodes(TestShard *shard)
{
    for (size_t i = 0; i < shard->players.count; i++)
        test_player_hang_up(shard->players.items[i]);
    store_queue_destroy(shard->queue);
    gateway_destroy(shard->gateway);
    gateway_destroy(shard->other_gateway);
    sim_destroy(shard->sim);
    for (size_t i = 0; i < shard->sims.count; i++) {
        test_sim_kill(shard->sims.items[i]);
        free(shard->sims.items[i]);
    }
    ARRAY_FREE(&shard->sims);
    bus_destroy(shard->bus);
}

TestShard *test_shard_create(TestShardDesc desc)
{
    TestShard *shard = MEMORY_NEW(TestShard);
    if (!desc.start.x && !desc.start.y)
        desc.start = (Place){REGION_TILES * 3 / 2, REGION_TILES * 3 / 2, 0};
    shard->desc = desc;
    shard->catalog = desc.lua ? test_catalog_with(desc.lua) : test_catalog();

    Error err;
    Draft *meadow = desc.draft ? NULL : test_meadow();
    shard->world = draft_to_world(desc.draft ? desc.draft : meadow, desc.start, &err);
    draft_destroy(meadow);
    if (!shard->world)
        test_fail(err.text, __FILE__, __LINE__);
    shard->store = store_memory_create(clock_fake(&shard->now_ms));
    start_nodes(shard);
    return shard;
}

void test_shard_destroy(TestShard *shard)
{
    destroy_nodes(shard);
    store_memory_set_faults(shard->store, (StoreFaults){0});
    test_shard_stored(shard, "gold");
    for (size_t i = 0; i < shard->players.count; i++)
        test_player_destroy(shard->players.items[i]);
    ARRAY_FREE(&shard->players);
    store_close(shard->store);
    baked_world_destroy(shard->world);
    catalog_destroy(shard->catalog);
    free(shard);
}

void test_shard_tick(TestShard *shard)
{
    shard->now_ms += SIM_TICK_MS;
    store_queue_poll(shard->queue);
    bus_poll(shard->bus);
    if (shard->sim)
        sim_tick(shard->sim);
    for (size_t i = 0; i < shard->sims.count; i++) {
        const TestSim *node = shard->sims.items[i];
        if (!node->sim || node->paused)
            continue;
        store_queue_poll(node->queue);
        store_queue_poll(node->pulse);
        sim_tick(node->sim);
    }
    bus_poll(shard->bus);
    gateway_tick(shard->gateway);
    if (shard->other_gateway)
        gateway_tick(shard->other_gateway);
    for (size_t i = 0; i < shard->players.count; i++)
        test_player_poll(shard->players.items[i]);
}

void test_shard_run(TestShard *shard, int64_t ms)
{
    for (int64_t end = shard->now_ms + ms; shard->now_ms < end;)
        test_shard_tick(shard);
}

void test_shard_crash_and_restart(TestShard *shard)
{
    destroy_nodes(shard);
    start_nodes(shard);
}

void test_shard_stop_and_restart(TestShard *shard)
{
    gateway_begin_stop(shard->gateway);
    sim_begin_stop(shard->sim);
    for (int ticks = 0; !sim_is_stopped(shard->sim) || !gateway_is_stopped(shard->gateway);
         ticks++) {
        REQUIRE(ticks < START_LIMIT_TICKS);
        test_shard_tick(shard);
    }
    test_shard_crash_and_restart(shard);
}

int64_t test_shard_stored(const TestShard *shard, const char *key)
{
    Error err;
    StoreContents contents = {0};
    REQUIRE(store_read_all(shard->store, &contents, &err) == STORE_OK);
    Audit audit = audit_contents(&contents);
    if (audit.problem_count)
        test_fail(audit.problems.items[0].text, __FILE__, __LINE__);
    int64_t existing = audit_existing(&audit, key);
    audit_free(&audit);
    store_contents_free(&contents);
    return existing;
}
