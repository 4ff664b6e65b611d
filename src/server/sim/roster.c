#include "server/sim/roster.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    LISTEN_MS = 2 * ROSTER_BEAT_MS + 100 // also covers a gateway's repeat of what it watches
};

typedef struct Greeting {
    NodeId node;
    RosterHealth health;
    int64_t heard_at;
} Greeting;

// What the store's thread works on.
typedef struct Call {
    RosterPhase phase;
    StoreMember self;
    int32_t expiry_ms;
    StoreMembers members;
    StoreResult result;
    Error error;
} Call;

struct Roster {
    StoreQueue *queue;
    bool lone;
    Clock clock;
    StoreMember self;
    uint64_t name;
    RosterPhase phase;
    StoreMembers members;
    ARRAY(Greeting) greetings;
    bool complained;

    int64_t uptime, due_at, joined_at, evicted_at, beat_at, echo_at;
    int64_t last_beat_ms, steady_since_ms; // by the clock, which unlike uptime shows a pause

    bool calling;
    Call call;
};

Roster *roster_create(const SimDesc *desc)
{
    Roster *roster = MEMORY_NEW(Roster);
    roster->lone = !desc->pulse;
    roster->queue = roster->lone ? desc->store : desc->pulse;
    roster->clock = desc->clock;
    roster->self.node = desc->node;
    TEXT_COPY(roster->self.stream, desc->stream);
    roster->name = hash_text(desc->stream);
    roster_update(roster, 0);
    return roster;
}

void roster_destroy(Roster *roster)
{
    if (!roster)
        return;
    ARRAY_FREE(&roster->members);
    ARRAY_FREE(&roster->greetings);
    free(roster);
}

static RosterHealth health_of(const Roster *roster, NodeId node)
{
    if (node == roster->self.node)
        return roster_health(roster);
    ARRAY_FOR_EACH (const Greeting, greeting, &roster->greetings)
        if (greeting->node == node)
            return greeting->health;
    return (RosterHealth){0};
}

// After an outage every stamp is old, so a sim evicts only once its own heartbeats have been
// steady for long enough that the others could have renewed theirs.
static bool may_evict(const Roster *roster)
{
    if (clock_now_ms(roster->clock) - roster->last_beat_ms >= ROSTER_QUIET_MS ||
        roster->last_beat_ms - roster->steady_since_ms < ROSTER_EXPIRY_MS)
        return false;
    ARRAY_FOR_EACH (const StoreMember, member, &roster->members)
        if (!health_of(roster, member->node).beating)
            return true;
    return false;
}

static void work(Store *store, void *context)
{
    Call *call = &((Roster *)context)->call;
    if (call->phase == ROSTER_JOINING)
        call->result = store_join(store, &call->self, &call->error);
    else if (call->phase == ROSTER_LEAVING)
        call->result = store_leave(store, call->self.node, &call->error);
    else
        call->result =
            store_heartbeat(store, &call->self, call->expiry_ms, &call->members, &call->error);
}

static void abandon(void *context)
{
    Roster *roster = context;
    roster->calling = false;
    ARRAY_FREE(&roster->call.members);
}

static void note_beat(Roster *roster)
{
    int64_t now_ms = clock_now_ms(roster->clock);
    if (roster->phase == ROSTER_JOINING || now_ms - roster->last_beat_ms >= ROSTER_QUIET_MS)
        roster->steady_since_ms = now_ms;
    roster->last_beat_ms = now_ms;
    roster->beat_at = roster->uptime;
    roster->complained = false;

    if (roster->phase == ROSTER_JOINING) {
        roster->phase = roster->lone ? ROSTER_SERVING : ROSTER_LISTENING;
        roster->joined_at = roster->due_at = roster->uptime;
        return;
    }
    StoreMembers former = roster->members;
    roster->members = roster->call.members;
    roster->call.members = former;
}

static void done(void *context)
{
    Roster *roster = context;
    const Call *call = &roster->call;
    if (call->phase == ROSTER_LEAVING) {
        roster->phase = ROSTER_LEFT; // if it failed, the others will evict this sim
    } else if (roster->phase == ROSTER_LEAVING) {
        roster->due_at = 0;
    } else if (call->result == STORE_OK) {
        note_beat(roster);
    } else if (call->result == STORE_REFUSED) {
        log_warning("this sim was taken for dead, and has lost all that it ran");
        roster->phase = ROSTER_EVICTED;
        roster->evicted_at = roster->uptime;
    } else if (!roster->complained) {
        log_warning("a heartbeat did not reach the store: %s", call->error.text);
        roster->complained = true;
    }
    abandon(roster);
}

