// A DISPATCH_CHAT is the province or realm that it is for, or 0, and then the event.
#include "rules/social/chat.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/offices/dispatch.h"
#include "rules/pets/bidding.h"
#include "rules/realms/realm.h"
#include "rules/social/records.h"

#define NOTHING_TO_SAY ((Outcome){PROTO_ERROR_BAD_FIELD, "There is nothing to say in that."})

Outcome chat_admit(const Arena *arena, Body *player)
{
    int64_t *times = player->player->character.circle.may_speak_at;
    for (size_t i = 0; i < PROTO_LINES_PER_SECOND; i++) {
        if (times[i] <= arena->now) {
            times[i] = arena->now + 1000;
            return (Outcome){0};
        }
    }
    return (Outcome){PROTO_ERROR_TOO_FAST, "You are speaking too fast."};
}

Outcome command_say(Arena *arena, Body *player, const ProtoCommand *command)
{
    ProtoEvent event = {.type = PROTO_EVENT_SAID, .who = player->id};
    if (!proto_clean_speech(event.text, sizeof event.text, command->say.text))
        return NOTHING_TO_SAY;
    Outcome outcome = chat_admit(arena, player);
    if (outcome.error)
        return outcome;
    arena_emit(arena, event);
    guards_overhear(arena, player, event.text);
    if (player->player->pets.count)
        bidding_overhear(arena, player, event.text);
    return (Outcome){0};
}

// With no character, to every arena.
static void send_line(ArenaOutput *out, Id character, Id group, const ProtoEvent *line)
{
    Buffer body = {0};
    buffer_put_varuint(&body, group);
    proto_event_pack(line, &body);
    dispatch_send(out,
                  (Dispatch){DISPATCH_CHAT, character, .body = reader_over(body.bytes, body.size)});
    buffer_free(&body);
}

void chat_announce(ArenaOutput *out, const char *text)
{
    ProtoEvent line = {PROTO_EVENT_CHAT, .channel = "system"};
    TEXT_COPY(line.text, text);
    send_line(out, 0, 0, &line);
}

void chat_tell_realm(ArenaOutput *out, Id realm, const char *text)
{
    ProtoEvent line = {PROTO_EVENT_CHAT, .channel = "realm"};
    TEXT_COPY(line.text, text);
    send_line(out, 0, realm, &line);
}

static Id group_of(const Arena *arena, const Body *player, const char *channel)
{
    if (text_equal(channel, "realm"))
        return realm_of(arena, player->id);
    return text_equal(channel, "province") ? (Id)province_at(arena->desc.provinces, player->place)
                                           : 0;
}

static Outcome whisper(Arena *arena, Body *player, const char *name, ProtoEvent *line)
{
    const Presence *other = presence_named(arena->desc.gazette, name);
    if (!other)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "Nobody of that name is online."};
    if (other->id == player->id)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "You mutter to yourself."};
    if (circle_ignores(&player->player->character.circle, other->id))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "You are ignoring them."};
    send_line(&arena->out, other->id, 0, line);
    line->who = player->id;
    TEXT_COPY(line->name, other->name);
    TEXT_COPY(line->how, "sent");
    arena_emit(arena, *line);
    return (Outcome){0};
}

static Outcome tell_party(Arena *arena, const Body *player, const ProtoEvent *line)
{
    Fellowship party = fellowship_of(arena->desc.gazette, player->id);
    for (size_t i = 0; i < party.count; i++)
        if (!party.members[i].absent_since)
            send_line(&arena->out, party.members[i].id, 0, line);
    return party.count ? (Outcome){0} : (Outcome){PROTO_ERROR_BAD_STATE, "You are in no party."};
}

Outcome command_chat(Arena *arena, Body *player, const ProtoCommand *command)
{
    const char *channel = command->chat.channel;
    ProtoEvent line = {PROTO_EVENT_CHAT, .from = player->id};
    TEXT_COPY(line.channel, channel);
    TEXT_COPY(line.name, player->player->character.name);
    if (!proto_clean_speech(line.text, sizeof line.text, command->chat.text))
        return NOTHING_TO_SAY;
    Outcome outcome = chat_admit(arena, player);
    if (outcome.error)
        return outcome;
    if (text_equal(channel, "whisper"))
        return whisper(arena, player, command->chat.to, &line);
    if (text_equal(channel, "party"))
        return tell_party(arena, player, &line);
    if (!text_equal(channel, "province") && !text_equal(channel, "realm"))
        return (Outcome){PROTO_ERROR_BAD_FIELD,
                         "The channel is province, party, realm or whisper."};
    Id group = group_of(arena, player, channel);
    if (!group && text_equal(channel, "realm"))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You are in no realm."};
    send_line(&arena->out, 0, group, &line);
    return (Outcome){0};
}

Outcome command_away(Arena *arena, Body *player, const ProtoCommand *command)
{
    Circle *circle = &player->player->character.circle;
    bool away = proto_clean_speech(circle->away, sizeof circle->away, command->away.text);
    arena_notify(arena, player,
                 away ? "You are away. Whoever whispers to you is told so." : "You are back.");
    return (Outcome){0};
}

static void answer_while_away(Arena *arena, const Body *player, Id whisperer)
{
    const Character *character = &player->player->character;
    ProtoEvent answer = {PROTO_EVENT_CHAT, .from = player->id, .channel = "whisper", .how = "away"};
    TEXT_COPY(answer.name, character->name);
    TEXT_COPY(answer.text, character->circle.away);
    send_line(&arena->out, whisperer, 0, &answer);
}

static void show(Arena *arena, const Body *player, ProtoEvent *line)
{
    const Circle *circle = &player->player->character.circle;
    if (circle_ignores(circle, line->from))
        return;
    line->who = player->id;
    arena_emit(arena, *line);
    if (circle->away[0] && text_equal(line->channel, "whisper") && !line->how[0])
        answer_while_away(arena, player, line->from);
}

void chat_hear(Arena *arena, Body *player, Reader body)
{
    Id group = reader_varuint(&body);
    ProtoEvent line;
    if (!proto_event_unpack(&body, &line))
        return;
    if (player) {
        show(arena, player, &line);
        return;
    }
    for (size_t i = 0; i < arena->bodies.count; i++) {
        const Body *each = arena->bodies.items[i];
        if (each->player && group_of(arena, each, line.channel) == group)
            show(arena, each, &line);
    }
}
