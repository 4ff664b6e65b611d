#include "server/gateway/addresses.h"

#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/memory.h"
#include "server/gateway/allowance.h"
#include "server/gateway/limits.h"

enum {
    IPV6_GROUPS = 8,
    IPV6_NETWORK_GROUPS = 4,
    IPV6_GROUP_BITS = 16,
};

static const Rate LOGIN_RATE = {GATEWAY_LOGIN_INTERVAL_MS, GATEWAY_LOGIN_BURST};
static const Rate REGISTRATION_RATE = {GATEWAY_REGISTRATION_INTERVAL_MS,
                                       GATEWAY_REGISTRATION_BURST};

typedef struct AddressRecord {
    uint64_t key;
    Allowance logins, registrations;
} AddressRecord;

// Reads groups up to "::" or the end, and returns how many there were.
static int read_groups(const char *text, uint16_t groups[IPV6_GROUPS])
{
    int count = 0;
    while (count < IPV6_GROUPS && *text && *text != ':') {
        char *end;
        groups[count++] = (uint16_t)strtoul(text, &end, 16);
        if (*end != ':')
            break;
        text = end + 1;
    }
    return count;
}

static uint64_t ipv6_network(const char *address)
{
    uint16_t groups[IPV6_GROUPS] = {0}, tail[IPV6_GROUPS];
    read_groups(address, groups);
    const char *gap = strstr(address, "::");
    int tail_count = gap ? read_groups(gap + 2, tail) : 0;
    for (int i = 0; i < tail_count; i++)
        groups[IPV6_GROUPS - tail_count + i] = tail[i];

    uint64_t network = 0;
    for (int i = 0; i < IPV6_NETWORK_GROUPS; i++)
        network = network << IPV6_GROUP_BITS | groups[i];
    return network;
}

static AddressRecord *record_of(Addresses *addresses, const char *address)
{
    bool is_ipv6 = strchr(address, ':') && !strchr(address, '.');
    uint64_t key = is_ipv6 ? ipv6_network(address) : hash_text(address);
    AddressRecord *record = idmap_get(&addresses->records, key);
    if (!record) {
        record = MEMORY_NEW(AddressRecord);
        record->key = key;
        idmap_put(&addresses->records, key, record);
    }
    return record;
}

void addresses_free(Addresses *addresses)
{
    idmap_free_with_values(&addresses->records);
}

bool addresses_allow_login(Addresses *addresses, const char *address, int64_t now_ms)
{
    return allowance_take(&record_of(addresses, address)->logins, LOGIN_RATE, now_ms);
}

bool addresses_allow_registration(Addresses *addresses, const char *address, int64_t now_ms)
{
    return allowance_take(&record_of(addresses, address)->registrations, REGISTRATION_RATE, now_ms);
}

void addresses_forget_idle(Addresses *addresses, int64_t now_ms)
{
    ARRAY(uint64_t) idle = {0};
    IDMAP_FOR_EACH (const AddressRecord, record, &addresses->records) {
        if (allowance_is_full(&record->logins, now_ms) &&
            allowance_is_full(&record->registrations, now_ms))
            ARRAY_PUSH(&idle, record->key);
    }
    ARRAY_FOR_EACH (const uint64_t, key, &idle)
        free(idmap_remove(&addresses->records, *key));
    ARRAY_FREE(&idle);
}
