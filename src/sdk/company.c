#include "sdk/company.h"

#include "base/maths.h"
#include "base/text.h"
#include "proto/names.h"

#define REPLACE(array, list, length, most)             \
    do {                                               \
        (array)->count = 0;                            \
        for (size_t i = 0; i < MIN(length, most); i++) \
            ARRAY_PUSH(array, (list)[i]);              \
    } while (0)

enum {
    PRIZES_MAX = 256
};

void company_free(Company *company)
{
    ARRAY_FREE(&company->party);
    ARRAY_FREE(&company->invitations);
    ARRAY_FREE(&company->prizes);
    ARRAY_FREE(&company->contacts);
    ARRAY_FREE(&company->online);
}

const Comrade *company_comrade(const Company *company, Id id)
{
    ARRAY_FOR_EACH (const Comrade, comrade, &company->party)
        if (comrade->member.id == id)
            return comrade;
    return NULL;
}

const ProtoContact *company_contact(const Company *company, const char *name)
{
    ARRAY_FOR_EACH (const ProtoContact, contact, &company->contacts)
        if (proto_names_match(contact->name, name))
            return contact;
    return NULL;
}

static bool is_unwelcome(const Company *company, const ProtoEvent *event)
{
    if (event->type != PROTO_EVENT_SAID && event->type != PROTO_EVENT_EMOTED)
        return false;
    ARRAY_FOR_EACH (const ProtoContact, contact, &company->contacts)
        if (contact->id == event->who)
            return contact->ignored;
    return false;
}

static void take_event(Company *company, const ProtoEvent *event)
{
    if (event->type == PROTO_EVENT_CHANGED) {
        company->party_stale |= text_equal(event->key, "party");
        company->contacts_stale |= text_equal(event->key, "contacts");
    }
    if (event->type != PROTO_EVENT_COMRADE)
        return;
    ARRAY_FOR_EACH (Comrade, comrade, &company->party)
        if (comrade->member.id == event->from)
            *comrade = (Comrade){
                comrade->member, true,         {event->x, event->y, event->level}, event->hits,
                event->max_hits, event->amount};
}

void company_take_update(Company *company, const ProtoMessage *update, LiveView *view)
{
    if (update->type == PROTO_MESSAGE_SNAPSHOT)
        company->party_stale = company->contacts_stale = true;
    for (size_t i = 0; i < update->event_count; i++)
        take_event(company, &update->events[i]);
    for (size_t i = view->events.count; company->contacts.count && i-- > 0;)
        if (is_unwelcome(company, &view->events.items[i]))
            ARRAY_REMOVE(&view->events, i);
}

static void take_party(Company *company, const ProtoReply *reply)
{
    Comrade party[PROTO_PARTY_MAX];
    size_t count = MIN(reply->member_count, (size_t)PROTO_PARTY_MAX);
    for (size_t i = 0; i < count; i++) {
        const Comrade *known = company_comrade(company, reply->members[i].id);
        party[i] = known ? *known : (Comrade){0};
        party[i].member = reply->members[i];
    }
    REPLACE(&company->party, party, count, (size_t)PROTO_PARTY_MAX);
    REPLACE(&company->invitations, reply->invitations, reply->invitation_count, (size_t)1);
    REPLACE(&company->prizes, reply->prizes, reply->prize_count, (size_t)PRIZES_MAX);
}

bool company_take_reply(Company *company, const ProtoCommand *command, const ProtoReply *reply,
                        int64_t now)
{
    if (reply->has_party) {
        take_party(company, reply);
        company->told_at = now;
    }
    if (reply->has_contacts)
        REPLACE(&company->contacts, reply->contacts, reply->contact_count,
                (size_t)PROTO_CONTACTS_MAX);
    if (command->type == PROTO_COMMAND_WHO && !reply->error) {
        REPLACE(&company->online, reply->characters, reply->character_count, (size_t)PROTO_WHO_MAX);
        company->online_count = reply->online;
    }
    bool asked_party = command->type == PROTO_COMMAND_PARTY && !command->party.deed[0];
    bool asked_contacts = command->type == PROTO_COMMAND_CONTACTS && !command->contacts.deed[0];
    if (command->type == PROTO_COMMAND_ROLL ||
        (command->type == PROTO_COMMAND_PARTY && !asked_party))
        company->party_stale = true;
    return asked_party || asked_contacts || command->type == PROTO_COMMAND_WHO;
}

void company_ask(Company *company, Session *session)
{
    if (company->party_stale)
        company->party_stale = !session_send(session, &(ProtoCommand){PROTO_COMMAND_PARTY});
    if (company->contacts_stale)
        company->contacts_stale = !session_send(session, &(ProtoCommand){PROTO_COMMAND_CONTACTS});
}
