// A bot that keeps books. It speaks the real protocol, remembers every command and what was at
// stake in it, and fails the run if the shard breaks a promise to it.
#ifndef TRIALS_SIMULATE_ACTOR_H
#define TRIALS_SIMULATE_ACTOR_H

#include "base/idmap.h"
#include "proto/command.h"
#include "proto/message.h"
#include "trials/simulate/node.h"

// Kinds of item that come and go by their holder's own commands alone, so that the replies say how
// many it must have.
typedef enum Ware {
    WARE_GOLD,
    WARE_DAGGER,
    WARE_INGOT,  // each even actor posts these to the next, whose books leave them out
    WARE_POTION, // the only one that may be destroyed, by drinking
    WARE_COUNT,
} Ware;

const char *ware_key(Ware ware);

enum {
    ACTOR_MAX_STAKES = 4
};

// What a command would add to an actor's holdings, or take from them.
typedef struct Stake {
    Ware ware;
    int32_t amount;
    int64_t seq; // 0 once its outcome can no longer be told
} Stake;

typedef struct Speech {
    bool refused;
    uint32_t heard_by; // a bit for each actor
} Speech;

typedef struct Sent {
    ProtoCommandType type;
    Direction step;
    size_t speech; // its number, from 1
    bool answered;
    ProtoError error;
    int64_t answered_at_ms;
    Place place; // where a step led
} Sent;

// What a merchant last heard of.
typedef struct Errands {
    int64_t version;  // of its trade
    ProtoOrder offer; // another's, at a market
} Errands;

typedef struct Actor {
    char name[NAME_SIZE];
    int number;
    Id id; // 0 until it has first entered
    char token[PROTO_TOKEN_MAX + 1];
    int64_t acts_at_ms;
    bool outfitted;             // with a build, whose kit would fill its pack if it came again
    int64_t may_be_moved_until; // by a mind, a push or a gate, between two of its steps
    int64_t stepped_at_ms, listed_at_ms; // when it last had an `ok` for a step and for `items`

    // The books. It holds `holds`, give or take any of the stakes.
    bool has_books;
    int64_t holds[WARE_COUNT];
    ARRAY(Stake) stakes;
    int64_t staked_at_ms; // when it last made one
    int64_t posted_surely, posted_at_most;
    bool listing; // `items` is on its way, and no stake may be made meanwhile
    Errands errands;
    ARRAY(ProtoItem) items; // by the last list and the events since; may be out of date

    // The connection. All are zero while it has none.
    Node *gateway;
    FakeConnection *connection;
    ARRAY(Sent) sent; // by seq, from 1
    size_t unanswered;
    bool entered, leaving, must_list;
    IdMap view;               // of ProtoEntity
    ARRAY(ProtoPatch) placed; // the props that have been put into its view, and are whole
} Actor;

// actor.c: the connection
void actor_step(Simulation *run, Actor *actor);
void actor_hang_up(Simulation *run, Actor *actor);
void actor_free(Actor *actor);
const ProtoEntity *actor_self(const Actor *actor); // NULL unless it is in the world

Sent *actor_send(Simulation *run, Actor *actor, ProtoCommand command);

// False, and nothing is sent, while the books must first be brought up to date.
bool actor_send_staking(Simulation *run, Actor *actor, ProtoCommand command, Ware ware,
                        int32_t amount);
bool actor_ask_for_items(Simulation *run, Actor *actor); // false while a stake awaits its reply

// actor_hearing.c
void actor_receive(Simulation *run, Actor *actor);
const ProtoPatch *actor_sees_placed(const Actor *actor, Place place, const char *key);

// Whether it could hold that many, given every reply so far.
bool actor_may_hold(const Actor *actor, Ware ware, int64_t amount);

// commerce.c: two actors are merchants. Markets pay them unbidden, so their books leave gold out.
bool actor_is_merchant(const Actor *actor);
void commerce_take_reply(Simulation *run, Actor *actor, ProtoCommandType type,
                         const ProtoReply *reply);

// workload.c
void workload_act(Simulation *run, Actor *actor);

#endif
