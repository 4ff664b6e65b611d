// What a bus URL says. bus/nats.h gives its form.
#ifndef BUS_NATS_ADDRESS_H
#define BUS_NATS_ADDRESS_H

#include "base/files.h"
#include "net/url.h"

enum {
    NATS_ADDRESS_SERVERS_MAX = 16,
    NATS_ADDRESS_SECRET_SIZE = 512,
    NATS_ADDRESS_PREFIX_SIZE = 48,
};

// Whatever the URL leaves out is empty.
typedef struct NatsAddress {
    bool secure;
    Endpoint servers[NATS_ADDRESS_SERVERS_MAX];
    size_t server_count;
    char user[NATS_ADDRESS_SECRET_SIZE]; // a token, if there is no password
    char password[NATS_ADDRESS_SECRET_SIZE];
    FilePath ca, cert, key, creds;
    char prefix[NATS_ADDRESS_PREFIX_SIZE]; // of every subject; never empty
} NatsAddress;

// An error quotes no part of the URL: a mistyped password could be in any of them.
bool nats_address_parse(const char *url, NatsAddress *address, Error *err);

#endif
