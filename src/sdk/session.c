#include "sdk/session.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "net/connection.h"
#include "sdk/link_gauge.h"

enum {
    LONGEST_UNREAD_MS = 250,
    PING_INTERVAL_MS = 2000,
    STALL_MS = 1200, // longer than a full queue of steps takes
    SILENCE_LIMIT_MS = 8000,
    JOIN_LIMIT_MS = 30000, // a busy shard queues its password hashing
    FIRST_PAUSE_MS = 250,
    LONGEST_PAUSE_MS = 5000,
    FIRST_JOIN_ATTEMPTS = 4, // it may have met a gateway that was stopping
    MAX_UNANSWERED = 256,
    // A full burst and a second at this pace stay under PROTO_COMMANDS_PER_SECOND.
    SEND_INTERVAL_MS = 40,
    SEND_BURST = 16,
    // The estimate of shard time is left alone within this, so that the sun does not jitter.
    TIME_TOLERANCE_MS = 1000,
};

typedef struct Request {
    ProtoCommand command;
    bool own; // the session's, not its user's
    bool sent;
    int64_t sent_at;
} Request;

typedef ARRAY(Request) Requests;

struct Session {
    SessionDesc desc;
    SessionState state;
    Error problem;
    Buffer incoming, outgoing;

    bool linked;
    int64_t reconnect_at;
    int32_t pause_ms, failures;
    Rng jitter;
    int64_t heard_at, read_at, next_ping_at;
    int64_t paced_until; // when all that was sent would have gone at the steady pace

    Requests requests; // in order of seq
    int64_t last_seq;

    Id character;
    char token[PROTO_TOKEN_MAX + 1];
    int wanted_view;
    LinkGauge gauge;
    int64_t time_offset; // shard time less our own
};

static int64_t now_ms(const Session *session)
{
    return clock_now_ms(session->desc.clock);
}

static void flush_requests(Session *session)
{
    const Transport *transport = &session->desc.transport;
    int64_t now = now_ms(session);
    ARRAY_FOR_EACH (Request, request, &session->requests) {
        if (request->sent)
            continue;
        if (session->paced_until - now >= SEND_BURST * SEND_INTERVAL_MS)
            return;
        session->paced_until = MAX(session->paced_until, now) + SEND_INTERVAL_MS;
        request->sent = true;
        request->sent_at = now;
        buffer_clear(&session->outgoing);
        proto_command_encode(&request->command, &session->outgoing);
        transport->methods->send(transport->context, session->outgoing.bytes,
                                 session->outgoing.size);
    }
}

static void add_request(Session *session, Request request)
{
    request.command.seq = ++session->last_seq;
    ARRAY_PUSH(&session->requests, request);
    flush_requests(session);
}

static void send_own(Session *session, ProtoCommand command)
{
    add_request(session, (Request){.command = command, .own = true});
}

static void send_login(Session *session)
{
    send_own(session, (ProtoCommand){.type = PROTO_COMMAND_LOGIN, .login = session->desc.login});
}

static void open_link(Session *session)
{
    session->desc.transport.methods->connect(session->desc.transport.context);
    session->linked = true;
    if (!session->token[0]) {
        send_login(session);
        return;
    }
    ProtoCommand resume = {.type = PROTO_COMMAND_RESUME, .resume.view = session->desc.enter.view};
    TEXT_COPY(resume.resume.token, session->token);
    send_own(session, resume);
}

static void close_link(Session *session, SessionState next, const char *why)
{
    error_write(&session->problem, "%s", why);
    session->state = next;
    session->linked = false;
    session->desc.transport.methods->disconnect(session->desc.transport.context);

    const SessionListener *listener = &session->desc.listener;
    ProtoReply cancelled = {.error = PROTO_ERROR_CANCELLED, .message = session->problem.text};
    ARRAY_FOR_EACH (Request, request, &session->requests)
        if (!request->own)
            listener->answered(listener->context, &request->command, &cancelled);
    session->requests.count = 0;
}

