#include "net/url.h"

#include <string.h>

#include "base/text.h"

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum {
    PORT_MAX = 65535,
    HTTP_PORT = 80,
    HTTPS_PORT = 443,
    NO_PORT = -1
};

// Moves `*text` past the host. Its alphabet is small enough to be safe in a header.
static bool read_host(const char **text, Endpoint *endpoint)
{
    bool bracketed = **text == '[';
    const char *host = *text + bracketed;
    size_t length = strspn(host, bracketed ? ALPHANUMERIC ":." : ALPHANUMERIC ".-_");
    if (length == 0 || length >= URL_HOST_SIZE || (bracketed && host[length] != ']'))
        return false;
    memcpy(endpoint->host, host, length);
    endpoint->host[length] = '\0';
    *text = host + length + bracketed;
    return true;
}

static int read_port(const char **text, int fallback)
{
    if (**text != ':')
        return fallback;
    const char *digits = ++*text;
    int port = 0;
    for (; **text >= '0' && **text <= '9' && port <= PORT_MAX; ++*text)
        port = port * 10 + (**text - '0');
    return *text > digits && port <= PORT_MAX ? port : NO_PORT;
}

bool endpoint_parse(const char *text, Endpoint *endpoint, Error *err)
{
    const char *rest = text;
    if (read_host(&rest, endpoint)) {
        endpoint->port = read_port(&rest, NO_PORT);
        if (endpoint->port != NO_PORT && *rest == '\0')
            return true;
    }
    return error_set(err, "\"%s\" is not HOST:PORT with a port from 0 to %d", text, PORT_MAX);
}

void endpoint_format(const Endpoint *endpoint, char out[URL_SIZE])
{
    bool ipv6 = strchr(endpoint->host, ':') != NULL;
    text_format(out, URL_SIZE, "%s%s%s:%d", ipv6 ? "[" : "", endpoint->host, ipv6 ? "]" : "",
                endpoint->port);
}

static bool read_path(const char *rest, Url *url)
{
    if (*rest == '\0' || text_equal(rest, "/"))
        rest = "/ws";
    return *rest == '/' && rest[strspn(rest, ALPHANUMERIC "/.-_~%?=&")] == '\0' &&
           TEXT_COPY(url->path, rest);
}

bool url_parse_websocket(const char *text, Url *url, Error *err)
{
    *url = (Url){.secure = text_starts_with(text, "wss://")};
    if (url->secure || text_starts_with(text, "ws://")) {
        const char *rest = text + strlen(url->secure ? "wss://" : "ws://");
        if (read_host(&rest, &url->endpoint)) {
            url->endpoint.port = read_port(&rest, url->secure ? HTTPS_PORT : HTTP_PORT);
            if (url->endpoint.port > 0 && read_path(rest, url))
                return true;
        }
    }
    return error_set(err, "\"%s\" is not an address like ws://HOST:PORT/ws or wss://HOST/ws", text);
}

bool url_parse_websockets(const char *list, Urls *urls, Error *err)
{
    *urls = (Urls){0};
    for (bool more = true; more; list++) {
        char text[URL_SIZE];
        Url url;
        list += strspn(list, " ");
        size_t length = strcspn(list, ",");
        TEXT_FORMAT(text, "%.*s", (int)length, list);
        if (urls->count == URL_LIST_MAX || !url_parse_websocket(text, &url, err)) {
            if (urls->count == URL_LIST_MAX)
                error_write(err, "there are more than %d addresses", URL_LIST_MAX);
            ARRAY_FREE(urls);
            return false;
        }
        ARRAY_PUSH(urls, url);
        list += length;
        more = *list == ',';
    }
    return true;
}

void url_format_websocket(const Url *url, char out[URL_SIZE])
{
    char endpoint[URL_SIZE];
    endpoint_format(&url->endpoint, endpoint);
    text_format(out, URL_SIZE, "%s://%s%s", url->secure ? "wss" : "ws", endpoint, url->path);
}

void url_format_http_base(const Url *url, char out[URL_SIZE])
{
    char endpoint[URL_SIZE];
    endpoint_format(&url->endpoint, endpoint);
    size_t folder = strcspn(url->path, "?");
    while (folder > 0 && url->path[--folder] != '/')
        continue;
    text_format(out, URL_SIZE, "%s://%s%.*s", url->secure ? "https" : "http", endpoint, (int)folder,
                url->path);
}
