#include "server/sim/inbox.h"

#include "base/log.h"
#include "server/sim/arrival.h"
#include "server/sim/attendance.h"
#include "server/sim/directory.h"
#include "server/sim/editions.h"
#include "server/sim/handoff.h"
#include "server/sim/offices.h"
#include "server/sim/patches.h"
#include "server/sim/relay.h"
#include "server/sim/stepping.h"

static void (*const note_handlers[NOTE_KIND_COUNT])(Sim *sim, Note *note) = {
    [NOTE_GREETING] = directory_on_greeting, [NOTE_DEMAND] = regions_on_demand,
    [NOTE_BORDER] = stepping_on_border,      [NOTE_ASK_PATCHES] = patches_on_ask,
    [NOTE_PATCHES] = patches_on_answer,      [NOTE_CREATURE] = handoff_on_creature,
    [NOTE_ASK_REGION] = regions_on_ask,      [NOTE_OFFER_REGION] = regions_on_offer,
    [NOTE_ASK_CHARACTER] = arrival_on_ask,   [NOTE_OFFER_CHARACTER] = arrival_on_offer,
    [NOTE_TRANSFER] = handoff_on_transfer,   [NOTE_TAKEN] = handoff_on_taken,
    [NOTE_PETITION] = offices_on_petition,   [NOTE_ANSWER] = offices_on_answer,
    [NOTE_GAZETTE] = editions_on_news,       [NOTE_ASK_GAZETTE] = editions_on_ask,
    [NOTE_ATTENDANCE] = attendance_on_roll,  [NOTE_DISPATCH] = relay_on_dispatch,
    [NOTE_DELIVERED] = relay_on_delivered,
};

// Sims tick out of step. Leaping to just behind the leader keeps that from driving time forward.
static void keep_up_with(Sim *sim, int64_t shard_time)
{
    if (shard_time - sim->now > 2 * SIM_TICK_MS)
        sim->now = shard_time - SIM_TICK_MS;
}

static void on_notes(void *context, Reader bundle)
{
    Sim *sim = context;
    LinkHeader header;
    if (link_read_header(&bundle, &header))
        keep_up_with(sim, header.shard_time_ms);
    for (Note note; courier_read(&bundle, header.from, &note);)
        if (note.kind == NOTE_GREETING || sim_is_serving(sim))
            note_handlers[note.kind](sim, &note);
    if (bundle.failed)
        log_warning("ignored a message from a sim that is damaged, or of another version");
}

static void handle_request(Sim *sim, Peer *peer, const LinkMessage *message)
{
    if (message->kind == LINK_WATCH)
        peer_set_watches(peer, message->regions.items, message->regions.count);
    else if (message->kind == LINK_RESYNC)
        peer_resync(peer);
    else if (message->kind == LINK_ATTACH && sim_is_serving(sim))
        seats_attach(sim, peer->node, message);
    else if (message->kind == LINK_COMMAND)
        seats_submit(sim, peer->node, message);
    else if (message->kind == LINK_DETACH)
        seats_detach(sim, peer->node, message);
}

static void on_requests(void *context, Reader bundle)
{
    Sim *sim = context;
    LinkHeader header;
    LinkMessage message = {0};
    if (link_read_header(&bundle, &header)) {
        Peer *peer = outbox_hear(&sim->outbox, header.from, sim->uptime);
        while (link_read(&bundle, &message))
            handle_request(sim, peer, &message);
    }
    if (bundle.failed)
        log_warning("ignored a message from a gateway that is damaged, or of another version");
    link_message_free(&message);
}

void inbox_open(Sim *sim)
{
    Bus *bus = sim->desc.bus;
    NodeId node = sim->desc.node;
    BusSubscription **next = sim->subscriptions;
    *next++ = bus_subscribe(bus, LINK_SUBJECT_SIMS, on_requests, sim);
    *next++ = bus_subscribe(bus, link_subject_of(node).text, on_requests, sim);
    *next++ = bus_subscribe(bus, COURIER_SUBJECT_ALL, on_notes, sim);
    *next = bus_subscribe(bus, courier_subject_of(node).text, on_notes, sim);
}

void inbox_close(Sim *sim)
{
    for (size_t i = 0; i < SIM_SUBJECTS; i++)
        bus_unsubscribe(sim->desc.bus, sim->subscriptions[i]);
}
