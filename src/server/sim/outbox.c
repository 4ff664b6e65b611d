#include "server/sim/outbox.h"

#include "base/memory.h"

static void destroy_peer(Peer *peer)
{
    idmap_free_with_values(&peer->watches);
    buffer_free(&peer->bundle);
    free(peer);
}

void outbox_free(Outbox *outbox)
{
    IDMAP_FOR_EACH (Peer, peer, &outbox->peers)
        destroy_peer(peer);
    idmap_free(&outbox->peers);
    ARRAY_FOR_EACH (HeldMessage, held, &outbox->held)
        buffer_free(&held->bytes);
    ARRAY_FREE(&outbox->held);
}

Peer *outbox_hear(Outbox *outbox, NodeId gateway, int64_t now)
{
    Peer *peer = idmap_get(&outbox->peers, gateway);
    if (!peer) {
        peer = MEMORY_NEW(Peer);
        peer->node = gateway;
        idmap_put(&outbox->peers, gateway, peer);
    }
    peer->heard_at = now;
    return peer;
}

static Peer *find_silent(const Outbox *outbox, int64_t now)
{
    IDMAP_FOR_EACH (Peer, peer, &outbox->peers)
        if (now - peer->heard_at >= LINK_WATCH_EXPIRY_MS)
            return peer;
    return NULL;
}

void outbox_expire(Outbox *outbox, int64_t now)
{
    for (Peer *silent; (silent = find_silent(outbox, now));)
        destroy_peer(idmap_remove(&outbox->peers, silent->node));
}

bool outbox_knows(const Outbox *outbox, NodeId gateway)
{
    return idmap_get(&outbox->peers, gateway) != NULL;
}

void peer_set_watches(Peer *peer, const RegionId *regions, size_t count)
{
    IdMap watches = {0};
    for (size_t i = 0; i < count; i++) {
        if (idmap_get(&watches, regions[i]))
            continue;
        Watch *watch = idmap_remove(&peer->watches, regions[i]);
        if (!watch) {
            watch = MEMORY_NEW(Watch);
            watch->region = regions[i];
        }
        idmap_put(&watches, regions[i], watch);
    }
    idmap_free_with_values(&peer->watches);
    peer->watches = watches;
}

void peer_resync(Peer *peer)
{
    IDMAP_FOR_EACH (Watch, watch, &peer->watches)
        watch->shown_epoch = 0;
}

void outbox_send(Outbox *outbox, NodeId gateway, const LinkMessage *message)
{
    Peer *peer = idmap_get(&outbox->peers, gateway);
    if (peer)
        link_write(message, &peer->bundle);
}

void outbox_send_written(Outbox *outbox, NodeId gateway, const Buffer *message)
{
    Peer *peer = idmap_get(&outbox->peers, gateway);
    if (peer)
        buffer_append(&peer->bundle, message->bytes, message->size);
}

void outbox_hold(Outbox *outbox, NodeId gateway, const LinkMessage *message, JournalMark mark)
{
    HeldMessage held = {.mark = mark,
                        .gateway = gateway,
                        .session = message->session,
                        .is_reply = message->kind == LINK_REPLY,
                        .seq = message->reply.seq};
    link_write(message, &held.bytes);
    ARRAY_PUSH(&outbox->held, held);
}

bool outbox_holds_for(const Outbox *outbox, NodeId gateway, uint64_t session)
{
    ARRAY_FOR_EACH (const HeldMessage, held, &outbox->held)
        if (held->gateway == gateway && held->session == session)
            return true;
    return false;
}

static void release(Outbox *outbox, HeldMessage *held)
{
    outbox_send_written(outbox, held->gateway, &held->bytes);
    buffer_free(&held->bytes);
}

void outbox_release_committed(Outbox *outbox, const Journal *journal)
{
    size_t kept = 0;
    ARRAY_FOR_EACH (HeldMessage, held, &outbox->held) {
        if (journal_has_committed(journal, held->mark))
            release(outbox, held);
        else
            outbox->held.items[kept++] = *held;
    }
    outbox->held.count = kept;
}

void outbox_fail_held(Outbox *outbox, ProtoError error)
{
    ARRAY_FOR_EACH (HeldMessage, held, &outbox->held) {
        if (held->is_reply) {
            LinkMessage failure = {.kind = LINK_REPLY,
                                   .session = held->session,
                                   .reply = {.seq = held->seq, .error = error}};
            buffer_clear(&held->bytes);
            link_write(&failure, &held->bytes);
        }
        release(outbox, held);
    }
    outbox->held.count = 0;
}

void outbox_publish(Outbox *outbox, Bus *bus, LinkHeader header, int64_t now)
{
    IDMAP_FOR_EACH (Peer, peer, &outbox->peers) {
        if (!peer->bundle.size && now - peer->sent_at < LINK_QUIET_MS)
            continue;
        header.number = ++peer->bundles_sent;
        link_publish(bus, link_subject_of(peer->node).text, &header, &peer->bundle);
        buffer_clear(&peer->bundle);
        peer->sent_at = now;
    }
}
