#include "server/gateway/gateway.h"

#include <sodium.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "server/gateway/crier.h"
#include "server/gateway/entry.h"
#include "server/gateway/intake.h"
#include "server/gateway/outbox.h"
#include "server/gateway/sims.h"
#include "server/gateway/updates.h"

enum {
    ADDRESS_SWEEP_TICKS = 1200,
    // Were all its players to resume at once, each would wait for all the others.
    STOP_TICKS_MAX = 60,
    STOP_LEAVERS_MIN = 16, // in a tick
};

Gateway *gateway_create(const GatewayDesc *desc)
{
    // It fails only where the system has no source of randomness.
    ASSERT(sodium_init() >= 0);
    Gateway *gateway = MEMORY_NEW(Gateway);
    gateway->desc = *desc;
    gateway->desc.owner = desc->owner ? text_duplicate(desc->owner) : NULL;
    gateway->hasher = worker_create(desc->waker);
    gateway->shard_time_heard_ms = gateway_now_ms(gateway);
    gateway->watch = (Watch){.world_size = desc->world_size, .changed = true};
    gateway->views = (Views){.replica = &gateway->replica, .watch = &gateway->watch};
    gateway->subscription =
        bus_subscribe(desc->bus, link_subject_of(desc->node).text, sims_receive, gateway);
    gateway->desk.subscription = bus_subscribe(desc->bus, DESK_SUBJECT, desk_receive, gateway);
    return gateway;
}

void gateway_destroy(Gateway *gateway)
{
    if (!gateway)
        return;
    bus_unsubscribe(gateway->desc.bus, gateway->subscription);
    bus_unsubscribe(gateway->desc.bus, gateway->desk.subscription);
    desk_free(&gateway->desk);
    warden_free(&gateway->warden);
    worker_destroy(gateway->hasher);
    IDMAP_FOR_EACH (Session, session, &gateway->sessions)
        session_free(session);
    idmap_free(&gateway->sessions);
    idmap_free(&gateway->by_attachment);
    idmap_free(&gateway->by_character);
    ARRAY_FREE(&gateway->backlogged);
    ARRAY_FREE(&gateway->peers);
    ARRAY_FREE(&gateway->departures);
    addresses_free(&gateway->addresses);
    views_free(&gateway->views);
    watch_free(&gateway->watch);
    replica_free(&gateway->replica);
    link_message_free(&gateway->incoming);
    buffer_free(&gateway->bundle);
    buffer_free(&gateway->json);
    free((char *)gateway->desc.owner);
    free(gateway);
}

static void on_opened(void *context, Connection *connection)
{
    connection->user = session_open(context, connection);
}

static void on_message(void *context, Connection *connection, const char *text, size_t size)
{
    (void)context;
    intake_message(connection->user, text, size);
}

static void on_closed(void *context, Connection *connection)
{
    Gateway *gateway = context;
    Session *session = connection->user;
    session->connection = NULL;
    session_close(session, CLOSE_NORMAL, "");
    idmap_remove(&gateway->sessions, session->serial);
    session_free(session);
}

ConnectionHandler gateway_handler(Gateway *gateway)
{
    return (ConnectionHandler){gateway, on_opened, on_message, on_closed};
}

void gateway_poll(Gateway *gateway)
{
    while (worker_finish_one(gateway->hasher) || worker_work_one(gateway->hasher))
        continue;
    intake_run_backlogs(gateway);
}

static void enforce_time_limits(Session *session, int64_t now_ms)
{
    switch (session->phase) {
    case SESSION_LOBBY:
    case SESSION_LOGGING_IN:
    case SESSION_LOGGING_OUT:
        if (now_ms >= session->lobby_deadline_ms)
            session_close(session, CLOSE_POLICY,
                          session->account ? "No character was entered in time."
                                           : "No login came in time.");
        break;
    case SESSION_CLAIMING:
    case SESSION_ATTACHING:
    case SESSION_ARRIVING:
        session_fail_overdue(session, now_ms);
        entry_tick(session, now_ms);
        break;
    case SESSION_PLAYING:
        session_chase_pending(session, now_ms);
        if (session->player.ungreeted)
            crier_greet(session);
        session->player.ungreeted = false;
        if (session->player.misappointed && session->pending.count == 0)
            entry_rejoin(session);
        break;
    case SESSION_CLOSED:
        break;
    }
}

static void choose_leavers(Gateway *gateway)
{
    size_t left = gateway->leavers_per_tick;
    IDMAP_FOR_EACH (Session, session, &gateway->sessions) {
        if (left == 0)
            break;
        left -= !session->leaving;
        session->leaving = true;
    }
}

static bool may_close(const Session *session, int64_t now_ms)
{
    bool busy = session->holding || session->backlog.count > 0 || session->cases.count > 0;
    return session->pending.count == 0 &&
           (!busy || now_ms - session->gateway->stopping_since_ms >= GATEWAY_STOP_GRACE_MS);
}

void gateway_tick(Gateway *gateway)
{
    int64_t now_ms = gateway_now_ms(gateway);
    gateway->tick++;
    sims_forget_silent(gateway);
    updates_send(gateway, now_ms);
    IDMAP_FOR_EACH (Session, session, &gateway->sessions) {
        enforce_time_limits(session, now_ms);
        if (session->leaving && may_close(session, now_ms))
            session_close(session, CLOSE_GOING_AWAY, "The shard is stopping.");
    }
    choose_leavers(gateway);
    outbox_tick(gateway, now_ms);
    desk_tick(gateway);
    warden_tick(gateway);
    gateway_poll(gateway);
    if (gateway->tick % ADDRESS_SWEEP_TICKS == 0)
        addresses_forget_idle(&gateway->addresses, now_ms);
}

void gateway_begin_stop(Gateway *gateway)
{
    gateway->stopping_since_ms = gateway_now_ms(gateway);
    gateway->leavers_per_tick = MAX(gateway->sessions.count / STOP_TICKS_MAX + 1, STOP_LEAVERS_MIN);
    choose_leavers(gateway);
}

bool gateway_is_stopped(const Gateway *gateway)
{
    if (gateway->leavers_per_tick == 0)
        return false;
    IDMAP_FOR_EACH (const Session, session, &gateway->sessions) {
        if (session->phase != SESSION_CLOSED)
            return false;
    }
    bool logging = gateway->warden.writing || gateway->warden.unlogged.count > 0;
    return !logging || gateway_now_ms(gateway) - gateway->stopping_since_ms >= GATEWAY_REPEAT_MS;
}

const char *gateway_setting(const Gateway *gateway, const char *name)
{
    return decrees_text(&gateway->warden.decrees, name);
}

GatewayStatus gateway_status(const Gateway *gateway)
{
    return (GatewayStatus){
        .connections = gateway->sessions.count,
        .players = gateway->by_character.count,
        .watched_regions = gateway->watch.regions.count,
        .entities = gateway->replica.entities.count,
        .counters = gateway->counters,
    };
}
