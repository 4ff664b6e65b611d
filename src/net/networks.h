// Network addresses as text, for those who have no socket. Native only.
#ifndef NET_NETWORKS_H
#define NET_NETWORKS_H

#include "base/error.h"
#include "net/connection.h"

enum {
    NETWORK_NAME_SIZE = CONNECTION_ADDRESS_SIZE
};

// What one subscriber is likely to hold, always spelt the same: an IPv4 address, or the first
// address of an IPv6 /64. False unless `address` is numeric.
bool network_of_address(const char *address, char out[NETWORK_NAME_SIZE]);

// A list is addresses and ranges with commas between: "10.0.0.7,172.16.0.0/12,fd00::/8".
bool networks_check(const char *list, Error *err);
bool networks_contain(const char *list, const char *address); // accepts a NULL list

#endif
