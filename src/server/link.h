// What gateways and sims tell each other over the bus. A bus message is a header followed by any
// number of these, so a sim's whole tick reaches a gateway at once and in order.
//
// The bus may lose messages. A gateway therefore repeats its WATCH, numbers on a sim's bundles
// show a gap, and commands are numbered, so that the gateway can repeat those that are unanswered
// and a sim runs each once, in order.
#ifndef SERVER_LINK_H
#define SERVER_LINK_H

#include "base/array.h"
#include "base/buffer.h"
#include "bus/bus.h"
#include "proto/command.h"
#include "proto/entity.h"
#include "proto/event.h"
#include "proto/patch.h"
#include "proto/reply.h"
#include "store/records.h"
#include "world/estate/news.h"

#define LINK_SUBJECT_SIMS "sims" // every sim listens here

enum {
    LINK_VERSION = 1,
    LINK_TICK_MS = 50,
    LINK_WATCH_INTERVAL_MS = 1000, // a gateway repeats its WATCH at least this often
    LINK_WATCH_EXPIRY_MS = 5000,   // after this, a sim takes a silent gateway for gone
    LINK_QUIET_MS = 250,           // a sim sends each gateway a bundle at least this often
    LINK_SILENCE_MS = 1250,        // after this, a gateway takes a silent sim for gone
    // What a region owns may stand this far outside it, so watch that much beyond any view.
    LINK_WATCH_MARGIN = PROTO_PATCH_MARGIN,
};

typedef enum LinkKind {
    // From a gateway to LINK_SUBJECT_SIMS.
    LINK_WATCH,  // regions: all that its players may see. Sims run these and send their frames.
    LINK_RESYNC, // send a whole frame of every region watched
    LINK_ATTACH, // session, character, rank, game_master, people, calling, points, look,
                 // knows_place, place: play it, taking it from any other session that has no higher
                 // rank. Harmless to repeat.
    LINK_DETACH, // session, character, logout: leave at once if out of a fight, else linger

    // From a gateway to the sim that placed the character last, or when `searching` to all.
    LINK_COMMAND, // session, character, rank, seating, number, oldest, searching, command

    // From a sim to a gateway, which ignores a generation older than the last that it was told.
    // The seating changes whenever the count of the session's commands is lost: after that, those
    // that are unanswered cannot be repeated.
    LINK_PLACED,   // session, character, generation, seating, place: it has come into a region
    LINK_DETACHED, // session, character, generation, why: it is not, or no longer, this session's
    LINK_REPLY,    // session, reply
    LINK_FRAME,    // frame
} LinkKind;

// The sim has answered the commands whose outcome it knows. Any others get no reply.
typedef enum LinkDetachReason {
    LINK_TAKEN_OVER,  // another session has it
    LINK_RELOADING,   // unsaved work was discarded, or the sim forgot the session: attach again
    LINK_UNAVAILABLE, // it cannot be loaded now, or the sim is stopping
} LinkDetachReason;

// What changed in one region in one tick. A body that changes region is `gone` from one frame
// and in `entities` of another, in either order and perhaps from two sims; ignore `gone` for an
// entity that another region has shown since.
typedef struct LinkFrame {
    RegionId region;
    uint64_t epoch; // ignore a frame older than the last seen
    bool whole;     // replaces all that was known of the region, patches too
    // By proto_entity_pack: whole where new to the region, else what changed. It is borrowed.
    Reader entities;
    ARRAY(Id) gone;
    ARRAY(ProtoEvent) events; // show each to those who see its `who`, or who saw it a tick ago
    ARRAY(ProtoPatch) patches;
    EstateNews estates; // those whose stones are in it
    uint8_t landlords;  // a bit for each Direction in which a neighbour has a claim that reaches in
} LinkFrame;

// Only the fields that its kind names are sent.
typedef struct LinkMessage {
    LinkKind kind;
    uint64_t session; // chosen by the gateway, new for every enter and resume
    Id character;
    uint64_t rank; // higher for a later enter or resume, on whichever gateway
    bool game_master;
    char people[KEY_SIZE],
        calling[KEY_SIZE]; // these four are for a character that has never been in the world
    char points[PROTO_POINTS_MAX + 1];
    int64_t look;
    bool logout;
    bool knows_place;
    Place place;
    uint64_t generation, seating;
    uint64_t number; // one more than that of the session's last command
    uint64_t oldest; // the lowest number that the gateway has not given up on
    bool searching;  // the gateway may have missed a PLACED, and wants one
    LinkDetachReason why;
    ARRAY(RegionId) regions;
    ProtoCommand command;
    ProtoReply reply;
    LinkFrame frame;
} LinkMessage;

typedef struct LinkHeader {
    NodeId from;
    // From a sim alone:
    uint64_t number; // one more than on its last bundle to this gateway
    int64_t tick, shard_time_ms;
} LinkHeader;

typedef struct LinkSubject {
    char text[BUS_SUBJECT_SIZE];
} LinkSubject;

LinkSubject link_subject_of(NodeId node);

void link_write(const LinkMessage *message, Buffer *bundle); // borrows what the message holds
void link_publish(Bus *bus, const char *subject, const LinkHeader *header, const Buffer *bundle);

bool link_read_header(Reader *in, LinkHeader *header);

// False at the end of the bundle or on damage, which `in->failed` tells apart. `message` starts
// zeroed and is reused from call to call; free it after the last.
bool link_read(Reader *in, LinkMessage *message);
void link_message_free(LinkMessage *message);
void link_frame_free(LinkFrame *frame);

#endif
