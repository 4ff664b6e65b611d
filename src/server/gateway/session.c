#include "server/gateway/session.h"

#include "base/log.h"
#include "base/memory.h"
#include "server/gateway/outbox.h"

static const Rate STORE_WARNING_RATE = {.interval_ms = 10 * 1000, .burst = 3};

Session *session_open(Gateway *gateway, Connection *connection)
{
    Session *session = MEMORY_NEW(Session);
    session->gateway = gateway;
    session->connection = connection;
    session->serial = ++gateway->last_serial;
    session->last_seq = -1;
    session->lobby_deadline_ms = gateway_now_ms(gateway) + GATEWAY_ANONYMOUS_TIMEOUT_MS;
    idmap_put(&gateway->sessions, session->serial, session);
    return session;
}

void session_free(Session *session)
{
    ARRAY_FREE(&session->backlog);
    ARRAY_FREE(&session->pending);
    ARRAY_FREE(&session->cases);
    free(session);
}

void session_close(Session *session, CloseCode code, const char *reason)
{
    if (session->phase == SESSION_CLOSED)
        return;
    session_detach(session, false);
    session_refuse_held(session, PROTO_ERROR_NO_ANSWER, NULL);
    ARRAY_FOR_EACH (const int64_t, seq, &session->cases)
        session_refuse(session, *seq, PROTO_ERROR_NO_ANSWER, NULL);
    ARRAY_FREE(&session->cases);
    ARRAY_FOR_EACH (const ProtoCommand, command, &session->backlog)
        session_refuse(session, command->seq, PROTO_ERROR_CANCELLED, NULL);
    ARRAY_FREE(&session->backlog);
    session_set_phase(session, SESSION_CLOSED);
    if (session->connection)
        connection_close(session->connection, code, reason);
}

void session_set_phase(Session *session, SessionPhase phase)
{
    session->phase = phase;
    session->errand++;
    if (session->claim)
        session->claim->abandoned = true;
    session->claim = NULL;
}

void session_return_to_lobby(Session *session)
{
    session_detach(session, false);
    session->player = (Player){0};
    session->lobby_deadline_ms =
        gateway_now_ms(session->gateway) +
        (session->account ? GATEWAY_LOBBY_TIMEOUT_MS : GATEWAY_ANONYMOUS_TIMEOUT_MS);
    session_set_phase(session, SESSION_LOBBY);
}

void session_attach(Session *session)
{
    Gateway *gateway = session->gateway;
    Player *player = &session->player;
    player->attachment = ++gateway->last_serial;
    idmap_put(&gateway->by_attachment, player->attachment, session);
    idmap_put(&gateway->by_character, player->character, session);
}

static void give_up_on(Session *session, const Pending *pending)
{
    session->gateway->counters.unanswered++;
    session_refuse(session, pending->command.seq, PROTO_ERROR_NO_ANSWER, NULL);
}

void session_detach(Session *session, bool logout)
{
    Gateway *gateway = session->gateway;
    Player *player = &session->player;
    if (!player->attachment)
        return;
    ARRAY_FOR_EACH (const Pending, pending, &session->pending)
        give_up_on(session, pending);
    session->pending.count = 0;
    outbox_detach(gateway, player->attachment, player->character, logout);
    idmap_remove(&gateway->by_attachment, player->attachment);
    idmap_remove(&gateway->by_character, player->character);
    player->attachment = 0;
    player->sim = player->generation = player->seating = player->last_command = 0;
    player->in_view = false;
}

void session_send_json(Session *session)
{
    Gateway *gateway = session->gateway;
    if (session->connection) {
        connection_send(session->connection, gateway->json.bytes, gateway->json.size);
        gateway->counters.bytes_sent += gateway->json.size;
    }
    buffer_clear(&gateway->json);
}

void session_reply(Session *session, const ProtoReply *reply)
{
    if (reply->seq < 0) // to a command that the gateway made
        return;
    proto_reply_encode(reply, &session->gateway->json);
    session_send_json(session);
}

void session_refuse(Session *session, int64_t seq, ProtoError error, const char *message)
{
    session_reply(session, &(ProtoReply){.seq = seq, .error = error, .message = message});
}

void session_hold(Session *session, int64_t seq, SessionPhase phase)
{
    ASSERT(!session->holding);
    session->holding = true;
    session->held_seq = seq;
    session_set_phase(session, phase);
}

void session_answer_held(Session *session, ProtoReply reply)
{
    if (!session->holding)
        return;
    session->holding = false;
    reply.seq = session->held_seq;
    session_reply(session, &reply);
}

void session_refuse_held(Session *session, ProtoError error, const char *message)
{
    session_answer_held(session, (ProtoReply){.error = error, .message = message});
}

void session_answer_pending(Session *session, const ProtoReply *reply)
{
    for (size_t i = 0; i < session->pending.count; i++) {
        if (session->pending.items[i].command.seq == reply->seq) {
            ARRAY_REMOVE(&session->pending, i);
            session_reply(session, reply);
            return;
        }
    }
}

void session_fail_overdue(Session *session, int64_t now_ms)
{
    while (session->pending.count > 0 && session->pending.items[0].deadline_ms <= now_ms) {
        give_up_on(session, &session->pending.items[0]);
        ARRAY_REMOVE(&session->pending, 0);
    }
}

void session_chase_pending(Session *session, int64_t now_ms)
{
    session_fail_overdue(session, now_ms);
    if (session->pending.count > 0 && session->pending.items[0].repeat_ms <= now_ms)
        outbox_repeat_commands(session, true);
}

Errand errand_for(const Session *session)
{
    return (Errand){session->gateway, session->serial, session->errand};
}

Session *errand_session(Errand errand)
{
    Session *session = idmap_get(&errand.gateway->sessions, errand.serial);
    return session && session->errand == errand.number ? session : NULL;
}

ProtoError errand_store_error(Errand errand, StoreResult result, const Error *err)
{
    Gateway *gateway = errand.gateway;
    if (allowance_take(&gateway->store_warnings, STORE_WARNING_RATE, gateway_now_ms(gateway)))
        log_warning("the store failed a gateway's request: %s", err->text);
    return result == STORE_UNKNOWN ? PROTO_ERROR_NO_ANSWER : PROTO_ERROR_UNAVAILABLE;
}
