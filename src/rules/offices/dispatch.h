// News from an arena or an office to anywhere on the shard. It arrives a tick or two later, at most
// once, and may be lost: what must not be is a letter (letter.h), or a record (gazette.h). An
// office's leaves once its cause has committed.
//
// To add a kind, give it a constant here, and a row in dispatch.c if arenas hear it.
#ifndef RULES_OFFICES_DISPATCH_H
#define RULES_OFFICES_DISPATCH_H

#include "rules/arena.h"

typedef enum DispatchKind {
    DISPATCH_EVENT, // a packed event, for a character to see
    DISPATCH_CHAT,  // see social/chat.c
    DISPATCH_SIEGE, // see siege/stone.c
    DISPATCH_KIND_COUNT
} DispatchKind;

// With neither a character nor a region it is for every arena that is running.
typedef struct Dispatch {
    DispatchKind kind;
    Id character;    // it waits a few seconds for one that is between two nodes
    RegionId region; // or an office
    bool to_region;  // since 0 is a region too
    bool fleeting;   // it does not wait: newer news will follow
    bool wakes;      // it starts the region, or keeps it running, even if it comes too soon itself
    Reader body;     // borrowed
} Dispatch;

void dispatch_send(ArenaOutput *out, Dispatch dispatch);
void dispatch_event(ArenaOutput *out, Id character, const ProtoEvent *event); // one for an owner
void dispatch_notice(ArenaOutput *out, Id character, const char *format, ...) PRINTF_LIKE(3);

// The form of ArenaOutput.dispatches. Reading is false at the end, or on damage.
void dispatch_pack(const Dispatch *dispatch, Buffer *out);
bool dispatch_unpack(Reader *in, Dispatch *dispatch);

// Before a step. Its character, if it has one, is here.
void arena_hear_dispatch(Arena *arena, const Dispatch *dispatch);

#endif
