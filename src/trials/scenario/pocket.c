#include "trials/scenario/pocket.h"

#include "base/memory.h"
#include "bus/local.h"
#include "server/gateway/gateway.h"
#include "server/sim/sim.h"
#include "store/memory.h"
#include "trials/simulate/fake_connection.h"

enum {
    SIM_NODE = 1,
    GATEWAY_NODE
};

struct Pocket {
    int64_t now_ms, ticked_at_ms;
    PublicFiles *files;
    Store *store;
    StoreQueue *queue;
    Bus *bus;
    Sim *sim;
    Gateway *gateway;
    FakeConnection *link;
    ARRAY(FetchResult) fetched;
};

Pocket *pocket_create(PublicFilesDesc files, uint64_t seed, Error *err)
{
    PublicFiles *served = public_files_create(&files, err);
    if (!served)
        return NULL;
    Pocket *pocket = MEMORY_NEW(Pocket);
    Clock clock = pocket_clock(pocket);
    const WorldManifest *world = baked_world_manifest(files.world);
    pocket->files = served;
    pocket->store = store_memory_create(clock);
    pocket->queue = store_queue_create_stepped(pocket->store, clock, seed, 0);
    pocket->bus = bus_local_create();
    pocket->sim =
        sim_create(&(SimDesc){SIM_NODE, "pocket", seed, clock, pocket->queue, .bus = pocket->bus,
                              .world = files.world, .catalog = files.catalog});
    pocket->gateway = gateway_create(&(GatewayDesc){GATEWAY_NODE, clock, pocket->queue, pocket->bus,
                                                    files.catalog, world->size, &world->townships,
                                                    world->start, .dev = files.dev});
    return pocket;
}

void pocket_destroy(Pocket *pocket)
{
    if (!pocket)
        return;
    fake_connection_destroy(pocket->link);
    store_queue_destroy(pocket->queue);
    gateway_destroy(pocket->gateway);
    sim_destroy(pocket->sim);
    bus_destroy(pocket->bus);
    store_close(pocket->store);
    public_files_destroy(pocket->files);
    ARRAY_FOR_EACH (FetchResult, result, &pocket->fetched)
        buffer_free(&result->body);
    ARRAY_FREE(&pocket->fetched);
    free(pocket);
}

Clock pocket_clock(const Pocket *pocket)
{
    return clock_fake(&pocket->now_ms);
}

void pocket_advance(Pocket *pocket, int64_t ms)
{
    int64_t end = pocket->now_ms + ms;
    while (pocket->ticked_at_ms + SIM_TICK_MS <= end) {
        pocket->now_ms = pocket->ticked_at_ms += SIM_TICK_MS;
        store_queue_poll(pocket->queue);
        bus_poll(pocket->bus);
        sim_tick(pocket->sim);
        bus_poll(pocket->bus);
        gateway_tick(pocket->gateway);
    }
    pocket->now_ms = end;
}

static void hang_up(void *context)
{
    Pocket *pocket = context;
    fake_connection_destroy(pocket->link);
    pocket->link = NULL;
}

static void dial(void *context)
{
    Pocket *pocket = context;
    hang_up(pocket);
    pocket->link = fake_connection_open(gateway_handler(pocket->gateway), NULL);
}

static LinkStatus poll_link(void *context)
{
    const Pocket *pocket = context;
    int code = pocket->link ? fake_connection_close_code(pocket->link) : CLOSE_ABNORMAL;
    return (LinkStatus){code != 0, code, "the shard hung up"};
}

static void send_message(void *context, const void *text, size_t size)
{
    const Pocket *pocket = context;
    if (pocket->link)
        fake_connection_send(pocket->link, text, size);
}

static bool receive_message(void *context, Buffer *message)
{
    const Pocket *pocket = context;
    return pocket->link && fake_connection_receive(pocket->link, message);
}

static void get_file(void *context, const char *path, size_t max_size, uint64_t tag)
{
    Pocket *pocket = context;
    HttpRoutes routes = public_files_routes(pocket->files);
    HttpHeaders none = {0};
    HttpResponse response = {0};
    routes.answer(routes.context, &(HttpRequest){"GET", path, &none}, &response);
    FetchResult result = {.tag = tag, .status = response.status, .body = response.body};
    result.ok = response.status == HTTP_CODE_OK && response.body.size <= max_size;
    ARRAY_PUSH(&pocket->fetched, result);
    response.body = (Buffer){0};
    http_response_free(&response);
}

static bool collect_file(void *context, FetchResult *result)
{
    Pocket *pocket = context;
    bool any = pocket->fetched.count > 0;
    if (any)
        *result = pocket->fetched.items[--pocket->fetched.count];
    return any;
}

Transport pocket_transport(Pocket *pocket)
{
    static const TransportMethods methods = {
        dial, hang_up, poll_link, send_message, receive_message, get_file, collect_file};
    return (Transport){&methods, pocket};
}
