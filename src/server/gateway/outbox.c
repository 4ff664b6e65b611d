#include "server/gateway/outbox.h"

#include "base/text.h"

// Nothing answers a DETACH, and a lost one would leave a body standing in the world.
enum {
    DETACH_REPEATS = 4
};

static void publish(Gateway *gateway, const char *subject)
{
    if (gateway->bundle.size > 0)
        link_publish(gateway->desc.bus, subject, &(LinkHeader){.from = gateway->desc.node},
                     &gateway->bundle);
    buffer_clear(&gateway->bundle);
}

void outbox_attach(Gateway *gateway, const Player *player)
{
    LinkMessage message = {
        .kind = LINK_ATTACH,
        .session = player->attachment,
        .character = player->character,
        .rank = player->rank,
        .game_master = player->game_master,
        .look = player->look,
        .knows_place = player->was_placed,
        .place = player->anchor,
    };
    TEXT_COPY(message.people, player->people);
    TEXT_COPY(message.calling, player->calling);
    TEXT_COPY(message.points, player->points);
    link_write(&message, &gateway->bundle);
    publish(gateway, LINK_SUBJECT_SIMS);
}

static void write_command(Session *session, Pending *pending, bool searching)
{
    LinkMessage message = {
        .kind = LINK_COMMAND,
        .session = session->player.attachment,
        .character = session->player.character,
        .rank = session->player.rank,
        .seating = session->player.seating,
        .number = pending->number,
        .oldest = session->pending.items[0].number,
        .searching = searching,
        .command = pending->command,
    };
    link_write(&message, &session->gateway->bundle);
    pending->repeat_ms = gateway_now_ms(session->gateway) + GATEWAY_COMMAND_REPEAT_MS;
}

void outbox_command(Session *session, const ProtoCommand *command)
{
    Gateway *gateway = session->gateway;
    Pending pending = {.number = ++session->player.last_command,
                       .deadline_ms = gateway_now_ms(gateway) + GATEWAY_COMMAND_TIMEOUT_MS,
                       .command = *command};
    ARRAY_PUSH(&session->pending, pending);
    write_command(session, ARRAY_LAST(&session->pending), false);
    publish(gateway, link_subject_of(session->player.sim).text);
}

void outbox_repeat_commands(Session *session, bool searching)
{
    ARRAY_FOR_EACH (Pending, pending, &session->pending)
        write_command(session, pending, searching && pending == session->pending.items);
    LinkSubject own = link_subject_of(session->player.sim);
    publish(session->gateway, searching ? LINK_SUBJECT_SIMS : own.text);
}

static void write_departure(Gateway *gateway, const Departure *departure)
{
    LinkMessage message = {
        .kind = LINK_DETACH,
        .session = departure->attachment,
        .character = departure->character,
        .logout = departure->logout,
    };
    link_write(&message, &gateway->bundle);
}

// It goes to every sim, since the one that has the character may not have said so yet.
void outbox_detach(Gateway *gateway, uint64_t attachment, Id character, bool logout)
{
    Departure departure = {
        .attachment = attachment,
        .character = character,
        .logout = logout,
        .repeats_left = DETACH_REPEATS,
        .repeat_ms = gateway_now_ms(gateway) + GATEWAY_REPEAT_MS,
    };
    // A character that was between two sims has missed it, logout and all.
    ARRAY_FOR_EACH (const Departure, earlier, &gateway->departures)
        departure.logout |= earlier->attachment == attachment && earlier->logout;
    write_departure(gateway, &departure);
    publish(gateway, LINK_SUBJECT_SIMS);
    ARRAY_PUSH(&gateway->departures, departure);
}

static void repeat_departures(Gateway *gateway, int64_t now_ms)
{
    size_t kept = 0;
    ARRAY_FOR_EACH (Departure, departure, &gateway->departures) {
        if (departure->repeat_ms <= now_ms) {
            write_departure(gateway, departure);
            departure->repeat_ms = now_ms + GATEWAY_REPEAT_MS;
            departure->repeats_left--;
        }
        if (departure->repeats_left > 0)
            gateway->departures.items[kept++] = *departure;
    }
    gateway->departures.count = kept;
}

void outbox_tick(Gateway *gateway, int64_t now_ms)
{
    watch_write_requests(&gateway->watch, now_ms, &gateway->bundle);
    repeat_departures(gateway, now_ms);
    publish(gateway, LINK_SUBJECT_SIMS);
}
