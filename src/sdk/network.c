#include "sdk/network.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/hash.h"
#include "base/idmap.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/url.h"
#include "net/websocket.h"

typedef struct Get {
    char path[URL_PATH_SIZE];
    size_t max_size;
    uint64_t tag;
    size_t gateway, attempts;
} Get;

struct Network {
    Urls gateways;
    size_t current; // the gateway to try next, or in use
    size_t linked;  // that of the last link; SIZE_MAX before the first
    WebSocket *socket;
    Error open_error;
    Fetcher *fetcher;
    IdMap gets; // by the tag that the fetcher has
    uint64_t last_get;
};

Network *network_create(const char *urls, Error *err)
{
    Urls gateways;
    if (!url_parse_websockets(urls, &gateways, err))
        return NULL;
    Network *network = MEMORY_NEW(Network);
    network->gateways = gateways;
    // So that players who were all given the same list spread over it.
    network->current = hash_mix((uint64_t)(clock_monotonic_seconds() * 1e6)) % gateways.count;
    network->linked = SIZE_MAX;
    network->fetcher = fetcher_create();
    return network;
}

void network_destroy(Network *network)
{
    if (!network)
        return;
    websocket_destroy(network->socket);
    fetcher_destroy(network->fetcher);
    idmap_free_with_values(&network->gets);
    ARRAY_FREE(&network->gateways);
    free(network);
}

// Returns the gateway after it.
static size_t pass_over(Network *network, size_t gateway)
{
    size_t next = (gateway + 1) % network->gateways.count;
    if (network->current == gateway)
        network->current = next;
    return next;
}

static void link_disconnect(void *context)
{
    Network *network = context;
    websocket_destroy(network->socket);
    network->socket = NULL;
}

static void link_connect(void *context)
{
    Network *network = context;
    link_disconnect(network);
    pass_over(network, network->linked);
    network->linked = network->current;
    char url[URL_SIZE];
    url_format_websocket(&network->gateways.items[network->linked], url);
    network->socket = websocket_open(url, &network->open_error);
}

static LinkStatus link_poll(void *context)
{
    Network *network = context;
    if (!network->socket)
        return (LinkStatus){true, CLOSE_ABNORMAL, network->open_error.text};
    if (websocket_poll(network->socket) != WEBSOCKET_CLOSED)
        return (LinkStatus){0};
    return (LinkStatus){true, websocket_close_code(network->socket),
                        websocket_close_reason(network->socket)};
}

static void link_send(void *context, const void *text, size_t size)
{
    Network *network = context;
    if (network->socket)
        websocket_send(network->socket, text, size);
}

static bool link_receive(void *context, Buffer *message)
{
    Network *network = context;
    return network->socket && websocket_receive(network->socket, message);
}

static void start_get(Network *network, Get *get)
{
    char base[URL_SIZE], url[URL_SIZE + URL_PATH_SIZE];
    url_format_http_base(&network->gateways.items[get->gateway], base);
    TEXT_FORMAT(url, "%s%s", base, get->path);
    get->attempts++;
    idmap_put(&network->gets, ++network->last_get, get);
    fetcher_get(network->fetcher, url, get->max_size, network->last_get);
}

static void http_get(void *context, const char *path, size_t max_size, uint64_t tag)
{
    Network *network = context;
    Get get = {.max_size = max_size, .tag = tag, .gateway = network->current};
    TEXT_COPY(get.path, path);
    start_get(network, memory_copy(&get, sizeof get));
}

static bool http_collect(void *context, FetchResult *result)
{
    Network *network = context;
    while (fetcher_poll(network->fetcher, result)) {
        Get *get = idmap_remove(&network->gets, result->tag);
        if (!fetch_found_nobody(result) || get->attempts == network->gateways.count) {
            result->tag = get->tag;
            free(get);
            return true;
        }
        buffer_free(&result->body);
        get->gateway = pass_over(network, get->gateway);
        start_get(network, get);
    }
    return false;
}

Transport network_transport(Network *network)
{
    static const TransportMethods methods = {
        .connect = link_connect,
        .disconnect = link_disconnect,
        .poll = link_poll,
        .send = link_send,
        .receive = link_receive,
        .get = http_get,
        .collect = http_collect,
    };
    return (Transport){&methods, network};
}