// One that cannot hear the bus is of no use, and lets itself be evicted by those that can.
static bool is_deaf(const Roster *roster)
{
    return !roster->lone &&
           (!roster->echo_at || roster->uptime - roster->echo_at >= ROSTER_EXPIRY_MS);
}

static bool has_call_to_make(const Roster *roster)
{
    switch (roster->phase) {
    case ROSTER_JOINING:
    case ROSTER_LEAVING:
        return true;
    case ROSTER_LISTENING:
    case ROSTER_SERVING:
        return !roster->lone && !is_deaf(roster);
    default:
        return false;
    }
}

void roster_update(Roster *roster, int64_t uptime)
{
    roster->uptime = uptime;
    for (size_t i = roster->greetings.count; i-- > 0;)
        if (uptime - roster->greetings.items[i].heard_at >= ROSTER_QUIET_MS)
            ARRAY_REMOVE(&roster->greetings, i);
    if (roster->phase == ROSTER_LISTENING && uptime - roster->joined_at >= LISTEN_MS &&
        roster->members.count && !is_deaf(roster))
        roster->phase = ROSTER_SERVING;

    if (roster->calling || uptime < roster->due_at || !has_call_to_make(roster))
        return;
    roster->calling = true;
    roster->due_at = uptime + ROSTER_BEAT_MS;
    roster->call = (Call){roster->phase, roster->self, may_evict(roster) ? ROSTER_EXPIRY_MS : 0};
    store_queue_submit(roster->queue, (StoreJob){work, done, abandon, roster});
}

void roster_hear(Roster *roster, NodeId node, RosterHealth health)
{
    if (node == roster->self.node) {
        roster->echo_at = roster->uptime;
        return;
    }
    Greeting heard = {node, health, roster->uptime};
    ARRAY_FOR_EACH (Greeting, greeting, &roster->greetings) {
        if (greeting->node == node) {
            *greeting = heard;
            return;
        }
    }
    ARRAY_PUSH(&roster->greetings, heard);
}

void roster_begin_drain(Roster *roster)
{
    roster->self.draining = true;
}

void roster_rejoin(Roster *roster)
{
    ASSERT(roster->phase == ROSTER_EVICTED);
    if (roster->echo_at - roster->evicted_at < LISTEN_MS || roster_is_superseded(roster))
        return;
    roster->members.count = 0;
    roster->phase = ROSTER_JOINING;
}

void roster_leave(Roster *roster)
{
    if (roster->phase >= ROSTER_LEAVING)
        return;
    roster->phase = ROSTER_LEAVING;
    roster->due_at = 0;
}

RosterPhase roster_phase(const Roster *roster)
{
    return roster->phase;
}

RosterHealth roster_health(const Roster *roster)
{
    bool member = roster->phase == ROSTER_LISTENING || roster->phase == ROSTER_SERVING;
    bool beating = member && (roster->lone || roster->uptime - roster->beat_at < ROSTER_QUIET_MS);
    bool willing = beating && roster->phase == ROSTER_SERVING && !roster->self.draining;
    return (RosterHealth){beating, willing, roster->name};
}

bool roster_is_superseded(const Roster *roster)
{
    // Greetings from before the eviction may be its predecessor's.
    ARRAY_FOR_EACH (const Greeting, greeting, &roster->greetings)
        if (greeting->health.beating && greeting->health.name == roster->name &&
            greeting->heard_at > roster->evicted_at)
            return roster->phase == ROSTER_EVICTED;
    return false;
}

size_t roster_member_count(const Roster *roster)
{
    return roster->lone ? 1 : roster->members.count;
}

NodeId roster_place(const Roster *roster, uint64_t key)
{
    if (roster->lone)
        return roster_health(roster).willing ? roster->self.node : 0;
    NodeId best = 0;
    uint64_t best_rank = 0;
    ARRAY_FOR_EACH (const StoreMember, member, &roster->members) {
        // By name, so that a sim gets the same regions back after a restart.
        RosterHealth health = health_of(roster, member->node);
        uint64_t rank = hash_mix(health.name ^ hash_mix(key));
        if (health.willing && (!best || rank > best_rank)) {
            best = member->node;
            best_rank = rank;
        }
    }
    return best;
}
