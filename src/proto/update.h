// Assembles the snapshots and deltas that keep a client's view current.
#ifndef PROTO_UPDATE_H
#define PROTO_UPDATE_H

#include "base/buffer.h"
#include "proto/entity.h"
#include "proto/estate.h"
#include "proto/event.h"
#include "proto/patch.h"

// The least shard time between two deltas that carry `time`.
enum {
    PROTO_TIME_INTERVAL_MS = 5000
};

typedef enum ProtoList {
    PROTO_LIST_ENTITIES,
    PROTO_LIST_GONE,
    PROTO_LIST_EVENTS,
    PROTO_LIST_PATCHES,
    PROTO_LIST_CLAIMS,
    PROTO_LIST_PIECES,
    PROTO_LIST_COUNT,
} ProtoList;

// Start zeroed. Add in any order, then finish, which empties it: one serves every client in turn.
typedef struct ProtoUpdate {
    Buffer lists[PROTO_LIST_COUNT];
} ProtoUpdate;

void proto_update_free(ProtoUpdate *update);

// `mask` is proto_entity_whole(), or proto_entity_diff() & proto_entity_visible().
// An empty mask adds nothing.
void proto_update_add_entity(ProtoUpdate *update, const ProtoEntity *entity, ProtoMask mask);
void proto_update_add_gone(ProtoUpdate *update, Id id);
void proto_update_add_event(ProtoUpdate *update, const ProtoEvent *event);
void proto_update_add_patch(ProtoUpdate *update, const ProtoPatch *patch);
void proto_update_add_claim(ProtoUpdate *update, const ProtoClaim *claim);

// Adds an element that was encoded once for many clients.
void proto_update_add_encoded(ProtoUpdate *update, ProtoList list, const void *json, size_t size);

// Appends a snapshot to `out`. `time` is shard milliseconds; `time_told` is the client's own
// record of when it last heard it.
void proto_update_finish_snapshot(ProtoUpdate *update, int64_t tick, int64_t time,
                                  int64_t *time_told, Buffer *out);

// Appends a delta, or returns false if it would be empty. The time only ever rides along: a
// client in a quiet place keeps its own clock running, or asks with `ping`.
bool proto_update_finish_delta(ProtoUpdate *update, int64_t tick, int64_t time, int64_t *time_told,
                               Buffer *out);

#endif
