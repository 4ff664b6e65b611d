// Keeps a node with another version, world, content, art or database out of a cluster. A node
// that starts says what it has, and any node that has something else objects.
#ifndef SERVER_SHARD_ROLL_CALL_H
#define SERVER_SHARD_ROLL_CALL_H

#include "bus/bus.h"
#include "server/link.h"

typedef struct RollCall RollCall;

typedef enum RollTrait {
    ROLL_LINK_VERSION,
    ROLL_WORLD,
    ROLL_CONTENT,
    ROLL_ART,
    ROLL_DATABASE,
    ROLL_TRAIT_COUNT,
} RollTrait;

typedef struct RollEntry {
    NodeId node;
    uint64_t traits[ROLL_TRAIT_COUNT]; // 0 for one that it lacks, as a sim lacks art
} RollEntry;

// Calls the roll, and answers the calls of others whenever the bus is polled.
RollCall *roll_call_create(Bus *bus, const RollEntry *self);
void roll_call_destroy(RollCall *call); // accepts NULL

bool roll_call_was_heard(const RollCall *call);        // the call has come back over the bus
const char *roll_call_objection(const RollCall *call); // NULL while there is none

#endif
