#include "bus/nats/dial.h"

#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "bus/nats/parts.h"

enum {
    CONNECT_LIMIT_MS = 2000,
    WRITE_LIMIT_MS = 2000,
    PING_INTERVAL_MS = 500,
    PINGS_UNANSWERED_MAX = 4,
    READ_SIZE = 256 << 10,
};

// Without a handler, libnats prints these itself.
static void on_error(natsConnection *connection, natsSubscription *subscription, natsStatus status,
                     void *closure)
{
    (void)connection, (void)subscription, (void)closure;
    log_warning("the bus reports: %s", natsStatus_GetText(status));
}

// libnats puts credentials into JSON as they are.
static const char *escape(const char *text, Buffer *out)
{
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            buffer_put_u8(out, '\\');
        buffer_put_u8(out, (uint8_t)*text);
    }
    return buffer_text(out);
}

static bool set_credentials(natsOptions *options, const NatsAddress *address)
{
    Buffer user = {0}, password = {0};
    natsStatus status = NATS_OK;
    if (address->password[0])
        status = natsOptions_SetUserInfo(options, escape(address->user, &user),
                                         escape(address->password, &password));
    else if (address->user[0])
        status = natsOptions_SetToken(options, escape(address->user, &user));
    if (status == NATS_OK && address->creds.text[0])
        status = natsOptions_SetUserCredentialsFromFiles(options, address->creds.text, NULL);
    buffer_free(&user);
    buffer_free(&password);
    return status == NATS_OK;
}

static bool set_tls(natsOptions *options, const NatsAddress *address, const Endpoint *server)
{
    return natsOptions_SetSecure(options, true) == NATS_OK &&
           natsOptions_SetExpectedHostname(options, server->host) == NATS_OK &&
           (!address->ca.text[0] ||
            natsOptions_LoadCATrustedCertificates(options, address->ca.text) == NATS_OK) &&
           (!address->cert.text[0] ||
            natsOptions_LoadCertificatesChain(options, address->cert.text, address->key.text) ==
                NATS_OK);
}

static bool set_behaviour(natsOptions *options, const char *url, const char *name)
{
    return natsOptions_SetURL(options, url) == NATS_OK &&
           natsOptions_SetName(options, name) == NATS_OK &&
           natsOptions_SetAllowReconnect(options, false) == NATS_OK &&
           natsOptions_SetIgnoreDiscoveredServers(options, true) == NATS_OK &&
           natsOptions_SetTimeout(options, CONNECT_LIMIT_MS) == NATS_OK &&
           natsOptions_SetWriteDeadline(options, WRITE_LIMIT_MS) == NATS_OK &&
           natsOptions_SetPingInterval(options, PING_INTERVAL_MS) == NATS_OK &&
           natsOptions_SetMaxPingsOut(options, PINGS_UNANSWERED_MAX) == NATS_OK &&
           natsOptions_SetIOBufSize(options, READ_SIZE) == NATS_OK &&
           natsOptions_SetSendAsap(options, true) == NATS_OK &&
           // One thread for all subjects keeps a sender's order across them.
           natsOptions_UseGlobalMessageDelivery(options, true) == NATS_OK &&
           natsOptions_SetErrorHandler(options, on_error, NULL) == NATS_OK;
}

// libnats's last error on this thread, less the place in its source: "(conn.c:123): cause".
static const char *last_error(void)
{
    natsStatus status = NATS_OK;
    const char *text = nats_GetLastError(&status);
    if (status == NATS_NO_SERVER || !text)
        return "nothing answers there";
    const char *place_end = text[0] == '(' ? strstr(text, "): ") : NULL;
    return place_end ? place_end + strlen("): ") : text;
}

natsConnection *nats_dial(const NatsAddress *address, const Endpoint *server, const char *name,
                          Error *err)
{
    char where[URL_SIZE], url[URL_SIZE];
    endpoint_format(server, where);
    TEXT_FORMAT(url, "nats://%s", where); // credentials stay out of it, and so out of any error

    natsOptions *options = NULL;
    natsConnection *connection = NULL;
    if (natsOptions_Create(&options) != NATS_OK || !set_behaviour(options, url, name) ||
        !set_credentials(options, address) ||
        (address->secure && !set_tls(options, address, server)) ||
        natsConnection_Connect(&connection, options) != NATS_OK) {
        error_write(err, "%s: %s", where, last_error());
    } else if (natsConnection_GetMaxPayload(connection) < PARTS_SIZE_MIN) {
        error_write(err, "%s: its max_payload is under %d bytes", where, PARTS_SIZE_MIN);
        natsConnection_Destroy(connection);
        connection = NULL;
    }
    natsOptions_Destroy(options);
    return connection;
}
