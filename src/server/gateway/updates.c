#include "server/gateway/updates.h"

#include "server/gateway/entry.h"

// A snapshot waits this long for the regions around it, and then goes without them.
enum {
    SURROUNDINGS_WAIT_MS = 1000
};

static bool is_placed(const Session *session)
{
    return session->phase == SESSION_ARRIVING || session->phase == SESSION_PLAYING;
}

static void want_surroundings(Gateway *gateway, const Player *player, int64_t now_ms)
{
    const ReplicaEntity *body = replica_find(&gateway->replica, player->character);
    Place centre = body ? body->place : player->anchor;
    watch_want(&gateway->watch, watch_regions_around(&gateway->watch, centre, player->radius),
               now_ms);
}

static void send_delta(Session *session, int64_t shard_time_ms)
{
    Gateway *gateway = session->gateway;
    if (!proto_update_finish_delta(&gateway->views.update, gateway->tick, shard_time_ms,
                                   &session->player.time_told, &gateway->json))
        return;
    session_send_json(session);
    gateway->counters.deltas++;
}

static void send_snapshot(Session *session, Sight sight, int64_t shard_time_ms)
{
    Gateway *gateway = session->gateway;
    if (session->phase == SESSION_ARRIVING)
        entry_note_arrived(session);
    view_add_snapshot(&gateway->views, session->player.character, sight);
    proto_update_finish_snapshot(&gateway->views.update, gateway->tick, shard_time_ms,
                                 &session->player.time_told, &gateway->json);
    session_send_json(session);
    gateway->counters.snapshots++;
    view_add_events(&gateway->views);
}

static void update_player(Session *session, int64_t now_ms, int64_t shard_time_ms)
{
    Views *views = &session->gateway->views;
    Player *player = &session->player;
    const ReplicaEntity *body = replica_find(views->replica, player->character);
    if (!body) {
        // It has leapt to a region whose frames have yet to come, or the sim has lost it.
        player->in_view = false;
        if (now_ms - player->seen_ms > GATEWAY_UNSEEN_TIMEOUT_MS)
            entry_rejoin(session);
        return;
    }

    Sight sight = {body->place, player->radius};
    if (!player->in_view && now_ms - player->seen_ms < SURROUNDINGS_WAIT_MS &&
        !view_is_complete(views, sight))
        return;
    if (player->in_view && !view_needs_snapshot(views, sight))
        view_add_delta(views, player->character, player->told, sight);
    else
        send_snapshot(session, sight, shard_time_ms);
    send_delta(session, shard_time_ms);
    player->in_view = true;
    player->told = sight;
    player->seen_ms = now_ms;
}

void updates_send(Gateway *gateway, int64_t now_ms)
{
    IDMAP_FOR_EACH (const Session, session, &gateway->by_attachment) {
        if (is_placed(session))
            want_surroundings(gateway, &session->player, now_ms);
    }
    watch_drop_unwanted(&gateway->watch, &gateway->replica, now_ms);

    replica_seal(&gateway->replica);
    int64_t shard_time_ms = gateway_shard_time_ms(gateway);
    IDMAP_FOR_EACH (Session, session, &gateway->sessions) {
        if (is_placed(session))
            update_player(session, now_ms, shard_time_ms);
    }
    replica_settle(&gateway->replica);
    watch_settle(&gateway->watch);
}
