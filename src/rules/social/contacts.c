#include "rules/social/contacts.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "proto/names.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/offices/addressee.h"
#include "rules/realms/envoy.h"
#include "rules/social/party.h"
#include "rules/social/records.h"

static Outcome list_contacts(Arena *arena, Body *player, int64_t seq, bool durable)
{
    const Circle *circle = &player->player->character.circle;
    ARRAY(ProtoContact) listed = {0};
    ARRAY_FOR_EACH (const ProtoContact, contact, &circle->contacts) {
        ARRAY_PUSH(&listed, *contact);
        ARRAY_LAST(&listed)->online = presence_has(arena->desc.gazette, contact->id);
    }
    ProtoReply reply = {seq, .has_contacts = true, .contacts = listed.items,
                        .contact_count = listed.count};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply, durable});
    return (Outcome){.taken_over = true};
}

static bool forget(Circle *circle, const char *name)
{
    for (size_t i = 0; i < circle->contacts.count; i++) {
        if (proto_names_match(circle->contacts.items[i].name, name)) {
            ARRAY_REMOVE(&circle->contacts, i);
            return true;
        }
    }
    return false;
}

static Outcome add(Arena *arena, Body *player, const char *name, bool ignored)
{
    Circle *circle = &player->player->character.circle;
    Addressee found = {0};
    Outcome outcome = addressee_find(arena, player, name, &found);
    if (outcome.error || outcome.stalled)
        return outcome;
    if (found.id == player->id)
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That is your own name."};
    if (!forget(circle, found.name) && circle->contacts.count >= PROTO_CONTACTS_MAX)
        return (Outcome){PROTO_ERROR_TOO_MANY, "Your lists are full. Forget someone first."};
    ProtoContact contact = {found.id, .ignored = ignored,
                            .online = presence_has(arena->desc.gazette, found.id)};
    TEXT_COPY(contact.name, found.name);
    ARRAY_PUSH(&circle->contacts, contact);
    return (Outcome){0};
}

Outcome command_contacts(Arena *arena, Body *player, const ProtoCommand *command)
{
    const char *deed = command->contacts.deed, *name = command->contacts.name;
    if (!deed[0])
        return list_contacts(arena, player, command->seq, false);
    if (arena->store_failing)
        return (Outcome){PROTO_ERROR_UNAVAILABLE};
    Outcome outcome = {0};
    if (text_equal(deed, "befriend") || text_equal(deed, "ignore"))
        outcome = add(arena, player, name, text_equal(deed, "ignore"));
    else if (!text_equal(deed, "forget"))
        outcome = (Outcome){PROTO_ERROR_BAD_FIELD, "The deed is befriend, ignore or forget."};
    else if (!forget(&player->player->character.circle, name))
        outcome = (Outcome){PROTO_ERROR_NOT_FOUND, "Nobody of that name is on your lists."};
    if (outcome.error || outcome.stalled)
        return outcome;
    player->player->unsaved = true;
    return list_contacts(arena, player, command->seq, true);
}

Outcome command_who(Arena *arena, Body *player, const ProtoCommand *command)
{
    ARRAY(ProtoCharacter) listed = {0};
    GAZETTE_FOR_EACH (Presence, each, arena->desc.gazette, GAZETTE_PRESENCE) {
        if (listed.count == PROTO_WHO_MAX)
            break;
        ARRAY_PUSH(&listed, (ProtoCharacter){each->id});
        TEXT_COPY(ARRAY_LAST(&listed)->name, each->name);
    }
    ProtoReply reply = {
        command->seq, .online = (int32_t)gazette_count(arena->desc.gazette, GAZETTE_PRESENCE),
        .has_characters = true, .characters = listed.items, .character_count = listed.count};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply});
    return (Outcome){.taken_over = true};
}

void contacts_tell_changed(Arena *arena, const Body *player, const char *command)
{
    ProtoEvent event = {PROTO_EVENT_CHANGED, player->id};
    TEXT_COPY(event.key, command);
    arena_emit(arena, event);
}

static void watch_friends(Arena *arena, Body *player)
{
    Circle *circle = &player->player->character.circle;
    ARRAY_FOR_EACH (ProtoContact, contact, &circle->contacts) {
        if (contact->ignored || contact->online == presence_has(arena->desc.gazette, contact->id))
            continue;
        contact->online = !contact->online;
        if (!circle->knows_who_is_online)
            continue;
        char text[2 * NAME_SIZE];
        TEXT_FORMAT(text, "%s has %s.", contact->name, contact->online ? "come online" : "left");
        arena_notify(arena, player, text);
        contacts_tell_changed(arena, player, "contacts");
    }
    circle->knows_who_is_online = true;
}

void contacts_step(Arena *arena)
{
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        if (!body->player)
            continue;
        watch_friends(arena, body);
        party_watch(arena, body);
        envoy_watch(arena, body);
    }
}

void contacts_carry(Carrier carrier, Circle *circle)
{
    ARRAY_FOR_EACH (ProtoContact, contact, &circle->contacts)
        CARRY(carrier, contact->online);
    CARRY(carrier, circle->knows_who_is_online);
    CARRY(carrier, circle->party_told);
    CARRY(carrier, circle->realm_told);
    CARRY(carrier, circle->vitals_told);
    CARRY(carrier, circle->vitals_told_at);
    CARRY(carrier, circle->tribute_due_at);
    CARRY(carrier, circle->may_cry_at);
    CARRY(carrier, circle->realm);
    carry_key(carrier, circle->peerage);
    for (size_t i = 0; i < PROTO_LINES_PER_SECOND; i++)
        CARRY(carrier, circle->may_speak_at[i]);
    carry_text(carrier, circle->away, sizeof circle->away);
}
