// What the parts of a gateway share.
//
//   intake    checks each message and runs it, or keeps it until the session is free
//   login     accounts and passwords
//   entry     enter, resume and logout, and joining again when a sim lets go
//   sims      what sims send;  outbox: what they are sent
//   updates   snapshots and deltas, drawn by `view` from `watch` and `replica`
//   warden    the audit log;  crier: what its news mean here;  desk: orders and reports
//   session   replies, and closing
#ifndef SERVER_GATEWAY_STATE_H
#define SERVER_GATEWAY_STATE_H

#include "server/gateway/addresses.h"
#include "server/gateway/allowance.h"
#include "server/gateway/desk.h"
#include "server/gateway/gateway.h"
#include "server/gateway/limits.h"
#include "server/gateway/view.h"
#include "server/gateway/warden.h"

// A sim that this gateway hears from.
typedef struct Peer {
    NodeId node;
    uint64_t number; // of its last bundle
    int64_t heard_tick;
} Peer;

// A DETACH that is repeated in case the bus lost it.
typedef struct Departure {
    uint64_t attachment;
    Id character;
    bool logout;
    int repeats_left;
    int64_t repeat_ms;
} Departure;

struct Gateway {
    GatewayDesc desc; // its `owner` is the gateway's own copy
    Worker *hasher;
    BusSubscription *subscription;
    size_t leavers_per_tick; // 0 until it begins to stop
    int64_t stopping_since_ms;
    GatewayCounters counters;
    Addresses addresses;
    Allowance store_warnings;
    Warden warden;
    Desk desk;

    uint64_t last_serial;       // numbers sessions and attachments
    IdMap sessions;             // by serial; owns them
    IdMap by_attachment;        // those with a character
    IdMap by_character;         // the same ones
    ARRAY(uint64_t) backlogged; // serials of sessions that may have commands waiting

    ARRAY(Peer) peers;
    ARRAY(Departure) departures;
    int64_t tick;
    int64_t shard_time_ms, shard_time_heard_ms;

    Watch watch;
    Replica replica;
    Views views;

    // Kept between uses for their memory.
    LinkMessage incoming;
    Buffer bundle, json;
};

static inline int64_t gateway_now_ms(const Gateway *gateway)
{
    return clock_now_ms(gateway->desc.clock);
}

static inline int64_t gateway_shard_time_ms(const Gateway *gateway)
{
    return gateway->shard_time_ms + gateway_now_ms(gateway) - gateway->shard_time_heard_ms;
}

#endif
