#include "base/maths.h"
#include "base/text.h"
#include "trials/swarm/state.h"

// How often a session's own timers are looked at when nothing else wakes it.
enum {
    PLAYING_POLL_MS = 250,
    JOINING_POLL_MS = 20,
};

static void wake(void *context)
{
    member_update(context);
}

static void link_disconnect(void *context)
{
    Member *member = context;
    websocket_destroy(member->socket);
    member->socket = NULL;
}

static void link_connect(void *context)
{
    Member *member = context;
    const Plan *plan = &member->swarm->plan;
    const Url *url = &plan->gateways.items[member->gateway++ % plan->gateways.count];
    link_disconnect(member);
    member->socket = websocket_open_on(member->swarm->loop, url, (Waker){wake, member});
    member->polled = url->secure;
}

static LinkStatus link_poll(void *context)
{
    WebSocket *socket = ((Member *)context)->socket;
    if (websocket_poll(socket) != WEBSOCKET_CLOSED)
        return (LinkStatus){0};
    return (LinkStatus){true, websocket_close_code(socket), websocket_close_reason(socket)};
}

static void link_send(void *context, const void *text, size_t size)
{
    websocket_send(((Member *)context)->socket, text, size);
}

static bool link_receive(void *context, Buffer *message)
{
    Member *member = context;
    if (!websocket_receive(member->socket, message))
        return false;
    member->swarm->counts.bytes_in += (int64_t)message->size;
    return true;
}

static void begin_pause(Member *member, int64_t now)
{
    if (!member->paused)
        member->paused_ms = now;
    member->paused = true;
}

static void end_pause(Member *member, int64_t now)
{
    if (member->paused)
        member->longest_pause_ms = MAX(member->longest_pause_ms, now - member->paused_ms);
    member->paused = member->unserved = false;
}

static bool shows_own_swing(const Member *member, const ProtoMessage *update)
{
    for (size_t i = 0; i < update->event_count; i++)
        if (update->events[i].type == PROTO_EVENT_SWING &&
            update->events[i].who == session_character(member->session))
            return true;
    return false;
}

static void on_updated(void *context, const ProtoMessage *update)
{
    Member *member = context;
    SwarmReport *counts = &member->swarm->counts;
    counts->entities += (int64_t)update->entity_count;
    counts->events += (int64_t)update->event_count;
    drone_see(member->drone, session_character(member->session), update);
    if (update->type == PROTO_MESSAGE_DELTA) {
        counts->deltas++;
        if (shows_own_swing(member, update)) // its step waits for the rules, not for the shard
            end_pause(member, clock_monotonic_ms());
        return;
    }
    counts->snapshots++;
    counts->resumes += member->has_played && !member->in_world;
    member->in_world = member->has_played = true;
    if (!member->unserved)
        end_pause(member, clock_monotonic_ms());
}

static void on_answered(void *context, const ProtoCommand *command, const ProtoReply *reply)
{
    Member *member = context;
    int64_t now = clock_monotonic_ms();
    ProtoError error = reply->error;
    member->swarm->counts.replies[error]++;
    tally_add(&member->swarm->latencies[command->type], now - member->asked_ms, 1);
    if (error != PROTO_ERROR_RETRY && error != PROTO_ERROR_UNAVAILABLE &&
        error != PROTO_ERROR_NO_ANSWER && error != PROTO_ERROR_CANCELLED)
        end_pause(member, now);
    drone_hear(member->drone, now, command, reply);
}

void member_init(Member *member, Swarm *swarm, int32_t index)
{
    DroneDesc desc = plan_next_drone(&swarm->plan, index);
    *member = (Member){
        .swarm = swarm, .kind = desc.kind, .drone = drone_create(&desc), .gateway = (size_t)index};
    drone_name(swarm->plan.prefix, desc.kind, index, member->name);
}

void member_free(Member *member)
{
    session_destroy(member->session);
    drone_destroy(member->drone);
}

void member_join(Member *member)
{
    static const TransportMethods methods = {
        .connect = link_connect,
        .disconnect = link_disconnect,
        .poll = link_poll,
        .send = link_send,
        .receive = link_receive,
    };
    SessionDesc desc = {
        .transport = {&methods, member},
        .clock = clock_system(),
        .listener = {member, on_updated, on_answered},
        .login.create = true,
        .enter.create = true,
    };
    TEXT_COPY(desc.login.account, member->name);
    TEXT_COPY(desc.login.password, member->swarm->plan.password);
    TEXT_COPY(desc.enter.name, member->name);
    member->session = session_create(&desc);
}

static void play(Member *member, int64_t now)
{
    ProtoCommand command;
    if (now < drone_due_ms(member->drone))
        return;
    if (drone_think(member->drone, now, &command)) {
        member->asked_ms = now;
        member->unserved = true;
        begin_pause(member, now);
        bool sent = session_send(member->session, &command);
        ASSERT(sent);
    } else {
        end_pause(member, now); // it is in the world and no longer wants anything
    }
}

void member_update(Member *member)
{
    session_update(member->session);
    int64_t now = clock_monotonic_ms();
    if (session_state(member->session) != SESSION_PLAYING) {
        member->in_world = false;
        if (member->has_played)
            begin_pause(member, now);
    }
    if (member->in_world)
        play(member, now);

    if (member->polled)
        member->due_ms = now;
    else if (member->in_world)
        member->due_ms = MIN(now + PLAYING_POLL_MS, drone_due_ms(member->drone));
    else
        member->due_ms = now + JOINING_POLL_MS;
}

bool member_has_failed(const Member *member)
{
    return member->session && session_state(member->session) == SESSION_FAILED;
}
