// The addresses that people type: ws://HOST:PORT/PATH and HOST:PORT.
#ifndef NET_URL_H
#define NET_URL_H

#include <stdbool.h>

#include "base/array.h"
#include "base/error.h"

enum {
    URL_HOST_SIZE = 256,
    URL_PATH_SIZE = 256,
    URL_SIZE = 640,
    URL_LIST_MAX = 64
};

typedef struct Endpoint {
    char host[URL_HOST_SIZE]; // an IPv6 address is without its brackets
    int port;
} Endpoint;

typedef struct Url {
    bool secure;
    Endpoint endpoint;
    char path[URL_PATH_SIZE]; // starts with a slash
} Url;

typedef ARRAY(Url) Urls;

// "HOST:PORT" or "[IPV6]:PORT". Port 0 is allowed: to a listener it means any free one.
bool endpoint_parse(const char *text, Endpoint *endpoint, Error *err);
void endpoint_format(const Endpoint *endpoint, char out[URL_SIZE]);

// A ws:// or wss:// URL. With no path it gets /ws.
bool url_parse_websocket(const char *text, Url *url, Error *err);

// The same for up to URL_LIST_MAX of them, with commas between. The caller frees the array, which
// is left empty on failure.
bool url_parse_websockets(const char *list, Urls *urls, Error *err);
void url_format_websocket(const Url *url, char out[URL_SIZE]);

// Where the same shard answers HTTP: wss://host/game/ws gives https://host:443/game.
void url_format_http_base(const Url *url, char out[URL_SIZE]);

#endif
