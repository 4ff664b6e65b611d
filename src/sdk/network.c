#include "sdk/network.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "net/url.h"
#include "net/websocket.h"

struct Network {
    char socket_url[URL_SIZE];
    char http_base[URL_SIZE];
    WebSocket *socket;
    Error open_error;
    Fetcher *fetcher;
};

Network *network_create(const char *url, Error *err)
{
    Url parsed;
    if (!url_parse_websocket(url, &parsed, err))
        return NULL;
    Network *network = MEMORY_NEW(Network);
    TEXT_COPY(network->socket_url, url);
    url_format_http_base(&parsed, network->http_base);
    network->fetcher = fetcher_create();
    return network;
}

void network_destroy(Network *network)
{
    if (!network)
        return;
    websocket_destroy(network->socket);
    fetcher_destroy(network->fetcher);
    free(network);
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
    network->socket = websocket_open(network->socket_url, &network->open_error);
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

static void http_get(void *context, const char *path, size_t max_size, uint64_t tag)
{
    Network *network = context;
    char url[URL_SIZE + URL_PATH_SIZE];
    TEXT_FORMAT(url, "%s%s", network->http_base, path);
    fetcher_get(network->fetcher, url, max_size, tag);
}

static bool http_collect(void *context, FetchResult *result)
{
    Network *network = context;
    return fetcher_poll(network->fetcher, result);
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
