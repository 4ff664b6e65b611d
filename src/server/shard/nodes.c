#include "server/shard/state.h"

#include <inttypes.h>
#include <sodium.h>

#include "base/hash.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/process.h"
#include "base/text.h"
#include "bus/local.h"
#include "bus/nats.h"
#include "catalog/catalog_json.h"
#include "store/memory.h"

#define LONE_SIM_NAME "shard"

enum {
    OBJECTION_WAIT_MS = 250,
    ECHO_LIMIT_MS = 10000,
    ROLL_POLL_MS = 5,
};

// For dice that players cannot foresee, and ids that no other node has. Never 0.
static uint64_t draw_secret(void)
{
    uint64_t value = 0;
    ASSERT(sodium_init() >= 0);
    randombytes_buf(&value, sizeof value);
    return value | 1;
}

// Fits a signed column, and a JSON number.
static NodeId draw_node(void)
{
    return draw_secret() & ID_MAX;
}

static void name_sim(Shard *shard, const ShardDesc *desc)
{
    char machine[URL_HOST_SIZE], admin[URL_SIZE];
    process_machine_name(machine, sizeof machine);
    endpoint_format(&shard->admin_endpoint, admin);
    uint32_t place = (uint32_t)hash_mix(hash_text(machine) + hash_text(admin));
    if (desc->sim_name || !desc->bus_url)
        TEXT_COPY(shard->sim_name, desc->sim_name ? desc->sim_name : LONE_SIM_NAME);
    else
        TEXT_FORMAT(shard->sim_name, "%.20s-%08" PRIx32, machine, place);
}

static bool open_bus(Shard *shard, const ShardDesc *desc, Error *err)
{
    FilePath name = files_path("felucca %s %s", shard_role_name(shard->role), shard->sim_name);
    BusNatsDesc nats = {.url = desc->bus_url, .name = name.text, .waker = {shard_wake, shard}};
    shard->bus = desc->bus_url ? bus_nats_create(&nats, err) : bus_local_create();
    shard->admin.nats = desc->bus_url ? shard->bus : NULL;
    return shard->bus != NULL;
}

// A lone shard's nodes share one connection.
static StoreQueue *open_store(Shard *shard, const ShardDesc *desc, Error *err)
{
    if (!desc->bus_url && shard->store_lines.count > 0)
        return shard->store_lines.items[0].queue;
    StoreDesc serving = {.url = desc->store_url,
                         .access = STORE_SERVE,
                         .world = baked_world_manifest(desc->world)->hash,
                         .alone = !desc->bus_url};
    Store *store =
        desc->store_url ? store_open(&serving, err) : store_memory_create(clock_system());
    if (!store)
        return NULL;
    StoreQueue *queue = store_queue_create(store, (Waker){shard_wake, shard});
    ARRAY_PUSH(&shard->store_lines, (StoreLine){store, queue});
    return queue;
}

static bool answer_roll(Shard *shard, const ShardDesc *desc, Error *err)
{
    RollEntry self = {draw_node(),
                      {
                          [ROLL_LINK_VERSION] = LINK_VERSION,
                          [ROLL_CONTENT] = catalog_hash(desc->catalog),
                          [ROLL_DATABASE] = store_identity(shard->store_lines.items[0].store),
                      }};
    hash_parse(baked_world_manifest(desc->world)->hash, &self.traits[ROLL_WORLD]);
    if (shard->files)
        hash_parse(public_files_info(shard->files)->art, &self.traits[ROLL_ART]);
    shard->roll_call = roll_call_create(shard->bus, &self);

    int64_t until_ms = clock_monotonic_ms() + ECHO_LIMIT_MS;
    while (clock_monotonic_ms() < until_ms && !roll_call_objection(shard->roll_call)) {
        clock_sleep_ms(ROLL_POLL_MS);
        bus_poll(shard->bus);
        if (roll_call_was_heard(shard->roll_call))
            until_ms = MIN(until_ms, clock_monotonic_ms() + OBJECTION_WAIT_MS);
    }
    if (roll_call_objection(shard->roll_call))
        return error_set(err, "%s", roll_call_objection(shard->roll_call));
    return roll_call_was_heard(shard->roll_call) ||
           error_set(err, "the bus carries nothing: may this user publish and subscribe to "
                          "every subject under the URL's prefix (felucca.>)?");
}

