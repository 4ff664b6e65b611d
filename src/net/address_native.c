#include "net/address.h"

#include <string.h>

#include "base/hash.h"
#include "base/text.h"

enum {
    IPV4_SIZE = 4,
    IPV6_SIZE = 16,
    IPV6_NETWORK_SIZE = 8,
    IPV4_LOOPBACK_NETWORK = 127
};

typedef struct Octets {
    int family;
    const uint8_t *bytes;
} Octets;

static Octets octets_of(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET)
        return (Octets){AF_INET, (const uint8_t *)&((const struct sockaddr_in *)address)->sin_addr};
    const struct in6_addr *six = &((const struct sockaddr_in6 *)address)->sin6_addr;
    if (IN6_IS_ADDR_V4MAPPED(six))
        return (Octets){AF_INET, six->s6_addr + IPV6_SIZE - IPV4_SIZE};
    return (Octets){AF_INET6, six->s6_addr};
}

bool address_parse(const char *text, struct sockaddr_storage *address)
{
    return uv_ip4_addr(text, 0, (struct sockaddr_in *)address) == 0 ||
           uv_ip6_addr(text, 0, (struct sockaddr_in6 *)address) == 0;
}

int address_resolve(Loop *loop, const Endpoint *endpoint, struct sockaddr_storage *address)
{
    char service[sizeof "65535"];
    TEXT_FORMAT(service, "%d", endpoint->port);
    uv_getaddrinfo_t lookup;
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    int status = uv_getaddrinfo(loop_uv(loop), &lookup, NULL, endpoint->host, service, &hints);
    if (status != 0)
        return status;
    memcpy(address, lookup.addrinfo->ai_addr, lookup.addrinfo->ai_addrlen);
    uv_freeaddrinfo(lookup.addrinfo);
    return 0;
}

void address_format(const struct sockaddr *address, char out[CONNECTION_ADDRESS_SIZE])
{
    Octets octets = octets_of(address);
    uv_inet_ntop(octets.family, octets.bytes, out, CONNECTION_ADDRESS_SIZE);
}

int address_port(const struct sockaddr *address)
{
    return ntohs(address->sa_family == AF_INET ? ((const struct sockaddr_in *)address)->sin_port
                                               : ((const struct sockaddr_in6 *)address)->sin6_port);
}

bool address_is_loopback(const struct sockaddr *address)
{
    Octets octets = octets_of(address);
    if (octets.family == AF_INET)
        return octets.bytes[0] == IPV4_LOOPBACK_NETWORK;
    return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address)->sin6_addr);
}

uint64_t address_group(const struct sockaddr *address)
{
    Octets octets = octets_of(address);
    return hash_bytes(octets.bytes, octets.family == AF_INET ? IPV4_SIZE : IPV6_NETWORK_SIZE, 0) |
           1;
}