static void try_again_later(Session *session, const char *why)
{
    SessionState next = SESSION_RESUMING;
    if (session->state == SESSION_JOINING)
        next = ++session->failures < FIRST_JOIN_ATTEMPTS ? SESSION_JOINING : SESSION_FAILED;
    close_link(session, next, why);
    // All of a gateway's players lose it at once, and must not come back at once.
    session->reconnect_at =
        now_ms(session) + rng_range(&session->jitter, session->pause_ms / 4, session->pause_ms);
    session->pause_ms = MIN(session->pause_ms * 2, LONGEST_PAUSE_MS);
}

static void learn_time(Session *session, int64_t shard_time)
{
    int64_t offset = shard_time - now_ms(session);
    if (llabs(offset - session->time_offset) > TIME_TOLERANCE_MS)
        session->time_offset = offset;
}

static bool may_pass(ProtoError error)
{
    return error == PROTO_ERROR_RETRY || error == PROTO_ERROR_UNAVAILABLE ||
           error == PROTO_ERROR_TOO_FAST || error == PROTO_ERROR_TOO_MANY;
}

static void take_joining_reply(Session *session, ProtoCommandType type, const ProtoReply *reply)
{
    if (reply->error == PROTO_ERROR_BAD_TOKEN && type == PROTO_COMMAND_RESUME) {
        session->token[0] = '\0';
        send_login(session);
    } else if (may_pass(reply->error)) {
        try_again_later(session, reply->message);
    } else if (reply->error != PROTO_OK) {
        close_link(session, SESSION_FAILED, reply->message);
    } else if (type == PROTO_COMMAND_LOGIN) {
        send_own(session,
                 (ProtoCommand){.type = PROTO_COMMAND_ENTER, .enter = session->desc.enter});
    } else {
        session->character = reply->you;
        TEXT_COPY(session->token, reply->token);
        session->state = SESSION_PLAYING;
        session->pause_ms = FIRST_PAUSE_MS;
    }
}

static void take_reply(Session *session, const ProtoReply *reply)
{
    size_t index = 0;
    while (index < session->requests.count &&
           session->requests.items[index].command.seq != reply->seq)
        index++;
    if (index == session->requests.count)
        return;
    Request request = session->requests.items[index];
    ARRAY_REMOVE(&session->requests, index);

    if (!request.own) {
        session->desc.listener.answered(session->desc.listener.context, &request.command, reply);
    } else if (request.command.type == PROTO_COMMAND_PING) {
        // After a pause of our own, such as loading, the answer has lain unread for most of it.
        if (now_ms(session) - session->read_at <= LONGEST_UNREAD_MS)
            link_gauge_note_round_trip(&session->gauge, now_ms(session) - request.sent_at);
        if (reply->time)
            learn_time(session, reply->time);
    } else if (request.command.type != PROTO_COMMAND_VIEW) {
        take_joining_reply(session, request.command.type, reply);
    }
}

static void take_message(Session *session)
{
    ProtoMessage message;
    Error err;
    if (!proto_message_decode(buffer_text(&session->incoming), session->incoming.size, &message,
                              &err)) {
        error_write_prefix(&err, "The shard sent a message that makes no sense");
        close_link(session, SESSION_FAILED, err.text);
        return;
    }
    session->heard_at = now_ms(session);
    if (message.type == PROTO_MESSAGE_DELTA)
        link_gauge_note_update(&session->gauge, message.tick, session->heard_at);
    if (message.has_time)
        learn_time(session, message.time);
    if (message.type == PROTO_MESSAGE_REPLY)
        take_reply(session, &message.reply);
    else if (message.type != PROTO_MESSAGE_UNKNOWN)
        session->desc.listener.updated(session->desc.listener.context, &message);
    proto_message_free(&message);
}

