// Socket addresses, for the inside of net. IPv4 mapped into IPv6 counts as IPv4.
#ifndef NET_ADDRESS_H
#define NET_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

#include "net/connection.h"
#include "net/loop.h"
#include "net/url.h"

// Blocks while a name is looked up. Returns libuv's status.
int address_resolve(Loop *loop, const Endpoint *endpoint, struct sockaddr_storage *address);

bool address_parse(const char *text, struct sockaddr_storage *address); // numeric only
void address_format(const struct sockaddr *address, char out[CONNECTION_ADDRESS_SIZE]);
int address_port(const struct sockaddr *address);
bool address_is_loopback(const struct sockaddr *address);

// Equal for addresses that one subscriber is likely to hold: an IPv6 /64. Never 0.
uint64_t address_group(const struct sockaddr *address);

#endif
