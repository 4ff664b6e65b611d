#include "server/shard/state.h"

#include "base/log.h"
#include "base/memory.h"
#include "proto/limits.h"

enum {
    GATHER_MS = 8, // small beside the wait for the next tick
    ADMIN_SOCKETS_MAX = 64
};

const char *shard_role_name(ShardRole role)
{
    static const char *const names[SHARD_ROLE_COUNT] = {"all", "gateway", "sim"};
    return names[role];
}

static void on_tick(void *context)
{
    Shard *shard = context;
    nodes_tick(shard);
    if (shard->backups && shard->phase == PHASE_SERVING)
        backups_poll(shard->backups);
    phases_check_standing(context);
    phases_advance(context);
}

// A commit, a password hash or a bus message has come: its reply need not wait for the next tick.
static void on_woken(void *context)
{
    nodes_poll(context);
    phases_advance(context);
}

void shard_wake(void *shard)
{
    loop_wake(((Shard *)shard)->loop);
}

void shard_request_stop(Shard *shard)
{
    shard->stop_wanted = true;
    shard_wake(shard);
}

static void on_stop_ordered(void *context)
{
    log_info("Draining and stopping.");
    shard_request_stop(context);
}

static void on_drain_ordered(void *context)
{
    log_info("Draining.");
    ((Shard *)context)->drain_wanted = true;
    shard_wake(context);
}

static void on_closing(void *context, Reader message)
{
    Shard *shard = context;
    bool restart = reader_u8(&message);
    int64_t late_ms = reader_varint(&message);
    // A node that has started since the countdown ran out is done with it.
    if (message.failed || shard->stop_wanted || clock_monotonic_ms() - shard->started_ms < late_ms)
        return;
    log_info("The countdown has run out: %s.", restart ? "restarting" : "stopping");
    shard->restart_wanted = restart;
    shard_request_stop(shard);
}

bool shard_wants_restart(const Shard *shard)
{
    return shard->restart_wanted;
}

static const char *read_setting(const void *context, const char *name)
{
    return gateway_setting(((const Shard *)context)->gateway, name);
}

static bool open_ports(Shard *shard, const ShardPorts *ports, Error *err)
{
    bool has_players = ports->role != SHARD_ROLE_SIM;
    bool public_is_open = has_players && !listener_would_be_loopback(shard->loop, &ports->listen);
    bool admin_is_open = ports->admin && !listener_would_be_loopback(shard->loop, ports->admin);
    if (ports->dev && (admin_is_open || public_is_open))
        return error_set(err, "--dev makes everyone a game master, so it listens on loopback only");

    if (has_players) {
        shard->listener = listener_open(shard->loop, &ports->listen, err);
        if (!shard->listener)
            return false;
    }
    if (!ports->admin)
        return true;
    shard->admin_listener = listener_open(shard->loop, ports->admin, err);
    if (!shard->admin_listener)
        return error_prefix(err, "admin port");
    shard->admin_endpoint = *ports->admin;
    shard->admin_endpoint.port = listener_port(shard->admin_listener);
    if (admin_is_open)
        log_warning("the admin port has no login: whoever can reach it can stop the shard");
    return true;
}

Shard *shard_create(const ShardPorts *ports, Error *err)
{
    Shard *shard = MEMORY_NEW(Shard);
    shard->role = ports->role;
    shard->dev = ports->dev;
    shard->behind_proxy = ports->behind_proxy;
    shard->proxies = ports->proxies;
    shard->embedded = !ports->stop_on_signal;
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
    backups_destroy(shard->backups);
    if (shard->closing)
        bus_unsubscribe(shard->bus, shard->closing);
    nodes_destroy(shard);
    loop_destroy(shard->loop); // only now is no thread left that could wake it
    public_files_destroy(shard->files);
    monitor_destroy(shard->monitor);
    free(shard);
}

int shard_port(const Shard *shard)
{
    return shard->listener ? listener_port(shard->listener) : 0;
}

int shard_admin_port(const Shard *shard)
{
    return shard->admin_endpoint.port;
}

static void serve_players(Shard *shard)
{
    ListenerDesc port = {
        .routes = public_files_routes(shard->files),
        .websocket_path = "/ws",
        .handler = gateway_handler(shard->gateway),
        .limits = {.message_size = PROTO_COMMAND_SIZE_MAX,
                   .per_address = shard->dev ? SIZE_MAX : 0},
        .behind_proxy = shard->behind_proxy,
        .proxies = shard->proxies,
        .gather_ms = GATHER_MS,
    };
    listener_serve(shard->listener, &port);
}

static void serve_admin(Shard *shard)
{
    AdminSubject *admin = &shard->admin;
    admin->role = shard_role_name(shard->role);
    admin->sim_name = shard->sim_name;
    admin->sim = shard->sim;
    admin->gateway = shard->gateway;
    admin->listener = shard->listener;
    admin->backups = shard->backups;
    admin->context = shard;
    admin->drain = on_drain_ordered;
    admin->shut_down = on_stop_ordered;
    ListenerDesc port = {.routes = admin_routes(admin), .limits = {.sockets = ADMIN_SOCKETS_MAX}};
    listener_serve(shard->admin_listener, &port);
}

static void run(void *context)
{
    loop_run(((Shard *)context)->loop);
}

bool shard_start(Shard *shard, const ShardDesc *desc, Error *err)
{
    if (shard->listener) {
        PublicFilesDesc files = {.name = desc->name,
                                 .dev = shard->dev,
                                 .setting = read_setting,
                                 .context = shard,
                                 .catalog = desc->catalog,
                                 .world = desc->world,
                                 .art_folder = desc->art_folder};
        shard->files = public_files_create(&files, err);
        if (!shard->files)
            return false;
    }
    if (desc->backups.folder) {
        shard->backups =
            backups_create(&desc->backups, desc->store_url, (Waker){shard_wake, shard}, err);
        if (!shard->backups)
            return false;
    }
    if (!nodes_create(shard, desc, err))
        return false;
    shard->started_ms = clock_monotonic_ms();
    if (!shard->embedded)
        shard->closing = bus_subscribe(shard->bus, GATEWAY_SUBJECT_CLOSING, on_closing, shard);
    if (shard->listener)
        serve_players(shard);
    if (shard->admin_listener)
        serve_admin(shard);
    phases_enter(shard, PHASE_STARTING);
    shard->thread = thread_start(run, shard);

    monitor_lock(shard->monitor);
    while (shard->phase == PHASE_STARTING)
        monitor_wait(shard->monitor);
    monitor_unlock(shard->monitor);
    return !shard->failed || shard_wait(shard, err);
}

bool shard_wait(Shard *shard, Error *err)
{
    thread_join(shard->thread);
    shard->thread = NULL;
    return !shard->failed || error_set(err, "%s", shard->failure.text);
}
