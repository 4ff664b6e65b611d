#include "server/gateway/intake.h"

#include "base/maths.h"
#include "server/gateway/entry.h"
#include "server/gateway/login.h"
#include "server/gateway/outbox.h"

static const Rate COMMAND_RATE = {GATEWAY_COMMAND_INTERVAL_MS, GATEWAY_COMMAND_BURST};
static const Rate WARNING_RATE = {GATEWAY_WARNING_INTERVAL_MS, GATEWAY_WARNING_BURST};

static void run_in_lobby(Session *session, const ProtoCommand *command)
{
    switch (command->type) {
    case PROTO_COMMAND_LOGIN:
    case PROTO_COMMAND_PASSWORD:
    case PROTO_COMMAND_DELETE_ACCOUNT:
        login_begin(session, command);
        break;
    case PROTO_COMMAND_ENTER:
        entry_enter(session, command);
        break;
    case PROTO_COMMAND_RESUME:
        entry_resume(session, command);
        break;
    default:
        session_refuse(session, command->seq,
                       session->account ? PROTO_ERROR_NOT_IN_WORLD : PROTO_ERROR_NOT_LOGGED_IN,
                       NULL);
    }
}

static void run_in_world(Session *session, const ProtoCommand *command)
{
    switch (command->type) {
    case PROTO_COMMAND_LOGIN:
    case PROTO_COMMAND_PASSWORD:
    case PROTO_COMMAND_DELETE_ACCOUNT:
    case PROTO_COMMAND_ENTER:
    case PROTO_COMMAND_RESUME:
        session_refuse(session, command->seq, PROTO_ERROR_BAD_STATE,
                       "You are in the world already.");
        break;
    case PROTO_COMMAND_LOGOUT:
        entry_logout(session, command);
        break;
    case PROTO_COMMAND_VIEW:
        session->player.radius = command->view.radius;
        session_reply(session, &(ProtoReply){.seq = command->seq});
        break;
    case PROTO_COMMAND_GM:
        desk_order(session, command);
        break;
    case PROTO_COMMAND_REPORT:
        desk_report(session, command);
        break;
    default:
        if (!warden_silences(session, command))
            outbox_command(session, command);
    }
}

// A logout waits for the replies to earlier commands, which would otherwise never come.
static bool can_run(const Session *session, const ProtoCommand *command)
{
    if (session->phase == SESSION_PLAYING)
        return command->type != PROTO_COMMAND_LOGOUT || session->pending.count == 0;
    return session->phase == SESSION_LOBBY;
}

static void run(Session *session, const ProtoCommand *command)
{
    if (session->phase == SESSION_PLAYING)
        run_in_world(session, command);
    else
        run_in_lobby(session, command);
}

static void run_or_keep(Session *session, const ProtoCommand *command)
{
    Gateway *gateway = session->gateway;
    if (command->type == PROTO_COMMAND_PING) {
        session_reply(session,
                      &(ProtoReply){.seq = command->seq, .time = gateway_shard_time_ms(gateway)});
    } else if (session->backlog.count == 0 && can_run(session, command)) {
        run(session, command);
    } else if (session->backlog.count >= GATEWAY_BACKLOG_MAX) {
        session_refuse(session, command->seq, PROTO_ERROR_TOO_MANY,
                       "Too many of your commands are waiting.");
    } else {
        if (session->backlog.count == 0)
            ARRAY_PUSH(&gateway->backlogged, session->serial);
        ARRAY_PUSH(&session->backlog, *command);
    }
}

static void refuse_as_too_fast(Session *session, int64_t seq, int64_t now_ms)
{
    session->gateway->counters.too_fast++;
    session_refuse(session, seq, PROTO_ERROR_TOO_FAST, NULL);
    if (!allowance_take(&session->warnings, WARNING_RATE, now_ms))
        session_close(session, CLOSE_POLICY, "Too many commands a second.");
}

void intake_message(Session *session, const char *text, size_t size)
{
    Gateway *gateway = session->gateway;
    int64_t now_ms = gateway_now_ms(gateway);
    gateway->counters.commands++;

    ProtoCommand command;
    Error err;
    ProtoError error = proto_command_decode(text, size, &command, &err);
    bool in_order = command.seq > session->last_seq;
    // A refused command uses up its seq too, but 0 may only mean that it had none.
    if (error == PROTO_OK || command.seq > 0)
        session->last_seq = MAX(session->last_seq, command.seq);

    if (!allowance_take(&session->commands, COMMAND_RATE, now_ms))
        refuse_as_too_fast(session, command.seq, now_ms);
    else if (error != PROTO_OK)
        session_refuse(session, command.seq, error, err.text);
    else if (!in_order)
        session_refuse(session, command.seq, PROTO_ERROR_BAD_SEQ, NULL);
    else if (session->leaving)
        session_refuse(session, command.seq, PROTO_ERROR_UNAVAILABLE, "The shard is stopping.");
    else
        run_or_keep(session, &command);
}

// True if nothing is left waiting.
static bool run_backlog(Session *session)
{
    while (session->backlog.count > 0) {
        ProtoCommand command = session->backlog.items[0];
        if (!can_run(session, &command))
            return false;
        ARRAY_REMOVE(&session->backlog, 0);
        run(session, &command);
    }
    ARRAY_FREE(&session->backlog);
    return true;
}

void intake_run_backlogs(Gateway *gateway)
{
    size_t kept = 0;
    ARRAY_FOR_EACH (const uint64_t, serial, &gateway->backlogged) {
        Session *session = idmap_get(&gateway->sessions, *serial);
        if (session && !run_backlog(session))
            gateway->backlogged.items[kept++] = *serial;
    }
    gateway->backlogged.count = kept;
}
