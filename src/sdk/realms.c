#include "sdk/realms.h"

#include "base/text.h"

enum {
    SOONEST_MS = 300,
    FOLLOW_MS = 1500,
};

#define REPLACE(list, length)                        \
    do {                                             \
        view->list.count = 0;                        \
        for (size_t i = 0; i < reply->length; i++)   \
            ARRAY_PUSH(&view->list, reply->list[i]); \
    } while (0)

void realm_view_free(RealmView *view)
{
    ARRAY_FREE(&view->realms);
    ARRAY_FREE(&view->oaths);
    ARRAY_FREE(&view->pacts);
    ARRAY_FREE(&view->overtures);
    ARRAY_FREE(&view->ledger);
    ARRAY_FREE(&view->fiefs);
    ARRAY_FREE(&view->seats);
}

const ProtoRealm *realm_view_realm(const RealmView *view, Id realm)
{
    ARRAY_FOR_EACH (const ProtoRealm, each, &view->realms)
        if (each->id == realm)
            return each;
    return NULL;
}

const ProtoOath *realm_view_oath(const RealmView *view, Id character)
{
    ARRAY_FOR_EACH (const ProtoOath, each, &view->oaths)
        if (each->id == character)
            return each;
    return NULL;
}

const ProtoFief *realm_view_fief(const RealmView *view, int32_t province)
{
    ARRAY_FOR_EACH (const ProtoFief, each, &view->fiefs)
        if (each->id == (Id)province)
            return each;
    return NULL;
}

const ProtoPact *realm_view_pact(const RealmView *view, const char *kind, Id a, Id b)
{
    ARRAY_FOR_EACH (const ProtoPact, each, &view->pacts)
        if (proto_pact_binds(each, kind, a, b))
            return each;
    return NULL;
}

void realm_view_follow(RealmView *view, int64_t now)
{
    view->followed_until = now + FOLLOW_MS;
}

void realm_view_take_update(RealmView *view, const ProtoMessage *update, int64_t now)
{
    view->stale |= update->type == PROTO_MESSAGE_SNAPSHOT;
    for (size_t i = 0; i < update->event_count; i++)
        view->stale |= update->events[i].type == PROTO_EVENT_CHANGED &&
                       text_equal(update->events[i].key, "realm");
    for (size_t i = 0; i < update->entity_count; i++) {
        Id realm = update->entities[i].fields.realm;
        if (realm && !realm_view_realm(view, realm))
            realm_view_follow(view, now + FOLLOW_MS);
    }
}

bool realm_view_take_reply(RealmView *view, const ProtoCommand *command, const ProtoReply *reply)
{
    if (command->type != PROTO_COMMAND_REALM)
        return false;
    if (command->realm.deed[0]) {
        view->stale = true;
        return false;
    }
    view->asking = false;
    view->stale |= reply->error != PROTO_OK;
    if (!reply->has_realms)
        return true;
    view->known = true;
    REPLACE(realms, realm_count);
    REPLACE(oaths, oath_count);
    REPLACE(pacts, pact_count);
    REPLACE(overtures, overture_count);
    REPLACE(ledger, ledger_count);
    REPLACE(fiefs, fief_count);
    REPLACE(seats, seat_count);
    return true;
}

void realm_view_ask(RealmView *view, Session *session, bool wanted, int64_t now)
{
    bool followed = now < view->followed_until;
    bool due = view->stale ? (wanted || followed) && now >= view->asked_at + SOONEST_MS
                           : followed && now >= view->asked_at + FOLLOW_MS;
    if (!due || view->asking || !session_send(session, &(ProtoCommand){PROTO_COMMAND_REALM}))
        return;
    view->asking = true;
    view->stale = false;
    view->asked_at = now;
}
