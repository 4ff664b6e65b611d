#include "server/shard/shard.h"

#include <sodium.h>
#include <stdatomic.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "bus/local.h"
#include "net/listener.h"
#include "proto/limits.h"
#include "server/admin/admin.h"
#include "server/http/public_files.h"

enum {
    GATEWAY_NODE = 1,
    SIM_NODE = 2,
    ADMIN_SOCKETS_MAX = 64
};

// A shard passes through these in order.
typedef enum Phase {
    PHASE_STARTING,
    PHASE_SERVING,
    PHASE_ANSWERING, // the gateway sends the replies that it owes, then closes each connection
    PHASE_SAVING,
    PHASE_DRAINED,
    PHASE_CLOSING, // last words leave the sockets
    PHASE_STOPPED,
} Phase;

static const struct {
    const char *name;
    int64_t limit_ms; // 0 for none
} phases[] = {
    [PHASE_STARTING] = {"starting", 30000}, [PHASE_SERVING] = {"serving", 0},
    [PHASE_ANSWERING] = {"draining", 5000}, [PHASE_SAVING] = {"saving", 20000},
    [PHASE_DRAINED] = {"drained", 0},       [PHASE_CLOSING] = {"closing", 500},
    [PHASE_STOPPED] = {"stopped", 0},
};

struct Shard {
    bool dev, behind_proxy;
    Loop *loop;
    Listener *listener, *admin_listener;
    PublicFiles *files;
    Store *store;
    StoreQueue *queue;
    Bus *bus;
    Sim *sim;
    Gateway *gateway;
    AdminSubject admin;

    Thread *thread;
    Monitor *monitor; // other threads read `phase` under it
    Phase phase;
    int64_t phase_began_ms;
    bool drain_wanted;
    atomic_bool stop_wanted;
    bool failed;
    Error failure;
};

static void enter_phase(Shard *shard, Phase phase)
{
    if (phase == PHASE_ANSWERING) {
        listener_stop_accepting(shard->listener);
        gateway_begin_stop(shard->gateway);
    } else if (phase == PHASE_SAVING) {
        listener_close_all(shard->listener);
        sim_begin_stop(shard->sim);
    } else if (phase == PHASE_CLOSING && shard->admin_listener) {
        listener_stop_accepting(shard->admin_listener);
        listener_close_all(shard->admin_listener);
    } else if (phase == PHASE_STOPPED) {
        loop_stop(shard->loop);
    }
    shard->admin.phase = phases[phase].name;
    shard->admin.serving = phase == PHASE_SERVING;
    shard->phase_began_ms = clock_monotonic_ms();

    monitor_lock(shard->monitor);
    shard->phase = phase;
    monitor_wake_all(shard->monitor);
    monitor_unlock(shard->monitor);
}

static bool is_phase_done(const Shard *shard)
{
    switch (shard->phase) {
    case PHASE_STARTING:
        return sim_status(shard->sim).ready;
    case PHASE_SERVING:
        return shard->drain_wanted || shard->stop_wanted;
    case PHASE_ANSWERING:
        return gateway_is_stopped(shard->gateway);
    case PHASE_SAVING:
        return sim_is_stopped(shard->sim);
    case PHASE_DRAINED:
        return shard->stop_wanted;
    case PHASE_CLOSING:
        return listener_counters(shard->listener).sockets == 0 &&
               (!shard->admin_listener || listener_counters(shard->admin_listener).sockets == 0);
    default:
        return false;
    }
}

static void give_up(Shard *shard, const char *why)
{
    shard->failed = true;
    error_write(&shard->failure, "%s", why);
    enter_phase(shard, PHASE_CLOSING);
}

static void advance(Shard *shard)
{
    while (is_phase_done(shard))
        enter_phase(shard, shard->phase + 1);

    int64_t limit = phases[shard->phase].limit_ms;
    if (limit == 0 || clock_monotonic_ms() - shard->phase_began_ms < limit)
        return;
    if (shard->phase == PHASE_STARTING)
        give_up(shard, "the store could not be read");
    else if (shard->phase == PHASE_SAVING)
        give_up(shard, "the last save did not reach the store; what was acknowledged is safe");
    else
        enter_phase(shard, shard->phase + 1);
}

static void on_tick(void *context)
{
    Shard *shard = context;
    double began = clock_monotonic_seconds();
    store_queue_poll(shard->queue);
    bus_poll(shard->bus);
    sim_tick(shard->sim);
    bus_poll(shard->bus);
    gateway_tick(shard->gateway);

    double seconds = clock_monotonic_seconds() - began;
    shard->admin.tick_seconds_total += seconds;
    if (seconds > shard->admin.tick_seconds_max)
        shard->admin.tick_seconds_max = seconds;
    advance(shard);
}

// A commit or a password hash has finished: its reply need not wait for the next tick.
static void on_woken(void *context)
{
    Shard *shard = context;
    store_queue_poll(shard->queue);
    bus_poll(shard->bus);
    sim_flush(shard->sim);
    bus_poll(shard->bus);
    gateway_poll(shard->gateway);
    advance(shard);
}

static void wake(void *context)
{
    loop_wake(((Shard *)context)->loop);
}

void shard_request_stop(Shard *shard)
{
    shard->stop_wanted = true;
    wake(shard);
}

static void on_stop_ordered(void *context)
{
    log_info("Saving and stopping.");
    shard_request_stop(context);
}

static void on_drain_ordered(void *context)
{
    log_info("Draining.");
    ((Shard *)context)->drain_wanted = true;
    wake(context);
}

