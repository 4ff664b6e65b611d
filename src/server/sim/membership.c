#include "server/sim/membership.h"

#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"

enum {
    LISTEN_MS = 2 * MEMBERSHIP_BEAT_MS + 100 // also covers a gateway's repeat of what it watches
};

typedef struct Greeting {
    NodeId node;
    MembershipHealth health;
    int64_t heard_at;
} Greeting;

// What the store's thread works on.
typedef struct Call {
    MembershipPhase phase;
    StoreMember self;
    int32_t expiry_ms;
    StoreMembers members;
    StoreResult result;
    Error error;
} Call;

struct Membership {
    StoreQueue *queue;
    bool lone;
    Clock clock;
    StoreMember self;
    uint64_t name;
    MembershipPhase phase;
    StoreMembers members;
    ARRAY(Greeting) greetings;
    bool complained;

    int64_t uptime, due_at, joined_at, evicted_at, beat_at, echo_at;
    int64_t last_beat_ms, steady_since_ms; // by the clock, which unlike uptime shows a pause

    bool calling;
    Call call;
};

Membership *membership_create(const SimDesc *desc)
{
    Membership *membership = MEMORY_NEW(Membership);
    membership->lone = !desc->pulse;
    membership->queue = membership->lone ? desc->store : desc->pulse;
    membership->clock = desc->clock;
    membership->self.node = desc->node;
    TEXT_COPY(membership->self.stream, desc->stream);
    membership->name = hash_text(desc->stream);
    membership_update(membership, 0);
    return membership;
}

void membership_destroy(Membership *membership)
{
    if (!membership)
        return;
    ARRAY_FREE(&membership->members);
    ARRAY_FREE(&membership->greetings);
    free(membership);
}

static MembershipHealth health_of(const Membership *membership, NodeId node)
{
    if (node == membership->self.node)
        return membership_health(membership);
    ARRAY_FOR_EACH (const Greeting, greeting, &membership->greetings)
        if (greeting->node == node)
            return greeting->health;
    return (MembershipHealth){0};
}

// After an outage every stamp is old, so a sim evicts only once its own heartbeats have been
// steady for long enough that the others could have renewed theirs.
static bool may_evict(const Membership *membership)
{
    if (clock_now_ms(membership->clock) - membership->last_beat_ms >= MEMBERSHIP_QUIET_MS ||
        membership->last_beat_ms - membership->steady_since_ms < MEMBERSHIP_EXPIRY_MS)
        return false;
    ARRAY_FOR_EACH (const StoreMember, member, &membership->members)
        if (!health_of(membership, member->node).beating)
            return true;
    return false;
}

static void work(Store *store, void *context)
{
    Call *call = &((Membership *)context)->call;
    if (call->phase == MEMBERSHIP_JOINING)
        call->result = store_join(store, &call->self, &call->error);
    else if (call->phase == MEMBERSHIP_LEAVING)
        call->result = store_leave(store, call->self.node, &call->error);
    else
        call->result =
            store_heartbeat(store, &call->self, call->expiry_ms, &call->members, &call->error);
}

static void abandon(void *context)
{
    Membership *membership = context;
    membership->calling = false;
    ARRAY_FREE(&membership->call.members);
}

static void note_beat(Membership *membership)
{
    int64_t now_ms = clock_now_ms(membership->clock);
    if (membership->phase == MEMBERSHIP_JOINING ||
        now_ms - membership->last_beat_ms >= MEMBERSHIP_QUIET_MS)
        membership->steady_since_ms = now_ms;
    membership->last_beat_ms = now_ms;
    membership->beat_at = membership->uptime;
    membership->complained = false;

    if (membership->phase == MEMBERSHIP_JOINING) {
        membership->phase = membership->lone ? MEMBERSHIP_SERVING : MEMBERSHIP_LISTENING;
        membership->joined_at = membership->due_at = membership->uptime;
        return;
    }
    StoreMembers former = membership->members;
    membership->members = membership->call.members;
    membership->call.members = former;
}

static void done(void *context)
{
    Membership *membership = context;
    const Call *call = &membership->call;
    if (call->phase == MEMBERSHIP_LEAVING) {
        membership->phase = MEMBERSHIP_LEFT; // if it failed, the others will evict this sim
    } else if (membership->phase == MEMBERSHIP_LEAVING) {
        membership->due_at = 0;
    } else if (call->result == STORE_OK) {
        note_beat(membership);
    } else if (call->result == STORE_REFUSED) {
        log_warning("this sim was taken for dead, and has lost all that it ran");
        membership->phase = MEMBERSHIP_EVICTED;
        membership->evicted_at = membership->uptime;
    } else if (!membership->complained) {
        log_warning("a heartbeat did not reach the store: %s", call->error.text);
        membership->complained = true;
    }
    abandon(membership);
}

