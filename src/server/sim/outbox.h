// The gateways that a sim talks to: what each watches, and what is about to be sent to it.
#ifndef SERVER_SIM_OUTBOX_H
#define SERVER_SIM_OUTBOX_H

#include "base/idmap.h"
#include "server/link.h"
#include "server/sim/journal.h"

typedef struct Watch {
    RegionId region;
    uint64_t shown_epoch; // of the last whole frame sent; 0 asks for one
} Watch;

typedef struct Peer {
    NodeId node;
    int64_t heard_at, sent_at;
    uint64_t bundles_sent;
    IdMap watches; // Watch, by region
    Buffer bundle;
} Peer;

// A message that waits for a commit.
typedef struct HeldMessage {
    JournalMark mark;
    NodeId gateway;
    uint64_t session;
    bool is_reply;
    int64_t seq;
    Buffer bytes;
} HeldMessage;

// A zeroed outbox is empty.
typedef struct Outbox {
    IdMap peers; // Peer, by node
    ARRAY(HeldMessage) held;
} Outbox;

void outbox_free(Outbox *outbox);

Peer *outbox_hear(Outbox *outbox, NodeId gateway, int64_t now);
void outbox_expire(Outbox *outbox, int64_t now);
bool outbox_knows(const Outbox *outbox, NodeId gateway);

void peer_set_watches(Peer *peer, const RegionId *regions, size_t count);
void peer_resync(Peer *peer);

// A message to a gateway that has gone is dropped.
void outbox_send(Outbox *outbox, NodeId gateway, const LinkMessage *message);
void outbox_send_written(Outbox *outbox, NodeId gateway, const Buffer *message); // by link_write
void outbox_hold(Outbox *outbox, NodeId gateway, const LinkMessage *message, JournalMark mark);
bool outbox_holds_for(const Outbox *outbox, NodeId gateway, uint64_t session);
void outbox_release_committed(Outbox *outbox, const Journal *journal);
// Held replies become that error; other messages go as they are.
void outbox_fail_held(Outbox *outbox, ProtoError error);

// Publishes what has gathered, and an empty bundle to each gateway that has heard nothing lately.
void outbox_publish(Outbox *outbox, Bus *bus, LinkHeader header, int64_t now);

#endif
