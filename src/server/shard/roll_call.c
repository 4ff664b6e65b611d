#include "server/shard/roll_call.h"

#include <inttypes.h>

#include "base/log.h"
#include "base/memory.h"

// A message is the node that it objects to (0 in a call), its sender and the sender's traits, each
// a u64. Every version must be able to read that much, so new traits go at the end.
#define SUBJECT "roll"

static const struct {
    const char *name, *remedy;
} TRAITS[ROLL_TRAIT_COUNT] = {
    [ROLL_LINK_VERSION] = {"version of the link between nodes", "run the same release"},
    [ROLL_WORLD] = {"world", "give every node the same --world"},
    [ROLL_CONTENT] = {"content", "give every node the same --content"},
    [ROLL_ART] = {"art", "give every gateway the same --art"},
    [ROLL_DATABASE] = {"database", "give every node the same --store, or each shard its own "
                                   "?prefix= in --bus"},
};

struct RollCall {
    Bus *bus;
    BusSubscription *subscription;
    RollEntry self;
    bool heard;
    Error objection;
};

static void speak(const RollCall *call, NodeId against)
{
    Buffer message = {0};
    buffer_put_u64(&message, against);
    buffer_put_u64(&message, call->self.node);
    for (int i = 0; i < ROLL_TRAIT_COUNT; i++)
        buffer_put_u64(&message, call->self.traits[i]);
    bus_publish(call->bus, SUBJECT, message.bytes, message.size);
    buffer_free(&message);
}

static void hear(void *context, Reader message)
{
    RollCall *call = context;
    NodeId against = reader_u64(&message), sender = reader_u64(&message);
    call->heard |= sender == call->self.node;
    for (int i = 0; i < ROLL_TRAIT_COUNT; i++) {
        uint64_t theirs = reader_u64(&message), ours = call->self.traits[i];
        if (!theirs || !ours || theirs == ours)
            continue;
        if (against == call->self.node) {
            error_write(&call->objection,
                        "the cluster on this bus has %s %" PRIx64 " and this node has %" PRIx64
                        ": %s",
                        TRAITS[i].name, theirs, ours, TRAITS[i].remedy);
        } else if (against == 0) {
            log_warning("turned away a node whose %s differs", TRAITS[i].name);
            speak(call, sender);
        }
        return;
    }
}

RollCall *roll_call_create(Bus *bus, const RollEntry *self)
{
    RollCall *call = MEMORY_NEW(RollCall);
    call->bus = bus;
    call->self = *self;
    call->subscription = bus_subscribe(bus, SUBJECT, hear, call);
    speak(call, 0);
    return call;
}

void roll_call_destroy(RollCall *call)
{
    if (!call)
        return;
    bus_unsubscribe(call->bus, call->subscription);
    free(call);
}

bool roll_call_was_heard(const RollCall *call)
{
    return call->heard;
}

const char *roll_call_objection(const RollCall *call)
{
    return call->objection.text[0] ? call->objection.text : NULL;
}
