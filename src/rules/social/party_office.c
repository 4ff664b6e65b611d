// The one writer of parties and invitations. All of its state is in the gazette.
#include "base/memory.h"
#include "base/text.h"
#include "proto/names.h"
#include "rules/offices/dispatch.h"
#include "rules/offices/office_state.h"
#include "rules/social/records.h"
#include "rules/social/rolls.h"

enum {
    ROUND_MS = 500,
    LEADERLESS_MS = 30000, // for which an absent leader keeps the lead
};

typedef struct PartyOffice {
    Office office;
    int64_t round_at;
} PartyOffice;

typedef struct Asking {
    Office *office;
    Presence asker;
    Fellowship party;
    const char *name;
    ProtoReply *reply;
} Asking;

static void tell_all(Office *office, const Fellowship *party, const char *name, const char *news)
{
    for (size_t i = 0; i < party->count; i++)
        dispatch_notice(&office->out, party->members[i].id, "%s %s.", name, news);
}

// Its first member leads. Nobody is a party alone.
static void publish(Office *office, Fellowship *party)
{
    for (size_t i = 0; i < party->count; i++) {
        PartyMember *member = &party->members[i];
        member->leader = i == 0;
        member->next = party->members[(i + 1) % party->count].id;
        if (party->count > 1)
            office_publish(office, GAZETTE_MEMBER, member);
        else
            office_withdraw(office, GAZETTE_MEMBER, member->id);
    }
}

static void give_lead(Office *office, Fellowship *party, size_t index)
{
    PartyMember leader = party->members[index];
    for (; index > 0; index--)
        party->members[index] = party->members[index - 1];
    party->members[0] = leader;
    tell_all(office, party, leader.name, "now leads the party");
    publish(office, party);
}

static void take_out(Office *office, Fellowship *party, size_t index, const char *news)
{
    tell_all(office, party, party->members[index].name, news);
    office_withdraw(office, GAZETTE_MEMBER, party->members[index].id);
    array_remove(party->members, &party->count, index, sizeof *party->members);
    if (index == 0 && party->count > 1)
        give_lead(office, party, 0);
    else
        publish(office, party);
}

static size_t index_named(const Fellowship *party, const char *name)
{
    size_t index = 0;
    while (index < party->count && !proto_names_match(party->members[index].name, name))
        index++;
    return index;
}

static void invite(Asking *asking)
{
    Office *office = asking->office;
    const Presence *guest = presence_named(office->heard, asking->name);
    const Invitation *earlier =
        guest ? gazette_find(office->own, GAZETTE_INVITATION, guest->id) : NULL;
    if (!guest) {
        office_refuse(asking->reply, PROTO_ERROR_NOT_FOUND, "Nobody of that name is online.");
    } else if (guest->id == asking->asker.id) {
        office_refuse(asking->reply, PROTO_ERROR_FORBIDDEN, "You cannot invite yourself.");
    } else if (gazette_find(office->own, GAZETTE_MEMBER, guest->id)) {
        office_refuse(asking->reply, PROTO_ERROR_BAD_STATE, "%s is in a party already.",
                      guest->name);
    } else if (asking->party.count == PROTO_PARTY_MAX) {
        office_refuse(asking->reply, PROTO_ERROR_FULL, "Your party is full.");
    } else if (!earlier || earlier->from != asking->asker.id) {
        // It replaces another's, or whoever is ignored could keep all others away.
        Invitation invitation = {guest->id, asking->asker.id,
                                 .until = office->now +
                                          office->ruleset->invitation_seconds * INT64_C(1000)};
        TEXT_COPY(invitation.name, asking->asker.name);
        office_publish(office, GAZETTE_INVITATION, &invitation);
        dispatch_notice(&office->out, asking->asker.id, "You invite %s to your party.",
                        guest->name);
    }
}

static void add_member(Fellowship *party, Id party_id, Id id, const char *name)
{
    party->members[party->count] = (PartyMember){id, .party = party_id};
    TEXT_COPY(party->members[party->count].name, name);
    party->count++;
}

static bool take_invitation(Asking *asking, Invitation *taken)
{
    const Invitation *found =
        gazette_find(asking->office->own, GAZETTE_INVITATION, asking->asker.id);
    if (!found || (asking->name[0] && !proto_names_match(found->name, asking->name))) {
        office_refuse(asking->reply, PROTO_ERROR_NOT_FOUND, "You have no such invitation.");
        return false;
    }
    *taken = *found;
    office_withdraw(asking->office, GAZETTE_INVITATION, taken->id);
    return true;
}

static void join(Asking *asking)
{
    Office *office = asking->office;
    Invitation invitation;
    if (asking->party.count) {
        // With no invitation left, this is the same petition put again, and it has been granted.
        if (gazette_find(asking->office->own, GAZETTE_INVITATION, asking->asker.id))
            office_refuse(asking->reply, PROTO_ERROR_BAD_STATE, "You are in a party already.");
        return;
    }
    if (!take_invitation(asking, &invitation))
        return;
    Fellowship party = fellowship_of(office->own, invitation.from);
    if (party.count && party.members[0].id != invitation.from) {
        office_refuse(asking->reply, PROTO_ERROR_CHANGED, "%s no longer leads a party.",
                      invitation.name);
    } else if (party.count == PROTO_PARTY_MAX) {
        office_refuse(asking->reply, PROTO_ERROR_FULL, "That party is full by now.");
    } else {
        if (!party.count)
            add_member(&party, office_take_id(office), invitation.from, invitation.name);
        add_member(&party, party.members[0].party, asking->asker.id, asking->asker.name);
        publish(office, &party);
        tell_all(office, &party, asking->asker.name, "joins the party");
    }
}

