#include "trials/scenario/pocket.h"

#include "base/memory.h"
#include "bus/local.h"
#include "server/gateway/gateway.h"
#include "server/sim/sim.h"
#include "store/memory.h"
#include "trials/simulate/fake_connection.h"

enum {
    GATEWAY_NODE = 2
};

typedef struct PocketSim {
    Sim *sim; // NULL while it is down
    StoreQueue *queue, *pulse;
} PocketSim;

// One client's way in.
typedef struct Line {
    Pocket *pocket;
    FakeConnection *link;
    ARRAY(FetchResult) fetched;
} Line;

struct Pocket {
    int64_t now_ms, ticked_at_ms;
    PublicFilesDesc desc;
    uint64_t seed;
    PublicFiles *files;
    Store *store;
    StoreQueue *queue;
    Bus *bus;
    PocketSim sims[POCKET_MAX_SIMS];
    size_t sim_count;
    NodeId starts;
    Gateway *gateway;
    ARRAY(Line *) lines;
    PocketTimes times;
};

void pocket_start_sim(Pocket *pocket, size_t index)
{
    static const char *const names[POCKET_MAX_SIMS] = {"pocket", "second"};
    Clock clock = pocket_clock(pocket);
    PocketSim *node = &pocket->sims[index];
    bool alone = pocket->sim_count == 1;
    uint64_t seed = pocket->seed + pocket->starts;
    node->queue = alone ? NULL : store_queue_create_stepped(pocket->store, clock, seed, 0);
    node->pulse = alone ? NULL : store_queue_create_stepped(pocket->store, clock, seed, 0);
    node->sim =
        sim_create(&(SimDesc){2 * pocket->starts++ + 1, names[index], seed, clock,
                              alone ? pocket->queue : node->queue, node->pulse, .bus = pocket->bus,
                              .world = pocket->desc.world, .catalog = pocket->desc.catalog});
}

void pocket_kill_sim(Pocket *pocket, size_t index)
{
    PocketSim *node = &pocket->sims[index];
    store_queue_destroy(node->queue);
    store_queue_destroy(node->pulse);
    sim_destroy(node->sim);
    *node = (PocketSim){0};
}

Pocket *pocket_create(PublicFilesDesc files, uint64_t seed, size_t sims, Error *err)
{
    ASSERT(sims >= 1 && sims <= POCKET_MAX_SIMS);
    PublicFiles *served = public_files_create(&files, err);
    if (!served)
        return NULL;
    Pocket *pocket = MEMORY_NEW(Pocket);
    *pocket = (Pocket){.desc = files, seed, served, .sim_count = sims};
    Clock clock = pocket_clock(pocket);
    const WorldManifest *world = baked_world_manifest(files.world);
    pocket->store = store_memory_create(clock);
    pocket->queue = store_queue_create_stepped(pocket->store, clock, seed, 0);
    pocket->bus = bus_local_create();
    for (size_t i = 0; i < sims; i++)
        pocket_start_sim(pocket, i);
    pocket->gateway = gateway_create(&(GatewayDesc){GATEWAY_NODE, clock, pocket->queue, pocket->bus,
                                                    files.catalog, world->size, &world->townships,
                                                    world->start, .dev = files.dev});
    return pocket;
}

void pocket_destroy(Pocket *pocket)
{
    if (!pocket)
        return;
    for (size_t i = 0; i < pocket->lines.count; i++) {
        Line *line = pocket->lines.items[i];
        fake_connection_destroy(line->link);
        ARRAY_FOR_EACH (FetchResult, result, &line->fetched)
            buffer_free(&result->body);
        ARRAY_FREE(&line->fetched);
        free(line);
    }
    ARRAY_FREE(&pocket->lines);
    store_queue_destroy(pocket->queue);
    gateway_destroy(pocket->gateway);
    for (size_t i = 0; i < pocket->sim_count; i++)
        pocket_kill_sim(pocket, i);
    bus_destroy(pocket->bus);
    store_close(pocket->store);
    public_files_destroy(pocket->files);
    free(pocket);
}

