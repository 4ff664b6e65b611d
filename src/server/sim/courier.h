// What sims tell each other. All notes for one sim leave together and in order, but the bus may
// lose them: each is repeated until its effect shows, or can be done without.
#ifndef SERVER_SIM_COURIER_H
#define SERVER_SIM_COURIER_H

#include "base/idmap.h"
#include "server/link.h"

#define COURIER_SUBJECT_ALL "notes"

enum {
    COURIER_TO_ALL = 0 // in place of a node
};

// Each names what its `about`, `number` and `body` are.
typedef enum NoteKind {
    NOTE_GREETING,        // -, -, health and the regions that it runs
    NOTE_DEMAND,          // region: start it
    NOTE_BORDER,          // region, -, a neighbour's border
    NOTE_ASK_PATCHES,     // region
    NOTE_PATCHES,         // region, epoch, all of its patches
    NOTE_CREATURE,        // region, times passed on, the creature
    NOTE_ASK_REGION,      // region, epoch: you hold it; if you do not run it, offer it
    NOTE_OFFER_REGION,    // region, epoch, nothing or its live state: claim it
    NOTE_ASK_CHARACTER,   // character, generation: likewise
    NOTE_OFFER_CHARACTER, // character, generation: likewise, with no live state
    NOTE_TRANSFER,        // character, generation, its session and body: claim it and play on
    NOTE_TAKEN,           // character, generation: the store has this one now
    NOTE_PETITION,        // office, character, its deadline and command
    NOTE_ANSWER,          // character, -, what office_answer wrote
    NOTE_GAZETTE,         // kind of office, edition, its epoch and news
    NOTE_ASK_GAZETTE,     // kind of office: send all of its part
    NOTE_ATTENDANCE,      // -, whether these are all, the characters that it has
    NOTE_DISPATCH,        // serial or 0, -, the dispatch
    NOTE_DELIVERED,       // serial
    NOTE_KIND_COUNT
} NoteKind;

typedef struct Note {
    NoteKind kind;
    uint64_t about, number;
    Reader body; // borrowed
    NodeId from; // of one that was read
} Note;

// A zeroed courier has nothing to send.
typedef struct Courier {
    IdMap bundles; // by node
} Courier;

LinkSubject courier_subject_of(NodeId node);
Reader courier_body(const Buffer *bytes);

void courier_send(Courier *courier, NodeId to, Note note);
void courier_publish(Courier *courier, Bus *bus, const LinkHeader *header);
void courier_free(Courier *courier);

// After link_read_header. False at the end of the bundle or on damage, as for link_read.
bool courier_read(Reader *in, NodeId from, Note *note);

#endif
