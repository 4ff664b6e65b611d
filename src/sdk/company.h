// The character's party and contacts as the shard last told them, and when to ask again.
#ifndef SDK_COMPANY_H
#define SDK_COMPANY_H

#include "sdk/live_view.h"
#include "sdk/session.h"

typedef struct Comrade {
    ProtoPartyMember member;
    bool heard_from; // so that the rest is known; never of the character itself
    Place place;
    int32_t hits, max_hits, level;
} Comrade;

// A zeroed one is empty. Times are the player's clock's, in milliseconds.
typedef struct Company {
    ARRAY(Comrade) party; // the leader first
    ARRAY(ProtoInvitation) invitations;
    ARRAY(ProtoPrize) prizes;
    int64_t told_at; // from which the `ms` of those two count

    ARRAY(ProtoContact) contacts;
    ARRAY(ProtoCharacter) online; // from the last `who`
    int32_t online_count;

    bool party_stale, contacts_stale;
} Company;

void company_free(Company *company);

const Comrade *company_comrade(const Company *company, Id id);                 // or NULL
const ProtoContact *company_contact(const Company *company, const char *name); // or NULL

// Call it once the view has the update, from which it takes the speech of those who are ignored.
void company_take_update(Company *company, const ProtoMessage *update, LiveView *view);

// For every reply. True if nobody else need hear of it.
bool company_take_reply(Company *company, const ProtoCommand *command, const ProtoReply *reply,
                        int64_t now);
void company_ask(Company *company, Session *session); // for what is stale

#endif
