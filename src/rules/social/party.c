#include "rules/social/party.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/offices/dispatch.h"
#include "rules/offices/petition.h"
#include "rules/social/chat.h"
#include "rules/social/contacts.h"
#include "rules/social/records.h"

enum {
    VITALS_AGAIN_MS = 2000 // for whoever has just come, or missed them
};

Id party_of(const Arena *arena, Id character)
{
    const PartyMember *member = gazette_find(arena->desc.gazette, GAZETTE_MEMBER, character);
    return member ? member->party : 0;
}

bool party_joins(const Arena *arena, Id a, Id b)
{
    return a == b || (party_of(arena, a) && party_of(arena, a) == party_of(arena, b));
}

size_t party_near(const Arena *arena, Id character, Place place, Id out[PROTO_PARTY_MAX])
{
    Fellowship party = fellowship_of(arena->desc.gazette, character);
    size_t count = 0;
    for (size_t i = 0; i < party.count; i++) {
        Sighting seen;
        if (sighting_find(arena, party.members[i].id, &seen) &&
            MIN(seen.place.level, 0) == MIN(place.level, 0) &&
            place_distance(seen.place, place) <= arena->ruleset->party_range)
            out[count++] = seen.id;
    }
    return count;
}

static int32_t ms_until(const Arena *arena, int64_t time)
{
    return (int32_t)MIN(MAX(time - arena->now, 0), INT32_MAX);
}

static const Invitation *invitation_for(const Arena *arena, const Body *player)
{
    const Invitation *found = gazette_find(arena->desc.gazette, GAZETTE_INVITATION, player->id);
    return found && !circle_ignores(&player->player->character.circle, found->from) ? found : NULL;
}

static void list_prizes(const Arena *arena, const Body *player, ProtoReply *reply)
{
    ARRAY(ProtoPrize) prizes = {0};
    GAZETTE_FOR_EACH (LootVote, vote, arena->desc.gazette, GAZETTE_VOTE) {
        const LootRoll *roll = gazette_find(arena->desc.gazette, GAZETTE_ROLL, vote->roll);
        if (vote->voter != player->id || !roll)
            continue;
        ProtoPrize prize = {roll->id, .amount = roll->amount, roll->make,
                            ms_until(arena, roll->until)};
        TEXT_COPY(prize.key, roll->key);
        TEXT_COPY(prize.choice, vote->choice);
        ARRAY_PUSH(&prizes, prize);
    }
    reply->prizes = prizes.items;
    reply->prize_count = prizes.count;
}

static Outcome list_party(Arena *arena, const Body *player, int64_t seq)
{
    Fellowship party = fellowship_of(arena->desc.gazette, player->id);
    ProtoPartyMember *members = MEMORY_NEW_ARRAY(ProtoPartyMember, PROTO_PARTY_MAX);
    for (size_t i = 0; i < party.count; i++) {
        const PartyMember *each = &party.members[i];
        members[i] = (ProtoPartyMember){each->id, .leader = each->leader, !each->absent_since};
        TEXT_COPY(members[i].name, each->name);
    }
    ProtoReply reply = {seq, .has_party = true, .members = members, .member_count = party.count};
    const Invitation *invitation = invitation_for(arena, player);
    if (invitation) {
        ProtoInvitation *listed = MEMORY_NEW(ProtoInvitation);
        *listed = (ProtoInvitation){invitation->from, .ms = ms_until(arena, invitation->until)};
        TEXT_COPY(listed->name, invitation->name);
        reply.invitations = listed;
        reply.invitation_count = 1;
    }
    list_prizes(arena, player, &reply);
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply});
    return (Outcome){.taken_over = true};
}

Outcome command_party(Arena *arena, Body *player, const ProtoCommand *command)
{
    if (!command->party.deed[0])
        return list_party(arena, player, command->seq);
    // An invitation is a line in another's chat, so it counts as one.
    if (text_equal(command->party.deed, "invite") && !petition_is_pending(player)) {
        Outcome outcome = chat_admit(arena, player);
        if (outcome.error)
            return outcome;
    }
    return petition_send(arena, player, office_id(OFFICE_PARTIES, 0));
}

Outcome command_roll(Arena *arena, Body *player, const ProtoCommand *command)
{
    (void)command;
    return petition_send(arena, player, office_id(OFFICE_PARTIES, 0));
}

static uint64_t digest_of(const Arena *arena, const Body *player, const Fellowship *party)
{
    const Invitation *invitation = invitation_for(arena, player);
    uint64_t digest = invitation ? (uint64_t)invitation->until : 0;
    for (size_t i = 0; i < party->count; i++)
        digest = hash_mix(digest) + party->members[i].id * 2 + !party->members[i].absent_since;
    GAZETTE_FOR_EACH (LootVote, vote, arena->desc.gazette, GAZETTE_VOTE)
        if (vote->voter == player->id)
            digest = hash_mix(digest) + vote->id * 2 + !vote->choice[0];
    return digest;
}

static void tell_vitals(Arena *arena, Body *player, const Fellowship *party)
{
    Character *character = &player->player->character;
    const int32_t vitals[] = {player->place.x, player->place.y,          player->place.level,
                              player->hits,    player->fighter.max_hits, character->level};
    uint64_t digest = hash_bytes(vitals, sizeof vitals, character->circle.party_told);
    if (digest == character->circle.vitals_told &&
        arena->now < character->circle.vitals_told_at + VITALS_AGAIN_MS)
        return;
    character->circle.vitals_told = digest;
    character->circle.vitals_told_at = arena->now;
    ProtoEvent event = {PROTO_EVENT_COMRADE,
                        .from = player->id,
                        .x = player->place.x,
                        .y = player->place.y,
                        .level = player->place.level,
                        .hits = player->hits,
                        .max_hits = player->fighter.max_hits,
                        .amount = character->level};
    for (size_t i = 0; i < party->count; i++)
        if (party->members[i].id != player->id && !party->members[i].absent_since)
            dispatch_event(&arena->out, party->members[i].id, &event);
}

void party_watch(Arena *arena, Body *player)
{
    Circle *circle = &player->player->character.circle;
    Fellowship party = fellowship_of(arena->desc.gazette, player->id);
    uint64_t digest = digest_of(arena, player, &party);
    if (digest != circle->party_told)
        contacts_tell_changed(arena, player, "party");
    circle->party_told = digest;
    if (party.count)
        tell_vitals(arena, player, &party);
}
