#include "server/gateway/outbox.h"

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
        .game_master = player->game_master,
    };
    link_write(&message, &gateway->bundle);
    publish(gateway, LINK_SUBJECT_SIMS);
}

void outbox_command(Gateway *gateway, const Player *player, const ProtoCommand *command)
{
    LinkMessage message = {
        .kind = LINK_COMMAND,
        .session = player->attachment,
        .character = player->character,
        .command = *command,
    };
    link_write(&message, &gateway->bundle);
    publish(gateway, link_subject_of(player->sim).text);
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