static bool open_ports(Shard *shard, const ShardPorts *ports, Error *err)
{
    bool admin_is_open = ports->admin && !listener_would_be_loopback(shard->loop, ports->admin);
    if (ports->dev && (admin_is_open || !listener_would_be_loopback(shard->loop, &ports->listen)))
        return error_set(err, "--dev makes everyone a game master, so it listens on loopback only");

    shard->listener = listener_open(shard->loop, &ports->listen, err);
    if (!shard->listener || !ports->admin)
        return shard->listener != NULL;
    shard->admin_listener = listener_open(shard->loop, ports->admin, err);
    if (!shard->admin_listener)
        return error_prefix(err, "admin port");
    if (admin_is_open)
        log_warning("the admin port has no login: whoever can reach it can stop the shard");
    return true;
}

Shard *shard_create(const ShardPorts *ports, Error *err)
{
    Shard *shard = MEMORY_NEW(Shard);
    shard->dev = ports->dev;
    shard->behind_proxy = ports->behind_proxy;
    shard->monitor = monitor_create();
    shard->loop =
        loop_create(&(LoopDesc){.context = shard,
                                .tick_ms = SIM_TICK_MS,
                                .tick = on_tick,
                                .woken = on_woken,
                                .interrupted = ports->stop_on_signal ? on_stop_ordered : NULL},
                    err);
    if (shard->loop && open_ports(shard, ports, err))
        return shard;
    shard_destroy(shard);
    return NULL;
}

void shard_destroy(Shard *shard)
{
    if (!shard)
        return;
    ASSERT(!shard->thread);
    listener_close(shard->listener);
    listener_close(shard->admin_listener);
    store_queue_destroy(shard->queue);
    gateway_destroy(shard->gateway);
    sim_destroy(shard->sim);
    bus_destroy(shard->bus);
    store_close(shard->store);
    loop_destroy(shard->loop); // only now is no thread left that could wake it
    public_files_destroy(shard->files);
    monitor_destroy(shard->monitor);
    free(shard);
}

int shard_port(const Shard *shard)
{
    return listener_port(shard->listener);
}

int shard_admin_port(const Shard *shard)
{
    return shard->admin_listener ? listener_port(shard->admin_listener) : 0;
}

static void create_nodes(Shard *shard, const ShardDesc *desc)
{
    const WorldManifest *manifest = baked_world_manifest(desc->world);
    Waker waker = {wake, shard};
    uint64_t seed = 0; // players must not be able to foresee the dice
    ASSERT(sodium_init() >= 0);
    randombytes_buf(&seed, sizeof seed);

    shard->queue = store_queue_create(shard->store, waker);
    shard->bus = bus_local_create();
    shard->sim = sim_create(&(SimDesc){
        .node = SIM_NODE,
        .stream = "shard",
        .seed = seed,
        .clock = clock_system(),
        .store = shard->queue,
        .bus = shard->bus,
        .world = desc->world,
        .catalog = desc->catalog,
    });
    shard->gateway = gateway_create(&(GatewayDesc){
        .node = GATEWAY_NODE,
        .clock = clock_system(),
        .store = shard->queue,
        .bus = shard->bus,
        .world_size = manifest->size,
        .start = manifest->start,
        .dev = shard->dev,
        .owner = desc->owner,
        .waker = waker,
    });
}

static void serve(Shard *shard)
{
    ListenerDesc public_port = {
        .routes = public_files_routes(shard->files),
        .websocket_path = "/ws",
        .handler = gateway_handler(shard->gateway),
        .limits = {.message_size = PROTO_COMMAND_SIZE_MAX,
                   .per_address = shard->dev ? SIZE_MAX : 0},
        .behind_proxy = shard->behind_proxy,
    };
    listener_serve(shard->listener, &public_port);

    shard->admin = (AdminSubject){
        .sim = shard->sim,
        .gateway = shard->gateway,
        .store = shard->queue,
        .listener = shard->listener,
        .context = shard,
        .drain = on_drain_ordered,
        .shut_down = on_stop_ordered,
    };
    ListenerDesc admin_port = {.routes = admin_routes(&shard->admin),
                               .limits = {.sockets = ADMIN_SOCKETS_MAX}};
    if (shard->admin_listener)
        listener_serve(shard->admin_listener, &admin_port);
}

static void run(void *context)
{
    loop_run(((Shard *)context)->loop);
}

bool shard_start(Shard *shard, const ShardDesc *desc, Error *err)
{
    PublicFilesDesc files = {.name = desc->name,
                             .dev = shard->dev,
                             .catalog = desc->catalog,
                             .world = desc->world,
                             .art_folder = desc->art_folder};
    shard->files = public_files_create(&files, err);
    if (!shard->files)
        return false;
    StoreDesc store = {.url = desc->store_url,
                       .access = STORE_SERVE,
                       .world = baked_world_manifest(desc->world)->hash};
    shard->store = store_open(&store, err);
    if (!shard->store)
        return false;

    create_nodes(shard, desc);
    serve(shard);
    enter_phase(shard, PHASE_STARTING);
    shard->thread = thread_start(run, shard);

    monitor_lock(shard->monitor);
    while (shard->phase == PHASE_STARTING)
        monitor_wait(shard->monitor);
    bool failed = shard->phase >= PHASE_CLOSING && shard->failed;
    monitor_unlock(shard->monitor);
    return !failed || shard_wait(shard, err);
}

bool shard_wait(Shard *shard, Error *err)
{
    thread_join(shard->thread);
    shard->thread = NULL;
    return !shard->failed || error_set(err, "%s", shard->failure.text);
}