static void decline(Asking *asking)
{
    Invitation invitation;
    if (take_invitation(asking, &invitation))
        dispatch_notice(&asking->office->out, invitation.from, "%s declines to join you.",
                        asking->asker.name);
}

static void leave(Asking *asking)
{
    take_out(asking->office, &asking->party, index_named(&asking->party, asking->asker.name),
             "leaves the party");
}

static bool find_follower(Asking *asking, size_t *index)
{
    *index = index_named(&asking->party, asking->name);
    if (*index == 0 || *index == asking->party.count)
        office_refuse(asking->reply, PROTO_ERROR_NOT_FOUND, "Name another member of your party.");
    return !asking->reply->error;
}

static void kick(Asking *asking)
{
    size_t index;
    if (find_follower(asking, &index))
        take_out(asking->office, &asking->party, index, "is put out of the party");
}

static void promote(Asking *asking)
{
    size_t index;
    if (find_follower(asking, &index))
        give_lead(asking->office, &asking->party, index);
}

static void disband(Asking *asking)
{
    tell_all(asking->office, &asking->party, asking->asker.name, "disbands the party");
    for (size_t i = 0; i < asking->party.count; i++)
        office_withdraw(asking->office, GAZETTE_MEMBER, asking->party.members[i].id);
}

static const struct {
    const char *name;
    void (*run)(Asking *asking);
    bool needs_party, needs_lead;
} DEEDS[] = {
    {"invite", invite, false, true},  {"accept", join},           {"decline", decline},
    {"leave", leave, true},           {"kick", kick, true, true}, {"lead", promote, true, true},
    {"disband", disband, true, true},
};

static bool answer(Office *office, Id character, const ProtoCommand *command, ProtoReply *reply)
{
    if (command->type == PROTO_COMMAND_ROLL) {
        rolls_vote(office, character, &command->roll, reply);
        return true;
    }
    const Presence *asker = gazette_find(office->heard, GAZETTE_PRESENCE, character);
    if (command->type != PROTO_COMMAND_PARTY || !asker || !office_ids_left(office))
        return false;
    Asking asking = {office, *asker, fellowship_of(office->own, character), command->party.name,
                     reply};
    size_t deed = 0;
    while (deed < COUNT_OF(DEEDS) && !text_equal(DEEDS[deed].name, command->party.deed))
        deed++;
    if (deed == COUNT_OF(DEEDS))
        office_refuse(reply, PROTO_ERROR_BAD_FIELD,
                      "The deed is invite, accept, decline, leave, kick, lead or disband.");
    else if (DEEDS[deed].needs_party && !asking.party.count)
        office_refuse(reply, PROTO_ERROR_BAD_STATE, "You are in no party.");
    else if (DEEDS[deed].needs_lead && asking.party.count &&
             asking.party.members[0].id != character)
        office_refuse(reply, PROTO_ERROR_FORBIDDEN, "Only %s, who leads the party, can do that.",
                      asking.party.members[0].name);
    else
        DEEDS[deed].run(&asking);
    return true;
}

static void mind_absence(Office *office, PartyMember member)
{
    if (presence_has(office->heard, member.id))
        member.absent_since = 0;
    else if (!member.absent_since)
        member.absent_since = office->now;
    office_publish(office, GAZETTE_MEMBER, &member);
    if (!member.absent_since)
        return;

    int64_t absent_ms = office->now - member.absent_since;
    Fellowship party = fellowship_of(office->own, member.id);
    size_t index = index_named(&party, member.name), heir = 1;
    while (heir < party.count && party.members[heir].absent_since)
        heir++;
    if (index < party.count && absent_ms >= office->ruleset->party_absence_seconds * INT64_C(1000))
        take_out(office, &party, index, "has been away too long, and leaves the party");
    else if (member.leader && heir < party.count && absent_ms >= LEADERLESS_MS)
        give_lead(office, &party, heir);
}

static void step(Office *office)
{
    PartyOffice *parties = (PartyOffice *)office;
    rolls_step(office);
    // A sim that has just started has yet to hear who is online.
    if (!parties->round_at)
        parties->round_at = office->now + 3 * ROUND_MS;
    if (office->now < parties->round_at)
        return;
    parties->round_at = office->now + ROUND_MS;
    Id last = 0;
    for (const Invitation *each; (each = gazette_after(office->own, GAZETTE_INVITATION, last));) {
        last = each->id;
        if (each->until <= office->now)
            office_withdraw(office, GAZETTE_INVITATION, last);
    }
    last = 0;
    for (const PartyMember *each; (each = gazette_after(office->own, GAZETTE_MEMBER, last));) {
        last = each->id;
        mind_absence(office, *each);
    }
}

const OfficeRules PARTY_OFFICE_RULES = {
    .size = sizeof(PartyOffice),
    .standing = true,
    .step = step,
    .answer = answer,
    .read_letter = rolls_open,
};
