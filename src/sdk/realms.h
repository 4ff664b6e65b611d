// Realms as the shard last told them, and when to ask again.
#ifndef SDK_REALMS_H
#define SDK_REALMS_H

#include "sdk/live_view.h"
#include "sdk/session.h"

// A zeroed view is empty. Its records' times are the shard's.
typedef struct RealmView {
    ARRAY(ProtoRealm) realms;
    ARRAY(ProtoOath) oaths; // of the character's own realm
    ARRAY(ProtoPact) pacts;
    ARRAY(ProtoOverture) overtures;
    ARRAY(ProtoLedgerLine) ledger;
    ARRAY(ProtoFief) fiefs;
    ARRAY(ProtoSeat) seats;
    bool known;

    // By the player's clock.
    bool stale, asking;
    int64_t asked_at, followed_until;
} RealmView;

void realm_view_free(RealmView *view);

// Each is NULL if there is none.
const ProtoRealm *realm_view_realm(const RealmView *view, Id realm);
const ProtoOath *realm_view_oath(const RealmView *view, Id character);
const ProtoFief *realm_view_fief(const RealmView *view, int32_t province);
const ProtoPact *realm_view_pact(const RealmView *view, const char *kind, Id a, Id b);

void realm_view_follow(RealmView *view, int64_t now); // keeps it fresh for the next moments
void realm_view_take_update(RealmView *view, const ProtoMessage *update, int64_t now);

// For every reply. True if nobody else need hear of it.
bool realm_view_take_reply(RealmView *view, const ProtoCommand *command, const ProtoReply *reply);
void realm_view_ask(RealmView *view, Session *session, bool wanted, int64_t now);

#endif