static void read_link(Session *session)
{
    const Transport *transport = &session->desc.transport;
    LinkStatus status = transport->methods->poll(transport->context);
    Error why;
    error_write(&why, "%s", status.reason && *status.reason ? status.reason : "The link closed.");
    while (session->linked && transport->methods->receive(transport->context, &session->incoming))
        take_message(session);
    session->read_at = now_ms(session);
    if (!session->linked || !status.closed)
        return;
    if (status.close_code == CLOSE_REPLACED)
        close_link(session, SESSION_FAILED, "This character is now being played somewhere else.");
    else if (status.close_code == CLOSE_EXPELLED)
        close_link(session, SESSION_FAILED, why.text);
    else
        try_again_later(session, why.text);
}

// Silence counts only while an answer is owed, so a pause on our side is never blamed on the link.
static int64_t silence_ms(const Session *session)
{
    if (session->requests.count == 0 || !session->requests.items[0].sent)
        return 0;
    return now_ms(session) - MAX(session->heard_at, session->requests.items[0].sent_at);
}

static bool is_silent(const Session *session)
{
    bool logging_in = session->requests.count > 0 &&
                      session->requests.items[0].command.type == PROTO_COMMAND_LOGIN;
    return silence_ms(session) > (logging_in ? JOIN_LIMIT_MS : SILENCE_LIMIT_MS);
}

static void keep_playing(Session *session)
{
    if (session->wanted_view != session->desc.enter.view) {
        session->desc.enter.view = session->wanted_view;
        send_own(session,
                 (ProtoCommand){.type = PROTO_COMMAND_VIEW, .view.radius = session->wanted_view});
    }
    if (now_ms(session) >= session->next_ping_at && session->requests.count < MAX_UNANSWERED) {
        session->next_ping_at = now_ms(session) + PING_INTERVAL_MS;
        send_own(session, (ProtoCommand){.type = PROTO_COMMAND_PING});
    }
}

Session *session_create(const SessionDesc *desc)
{
    Session *session = MEMORY_NEW(Session);
    session->desc = *desc;
    session->wanted_view = desc->enter.view;
    session->pause_ms = FIRST_PAUSE_MS;
    session->jitter = rng_seeded(hash_text(desc->enter.name) + (uint64_t)now_ms(session));
    open_link(session);
    return session;
}

void session_destroy(Session *session)
{
    if (!session)
        return;
    session->desc.transport.methods->disconnect(session->desc.transport.context);
    ARRAY_FREE(&session->requests);
    buffer_free(&session->incoming);
    buffer_free(&session->outgoing);
    free(session);
}

void session_update(Session *session)
{
    if (session->state != SESSION_FAILED && !session->linked &&
        now_ms(session) >= session->reconnect_at)
        open_link(session);
    if (session->linked)
        read_link(session);
    if (is_silent(session))
        try_again_later(session, "The shard has stopped answering.");
    if (session->state == SESSION_PLAYING)
        keep_playing(session);
    flush_requests(session);
}

bool session_send(Session *session, const ProtoCommand *command)
{
    if (session->state != SESSION_PLAYING || session->requests.count >= MAX_UNANSWERED)
        return false;
    add_request(session, (Request){.command = *command});
    return true;
}

void session_set_view(Session *session, int radius)
{
    session->wanted_view = maths_clamp(radius, PROTO_VIEW_MIN, PROTO_VIEW_MAX);
}

bool session_is_waiting(const Session *session)
{
    ARRAY_FOR_EACH (const Request, request, &session->requests)
        if (!request->own)
            return true;
    return false;
}

SessionState session_state(const Session *session)
{
    return session->state;
}

const char *session_problem(const Session *session)
{
    return session->problem.text;
}

Id session_character(const Session *session)
{
    return session->character;
}

SessionLink session_link(const Session *session)
{
    return (SessionLink){
        .round_trip_ms = session_round_trip_ms(session),
        .jitter_ms = maths_round(session->gauge.jitter_ms),
        .stalled = session->state == SESSION_RESUMING || silence_ms(session) > STALL_MS,
    };
}

int session_round_trip_ms(const Session *session)
{
    return maths_round(session->gauge.round_trip_ms);
}

int64_t session_shard_time(const Session *session)
{
    return now_ms(session) + session->time_offset;
}