// One that cannot hear the bus is of no use, and lets itself be evicted by those that can.
static bool is_deaf(const Membership *membership)
{
    return !membership->lone && (!membership->echo_at ||
                                 membership->uptime - membership->echo_at >= MEMBERSHIP_EXPIRY_MS);
}

static bool has_call_to_make(const Membership *membership)
{
    switch (membership->phase) {
    case MEMBERSHIP_JOINING:
    case MEMBERSHIP_LEAVING:
        return true;
    case MEMBERSHIP_LISTENING:
    case MEMBERSHIP_SERVING:
        return !membership->lone && !is_deaf(membership);
    default:
        return false;
    }
}

void membership_update(Membership *membership, int64_t uptime)
{
    membership->uptime = uptime;
    for (size_t i = membership->greetings.count; i-- > 0;)
        if (uptime - membership->greetings.items[i].heard_at >= MEMBERSHIP_QUIET_MS)
            ARRAY_REMOVE(&membership->greetings, i);
    if (membership->phase == MEMBERSHIP_LISTENING && uptime - membership->joined_at >= LISTEN_MS &&
        membership->members.count && !is_deaf(membership))
        membership->phase = MEMBERSHIP_SERVING;

    if (membership->calling || uptime < membership->due_at || !has_call_to_make(membership))
        return;
    membership->calling = true;
    membership->due_at = uptime + MEMBERSHIP_BEAT_MS;
    membership->call = (Call){membership->phase, membership->self,
                              may_evict(membership) ? MEMBERSHIP_EXPIRY_MS : 0};
    store_queue_submit(membership->queue, (StoreJob){work, done, abandon, membership});
}

void membership_hear(Membership *membership, NodeId node, MembershipHealth health)
{
    if (node == membership->self.node) {
        membership->echo_at = membership->uptime;
        return;
    }
    Greeting heard = {node, health, membership->uptime};
    ARRAY_FOR_EACH (Greeting, greeting, &membership->greetings) {
        if (greeting->node == node) {
            *greeting = heard;
            return;
        }
    }
    ARRAY_PUSH(&membership->greetings, heard);
}

void membership_begin_drain(Membership *membership)
{
    membership->self.draining = true;
}

void membership_rejoin(Membership *membership)
{
    ASSERT(membership->phase == MEMBERSHIP_EVICTED);
    if (membership->echo_at - membership->evicted_at < LISTEN_MS ||
        membership_is_superseded(membership))
        return;
    membership->members.count = 0;
    membership->phase = MEMBERSHIP_JOINING;
}

void membership_leave(Membership *membership)
{
    if (membership->phase >= MEMBERSHIP_LEAVING)
        return;
    membership->phase = MEMBERSHIP_LEAVING;
    membership->due_at = 0;
}

MembershipPhase membership_phase(const Membership *membership)
{
    return membership->phase;
}

MembershipHealth membership_health(const Membership *membership)
{
    bool member =
        membership->phase == MEMBERSHIP_LISTENING || membership->phase == MEMBERSHIP_SERVING;
    bool beating = member && (membership->lone ||
                              membership->uptime - membership->beat_at < MEMBERSHIP_QUIET_MS);
    bool willing = beating && membership->phase == MEMBERSHIP_SERVING && !membership->self.draining;
    return (MembershipHealth){beating, willing, membership->name};
}

bool membership_is_superseded(const Membership *membership)
{
    // Greetings from before the eviction may be its predecessor's.
    ARRAY_FOR_EACH (const Greeting, greeting, &membership->greetings)
        if (greeting->health.beating && greeting->health.name == membership->name &&
            greeting->heard_at > membership->evicted_at)
            return membership->phase == MEMBERSHIP_EVICTED;
    return false;
}

size_t membership_member_count(const Membership *membership)
{
    return membership->lone ? 1 : membership->members.count;
}

bool membership_has_staying_peer(const Membership *membership)
{
    ARRAY_FOR_EACH (const StoreMember, member, &membership->members)
        if (member->node != membership->self.node && !member->draining)
            return true;
    return false;
}

NodeId membership_place(const Membership *membership, uint64_t key)
{
    if (membership->lone)
        return membership_health(membership).willing ? membership->self.node : 0;
    NodeId best = 0;
    uint64_t best_rank = 0;
    ARRAY_FOR_EACH (const StoreMember, member, &membership->members) {
        // By name, so that a sim gets the same regions back after a restart.
        MembershipHealth health = health_of(membership, member->node);
        uint64_t rank = hash_mix(health.name ^ hash_mix(key));
        if (health.willing && (!best || rank > best_rank)) {
            best = member->node;
            best_rank = rank;
        }
    }
    return best;
}