static bool create_sim(Shard *shard, const ShardDesc *desc, StoreQueue *store, Error *err)
{
    SimDesc sim = {
        .node = draw_node(),
        .stream = shard->sim_name,
        .seed = draw_secret(),
        .clock = clock_system(),
        .store = store,
        .threads = (size_t)desc->threads,
        .bus = shard->bus,
        .world = desc->world,
        .catalog = desc->catalog,
        .lore = desc->lore,
    };
    if (desc->bus_url) {
        sim.pulse = open_store(shard, desc, err);
        if (!sim.pulse)
            return false;
    }
    if (desc->recording.path) {
        shard->recorder = recorder_create(&desc->recording, desc->world, desc->catalog, err);
        if (!shard->recorder)
            return false;
        sim.tape = recorder_sink(shard->recorder);
        sim.taped = recorder_region(shard->recorder);
        log_info("Recording region %d,%d to %s.", region_id_column(sim.taped),
                 region_id_row(sim.taped), desc->recording.path);
    }
    shard->sim = sim_create(&sim);
    return true;
}

static void create_gateway(Shard *shard, const ShardDesc *desc, StoreQueue *store)
{
    const WorldManifest *manifest = baked_world_manifest(desc->world);
    shard->gateway = gateway_create(&(GatewayDesc){
        .node = draw_node(),
        .clock = clock_system(),
        .store = store,
        .bus = shard->bus,
        .catalog = desc->catalog,
        .world_size = manifest->size,
        .start = manifest->start,
        .townships = &manifest->townships,
        .dev = shard->dev,
        .owner = desc->owner,
        .embedded = shard->embedded,
        .max_players = desc->max_players,
        .waker = {shard_wake, shard},
    });
}

bool nodes_create(Shard *shard, const ShardDesc *desc, Error *err)
{
    bool has_sim = shard->role != SHARD_ROLE_GATEWAY;
    ASSERT(desc->bus_url || shard->role == SHARD_ROLE_ALL);
    if (has_sim)
        name_sim(shard, desc);
    StoreQueue *first = open_bus(shard, desc, err) ? open_store(shard, desc, err) : NULL;
    if (!first || (desc->bus_url && !answer_roll(shard, desc, err)))
        return false;
    shard->admin.store = first;

    if (shard->role != SHARD_ROLE_SIM) {
        StoreQueue *accounts = has_sim ? open_store(shard, desc, err) : first;
        if (!accounts)
            return false;
        create_gateway(shard, desc, accounts);
    }
    if (has_sim && desc->bus_url)
        log_info("Joining the cluster as the sim %s.", shard->sim_name);
    return !has_sim || create_sim(shard, desc, first, err);
}

void nodes_destroy(Shard *shard)
{
    ARRAY_FOR_EACH (StoreLine, line, &shard->store_lines)
        store_queue_destroy(line->queue);
    gateway_destroy(shard->gateway);
    sim_destroy(shard->sim);
    recorder_destroy(shard->recorder);
    roll_call_destroy(shard->roll_call);
    bus_destroy(shard->bus);
    ARRAY_FOR_EACH (StoreLine, line, &shard->store_lines)
        store_close(line->store);
    ARRAY_FREE(&shard->store_lines);
}

static void take_turns(Shard *shard, void (*sim_turn)(Sim *), void (*gateway_turn)(Gateway *))
{
    ARRAY_FOR_EACH (StoreLine, line, &shard->store_lines)
        store_queue_poll(line->queue);
    bus_poll(shard->bus);
    if (shard->sim)
        sim_turn(shard->sim);
    if (shard->sim && shard->gateway)
        bus_poll(shard->bus);
    if (shard->gateway)
        gateway_turn(shard->gateway);
}

void nodes_tick(Shard *shard)
{
    double began = clock_monotonic_seconds(), cpu_before = clock_cpu_seconds();
    take_turns(shard, sim_tick, gateway_tick);
    histogram_add(&shard->admin.tick_seconds, clock_monotonic_seconds() - began);
    histogram_add(&shard->admin.tick_cpu_seconds, clock_cpu_seconds() - cpu_before);
}

void nodes_poll(Shard *shard)
{
    take_turns(shard, sim_flush, gateway_poll);
}
