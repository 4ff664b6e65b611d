// What the parts of a swarm share: plan.c decides who goes where, member.c joins one drone to one
// session, swarm.c runs them all and report.c sums them up.
#ifndef TRIALS_SWARM_STATE_H
#define TRIALS_SWARM_STATE_H

#include "base/array.h"
#include "net/websocket.h"
#include "sdk/session.h"
#include "trials/swarm/swarm.h"

enum {
    SWARM_TICK_MS = 10
};

// How often each whole number of milliseconds was seen.
typedef ARRAY(int64_t) Tally;

typedef struct Plan {
    SwarmDesc desc; // with its defaults, and without its texts
    Urls gateways;
    char prefix[DRONE_PREFIX_MAX + 1];
    char password[PROTO_PASSWORD_MAX + 1];
    bool dev;
    int32_t world_size;
    Place start;
    int64_t credit[DRONE_KIND_COUNT]; // how far each kind is behind its share
} Plan;

typedef struct Member {
    Swarm *swarm;
    char name[NAME_SIZE];
    DroneKind kind;
    Drone *drone;
    Session *session; // NULL until its turn to join
    WebSocket *socket;
    size_t gateway; // the one to dial next
    bool polled;    // its socket never wakes it

    int64_t due_ms; // for member_update
    bool in_world, has_played;
    int64_t asked_ms;
    bool paused, unserved; // a command has yet to get an answer from the world
    int64_t paused_ms, longest_pause_ms;
} Member;

struct Swarm {
    Plan plan;
    Loop *loop;
    ARRAY(Member) members; // they never move
    int32_t joined;
    double join_credit;

    // The present call:
    int64_t until_ms;
    bool (*is_done)(const Swarm *swarm);
    bool interrupted;

    // Since the mark:
    double marked_seconds, marked_cpu_seconds;
    SwarmReport counts;
    Tally latencies[PROTO_COMMAND_COUNT];
};

bool plan_init(Plan *plan, const SwarmDesc *desc, Error *err);
void plan_free(Plan *plan);
DroneDesc plan_next_drone(Plan *plan, int32_t index); // in order, from 0

void member_init(Member *member, Swarm *swarm, int32_t index);
void member_free(Member *member);
void member_join(Member *member);
void member_update(Member *member);
bool member_has_failed(const Member *member);

void tally_add(Tally *tally, int64_t ms, int64_t times);

#endif
