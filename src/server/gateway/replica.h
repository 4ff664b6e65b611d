// The gateway's copy of the entities near its players.
//
// It keeps where each entity is and where the clients were last told that it was. What a client
// knows follows from where it stood a tick ago, so nothing is kept for each pair of client and
// entity. A tick goes: frames change it, replica_seal, views read it, replica_settle.
#ifndef SERVER_GATEWAY_REPLICA_H
#define SERVER_GATEWAY_REPLICA_H

#include "base/array.h"
#include "base/idmap.h"
#include "proto/entity.h"
#include "proto/event.h"

enum {
    REPLICA_CELL_TILES = 32
};

// A stretch of Replica.json; empty until it has been encoded.
typedef struct Encoded {
    uint32_t start, size;
} Encoded;

typedef enum ReplicaForm {
    REPLICA_WHOLE,
    REPLICA_CHANGES,
    REPLICA_FORM_COUNT,
} ReplicaForm;

typedef struct ReplicaCell ReplicaCell;

typedef struct ReplicaEntity {
    Place place;
    RegionId region;
    bool present;
    bool touched; // it changed this tick, or is the subject of an event
    // NULL where the entity is absent: now, and when the clients were last told.
    ReplicaCell *cell, *told_cell;

    ProtoMask changes;
    size_t last_event;     // one more than its index in Replica.events; 0 for none
    uint64_t encoded_tick; // `encoded` is stale in any other
    Encoded encoded[REPLICA_FORM_COUNT][PROTO_AUDIENCE_COUNT];
    ProtoEntity fields;
} ReplicaEntity;

// Enough to tell who sees an entity, without a visit to its own memory.
typedef struct ReplicaMember {
    ReplicaEntity *entity;
    Place place, told_place;
    bool present, was_present; // anywhere; each makes its place valid
    bool hidden, was_hidden;   // from all but itself
    bool leaving;              // it is absent, or a member of another cell too
} ReplicaMember;

// A square of the map, on every level. While sealed, its first `touched` members are this tick's
// news, and an entity that moved is in both its cells.
struct ReplicaCell {
    size_t touched;
    ARRAY(ReplicaMember) members;
    uint64_t key;
};

typedef struct ReplicaEvent {
    Id who;      // as proto_event_subject
    Place place; // if that is 0
    ProtoAudience audience;
    Encoded encoded;
    size_t previous; // the same entity's, counted like ReplicaEntity.last_event
} ReplicaEvent;

// Start zeroed.
typedef struct Replica {
    IdMap entities, cells;
    ARRAY(ReplicaEntity *) touched;
    ARRAY(ReplicaCell *) touched_cells;
    ARRAY(ReplicaEvent) events; // this tick's, in order
    ARRAY(size_t) located;      // those of them that go by their place
    Buffer json;                // all that was encoded this tick
    uint64_t tick;
} Replica;

void replica_free(Replica *replica);

// NULL unless the entity is present.
ReplicaEntity *replica_find(const Replica *replica, Id id);

// An entity that is hidden and shown again within a tick never leaves anyone's view.
ReplicaEntity *replica_show(Replica *replica, const ProtoEntity *fields, RegionId region);
void replica_change(Replica *replica, ReplicaEntity *entity, const ProtoEntityChange *change);
void replica_hide(Replica *replica, ReplicaEntity *entity);
void replica_add_event(Replica *replica, const ProtoEvent *event);

// Works out what changed. The next two calls are for a sealed replica.
void replica_seal(Replica *replica);

const ReplicaCell *replica_cell(const Replica *replica, int32_t column, int32_t row); // or NULL

// Encodes at most once a tick, however many clients ask. Empty if there is nothing to say.
Encoded replica_encode(Replica *replica, ReplicaEntity *entity, ReplicaForm form,
                       ProtoAudience audience);

// Every client has been told.
void replica_settle(Replica *replica);

#endif
