#include "server/gateway/addresses.h"

#include "base/array.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "net/networks.h"
#include "server/gateway/allowance.h"
#include "server/gateway/limits.h"
#include "store/accounts.h"

static const Rate GUESS_RATE = {GATEWAY_GUESS_INTERVAL_MS, GATEWAY_GUESS_BURST};
static const Rate LOGIN_RATE = {GATEWAY_LOGIN_INTERVAL_MS, GATEWAY_LOGIN_BURST};
static const Rate REGISTRATION_RATE = {GATEWAY_REGISTRATION_INTERVAL_MS,
                                       GATEWAY_REGISTRATION_BURST};

// Of an address, or else of an account.
typedef struct AddressRecord {
    uint64_t key;
    Allowance logins, registrations;
    uint64_t home; // the key of the address from which the account last logged in
    int64_t kept_until_ms;
} AddressRecord;

static uint64_t key_of(const char *address)
{
    char network[NETWORK_NAME_SIZE];
    return hash_text(network_of_address(address, network) ? network : address);
}

static AddressRecord *record_of(Addresses *addresses, uint64_t key)
{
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
    return allowance_take(&record_of(addresses, key_of(address))->logins, LOGIN_RATE, now_ms);
}

bool addresses_allow_registration(Addresses *addresses, const char *address, int64_t now_ms)
{
    return allowance_take(&record_of(addresses, key_of(address))->registrations, REGISTRATION_RATE,
                          now_ms);
}

// An account may be named like an address.
static AddressRecord *record_of_account(Addresses *addresses, const char *account)
{
    return record_of(addresses, hash_mix(hash_text(store_account_key(account).text)));
}

bool addresses_allow_guess(Addresses *addresses, const char *account, const char *address,
                           int64_t now_ms)
{
    AddressRecord *record = record_of_account(addresses, account);
    return record->home == key_of(address) || allowance_take(&record->logins, GUESS_RATE, now_ms);
}

void addresses_note_right_guess(Addresses *addresses, const char *account, const char *address,
                                int64_t now_ms)
{
    AddressRecord *record = record_of_account(addresses, account);
    if (record->home != key_of(address))
        record->logins.spent_ms = MAX(record->logins.spent_ms - GUESS_RATE.interval_ms, 0);
    record->home = key_of(address);
    record->kept_until_ms = now_ms + GATEWAY_HOME_KEPT_MS;
}

void addresses_forget_idle(Addresses *addresses, int64_t now_ms)
{
    ARRAY(uint64_t) idle = {0};
    IDMAP_FOR_EACH (const AddressRecord, record, &addresses->records) {
        if (now_ms >= record->kept_until_ms && allowance_is_full(&record->logins, now_ms) &&
            allowance_is_full(&record->registrations, now_ms))
            ARRAY_PUSH(&idle, record->key);
    }
    ARRAY_FOR_EACH (const uint64_t, key, &idle)
        free(idmap_remove(&addresses->records, *key));
    ARRAY_FREE(&idle);
}
