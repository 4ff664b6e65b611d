#include "server/gateway/sims.h"

#include "base/log.h"
#include "server/gateway/entry.h"
#include "server/gateway/outbox.h"

static Peer *peer_of(Gateway *gateway, NodeId node)
{
    ARRAY_FOR_EACH (Peer, peer, &gateway->peers) {
        if (peer->node == node)
            return peer;
    }
    ARRAY_PUSH(&gateway->peers, (Peer){.node = node});
    return ARRAY_LAST(&gateway->peers);
}

static void note_lost_bundle(Gateway *gateway)
{
    gateway->counters.lost_bundles++;
    watch_distrust(&gateway->watch, gateway_now_ms(gateway));
}

static void note_header(Gateway *gateway, const LinkHeader *header)
{
    Peer *peer = peer_of(gateway, header->from);
    if (header->number != peer->number + 1)
        note_lost_bundle(gateway);
    peer->number = header->number;
    peer->heard_tick = gateway->tick;

    // Sims differ by a tick or two, and one that wakes from a pause by more.
    int64_t now_ms = gateway_now_ms(gateway);
    if (header->shard_time_ms >= gateway->shard_time_ms ||
        now_ms - gateway->shard_time_heard_ms > LINK_SILENCE_MS) {
        gateway->shard_time_ms = header->shard_time_ms;
        gateway->shard_time_heard_ms = now_ms;
    }
}

static void tell_session(Session *session, NodeId sim, const LinkMessage *message)
{
    switch (message->kind) {
    case LINK_PLACED:
        entry_note_placed(session, sim, message);
        break;
    case LINK_DETACHED:
        entry_note_detached(session, message);
        break;
    case LINK_REPLY:
        session_answer_pending(session, &message->reply);
        break;
    default:
        break;
    }
}

static void handle_message(Gateway *gateway, NodeId sim, const LinkMessage *message)
{
    if (message->kind == LINK_FRAME) {
        watch_apply_frame(&gateway->watch, &gateway->replica, &message->frame);
        return;
    }
    Session *session = idmap_get(&gateway->by_attachment, message->session);
    if (session)
        tell_session(session, sim, message);
    else if (message->kind == LINK_PLACED)
        outbox_detach(gateway, message->session, message->character, false);
}

void sims_receive(void *context, Reader bundle)
{
    Gateway *gateway = context;
    LinkHeader header;
    if (link_read_header(&bundle, &header)) {
        note_header(gateway, &header);
        while (link_read(&bundle, &gateway->incoming))
            handle_message(gateway, header.from, &gateway->incoming);
    }
    if (bundle.failed) {
        log_warning("a sim sent a bundle that is damaged, or of another version");
        note_lost_bundle(gateway);
    }
}

static bool is_kept_waiting(const Session *session, int64_t now_ms)
{
    if (session->phase != SESSION_PLAYING || session->pending.count == 0)
        return false;
    int64_t asked_ms = session->pending.items[0].deadline_ms - GATEWAY_COMMAND_TIMEOUT_MS;
    return now_ms - asked_ms > LINK_QUIET_MS;
}

// It may also have taken characters from other sims, and died before it could say so.
static void forget_sim(Gateway *gateway, NodeId sim)
{
    IDMAP_FOR_EACH (Session, session, &gateway->sessions) {
        if (session->player.sim == sim || is_kept_waiting(session, gateway_now_ms(gateway)))
            entry_search(session);
    }
}

// Counted in ticks, so that a gateway which was paused does not blame the sims.
void sims_forget_silent(Gateway *gateway)
{
    for (size_t i = gateway->peers.count; i-- > 0;) {
        const Peer *peer = &gateway->peers.items[i];
        if ((gateway->tick - peer->heard_tick) * LINK_TICK_MS > LINK_SILENCE_MS) {
            forget_sim(gateway, peer->node);
            ARRAY_SWAP_REMOVE(&gateway->peers, i);
        }
    }
}