int pocket_sim_running(const Pocket *pocket, RegionId region)
{
    int found = -1;
    for (size_t i = 0; i < pocket->sim_count; i++) {
        SimListing listing = {0};
        if (pocket->sims[i].sim)
            sim_list(pocket->sims[i].sim, &listing);
        ARRAY_FOR_EACH (const SimListedRegion, listed, &listing.regions)
            found = listed->id == region ? (int)i : found;
        ARRAY_FREE(&listing.regions);
        ARRAY_FREE(&listing.players);
    }
    return found;
}

Audit pocket_audit(const Pocket *pocket)
{
    StoreContents contents = {0};
    store_read_all(pocket->store, &contents, NULL);
    Audit audit = audit_contents(&contents);
    store_contents_free(&contents);
    return audit;
}

PocketTimes pocket_times(const Pocket *pocket)
{
    return pocket->times;
}

Clock pocket_clock(const Pocket *pocket)
{
    return clock_fake(&pocket->now_ms);
}

static void tick(Pocket *pocket)
{
    store_queue_poll(pocket->queue);
    bus_poll(pocket->bus);
    for (size_t i = 0; i < pocket->sim_count; i++) {
        const PocketSim *node = &pocket->sims[i];
        if (node->queue) {
            store_queue_poll(node->queue);
            store_queue_poll(node->pulse);
        }
        double began = clock_cpu_seconds();
        if (node->sim)
            sim_tick(node->sim);
        pocket->times.sims[i] = clock_cpu_seconds() - began;
    }
    double began = clock_cpu_seconds();
    bus_poll(pocket->bus);
    double delivered = clock_cpu_seconds();
    gateway_tick(pocket->gateway);
    pocket->times.bus = delivered - began;
    pocket->times.gateway = clock_cpu_seconds() - delivered;
}

void pocket_advance(Pocket *pocket, int64_t ms)
{
    int64_t end = pocket->now_ms + ms;
    while (pocket->ticked_at_ms + SIM_TICK_MS <= end) {
        pocket->now_ms = pocket->ticked_at_ms += SIM_TICK_MS;
        tick(pocket);
    }
    pocket->now_ms = end;
}

static void hang_up(void *context)
{
    Line *line = context;
    fake_connection_destroy(line->link);
    line->link = NULL;
}

static void dial(void *context)
{
    Line *line = context;
    hang_up(line);
    line->link = fake_connection_open(gateway_handler(line->pocket->gateway), NULL);
}

static LinkStatus poll_link(void *context)
{
    const Line *line = context;
    int code = line->link ? fake_connection_close_code(line->link) : CLOSE_ABNORMAL;
    return (LinkStatus){code != 0, code, "the shard hung up"};
}

static void send_message(void *context, const void *text, size_t size)
{
    const Line *line = context;
    if (line->link)
        fake_connection_send(line->link, text, size);
}

static bool receive_message(void *context, Buffer *message)
{
    const Line *line = context;
    return line->link && fake_connection_receive(line->link, message);
}

static void get_file(void *context, const char *path, size_t max_size, uint64_t tag)
{
    Line *line = context;
    HttpRoutes routes = public_files_routes(line->pocket->files);
    HttpHeaders none = {0};
    HttpResponse response = {0};
    routes.answer(routes.context, &(HttpRequest){"GET", path, &none}, &response);
    FetchResult result = {.tag = tag, .status = response.status, .body = response.body};
    result.ok = response.status == HTTP_CODE_OK && response.body.size <= max_size;
    ARRAY_PUSH(&line->fetched, result);
    response.body = (Buffer){0};
    http_response_free(&response);
}

static bool collect_file(void *context, FetchResult *result)
{
    Line *line = context;
    bool any = line->fetched.count > 0;
    if (any)
        *result = line->fetched.items[--line->fetched.count];
    return any;
}

Transport pocket_transport(Pocket *pocket)
{
    static const TransportMethods methods = {
        dial, hang_up, poll_link, send_message, receive_message, get_file, collect_file};
    Line *line = MEMORY_NEW(Line);
    line->pocket = pocket;
    ARRAY_PUSH(&pocket->lines, line);
    return (Transport){&methods, line};
}
