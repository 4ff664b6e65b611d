#include "server/gateway/updates.h"

#include "base/prefetch.h"
#include "server/gateway/entry.h"

enum {
    // A snapshot waits this long for the regions around it, and then goes without them.
    SURROUNDINGS_WAIT_MS = 1000,
    WANT_AGAIN_MS = GATEWAY_WATCH_LINGER_MS / 4,
    BATCH = 32, // clients whose memory is fetched together
};

static bool is_placed(const Session *session)
{
    return session->phase == SESSION_ARRIVING || session->phase == SESSION_PLAYING;
}

static void want_surroundings(Session *session, const ReplicaEntity *body, int64_t now_ms)
{
    Watch *watch = &session->gateway->watch;
    Player *player = &session->player;
    bool same = body && player->in_view && !body->touched && player->radius == player->told.radius;
    if (same && now_ms - player->wanted_ms < WANT_AGAIN_MS)
        return;
    Place centre = body ? body->place : player->anchor;
    watch_want(watch, watch_regions_around(watch, centre, player->radius), now_ms);
    player->wanted_ms = now_ms;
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

static void send_snapshot(Session *session, const ReplicaEntity *body, Sight sight,
                          int64_t shard_time_ms)
{
    Gateway *gateway = session->gateway;
    if (session->phase == SESSION_ARRIVING)
        entry_note_arrived(session);
    view_add_snapshot(&gateway->views, body, sight);
    proto_update_finish_snapshot(&gateway->views.update, gateway->tick, shard_time_ms,
                                 &session->player.time_told, &gateway->json);
    session_send_json(session);
    gateway->counters.snapshots++;
    view_add_events(&gateway->views);
}

static void update_player(Session *session, const ReplicaEntity *body, int64_t now_ms,
                          int64_t shard_time_ms)
{
    Views *views = &session->gateway->views;
    Player *player = &session->player;
    want_surroundings(session, body, now_ms);
    if (!body) {
        // It has leapt to a region whose frames have yet to come, or the sim has lost it.
        player->in_view = false;
        if (now_ms - player->seen_ms > GATEWAY_UNSEEN_TIMEOUT_MS)
            entry_search(session);
        return;
    }

    Sight sight = {body->place, player->radius};
    if (!player->in_view && now_ms - player->seen_ms < SURROUNDINGS_WAIT_MS &&
        !view_is_complete(views, sight))
        return;
    if (player->in_view && !view_needs_snapshot(views, sight))
        view_add_delta(views, body, player->told, sight);
    else
        send_snapshot(session, body, sight, shard_time_ms);
    send_delta(session, shard_time_ms);
    player->in_view = true;
    player->told = sight;
    player->seen_ms = now_ms;
}

// Takes the next sessions from the cursor. False if there were none.
static bool update_batch(Gateway *gateway, size_t *cursor, int64_t now_ms, int64_t shard_time_ms)
{
    Session *sessions[BATCH];
    const ReplicaEntity *bodies[BATCH];
    size_t count = 0;
    for (; count < BATCH && (sessions[count] = idmap_next(&gateway->sessions, cursor)); count++)
        prefetch(sessions[count], sizeof(Session));
    for (size_t i = 0; i < count; i++) {
        bodies[i] = idmap_get(&gateway->replica.entities, sessions[i]->player.character);
        prefetch(bodies[i], offsetof(ReplicaEntity, cell));
        connection_prefetch(sessions[i]->connection);
    }
    for (size_t i = 0; i < count; i++)
        if (is_placed(sessions[i]))
            update_player(sessions[i], bodies[i] && bodies[i]->present ? bodies[i] : NULL, now_ms,
                          shard_time_ms);
    return count > 0;
}

void updates_send(Gateway *gateway, int64_t now_ms)
{
    replica_seal(&gateway->replica);
    views_begin(&gateway->views);
    int64_t shard_time_ms = gateway_shard_time_ms(gateway);
    for (size_t cursor = 0; update_batch(gateway, &cursor, now_ms, shard_time_ms);)
        continue;
    replica_settle(&gateway->replica);
    watch_settle(&gateway->watch);
    watch_drop_unwanted(&gateway->watch, &gateway->replica, now_ms);
}
