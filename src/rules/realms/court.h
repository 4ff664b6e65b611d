// The court is the one office that writes realms, so no two oaths can close a circle and no two
// nodes can disagree about a war. All of its state is in the gazette.
//
//   court     takes pleas and letters     fealty    the tree of oaths
//   overtures what needs two to agree     treasury  gold, tribute and fiefs
//   wars      pacts, windows and what a siege wins
//   absence   lords who stay away
#ifndef RULES_REALMS_COURT_H
#define RULES_REALMS_COURT_H

#include "rules/offices/office_state.h"
#include "rules/realms/letters.h"
#include "rules/realms/records.h"
#include "rules/social/records.h"

#define COURT_MINUTE_MS INT64_C(60000)
#define COURT_HOUR_MS INT64_C(3600000)

// One character's deed. A deed that goes by letter stops short of acting when there is no office.
typedef struct Plea {
    Office *office;
    const Gazette *book, *heard; // the court's own records, and everyone else's
    const RealmsDef *rules;
    int64_t now;
    Presence asker;
    const ProtoRealmDeed *asked;
    ProtoReply *reply;

    // Copies, as they were at the start; zeroed if the asker has no realm.
    ProtoOath oath;
    ProtoRealm realm;
    int32_t price; // from the asker's pack
} Plea;

void court_hear(Plea *plea);
bool court_takes_by_letter(const char *deed);

#define COURT_REFUSE(plea, CODE, ...) office_refuse((plea)->reply, PROTO_ERROR_##CODE, __VA_ARGS__)

void court_tell(Office *office, Id realm, const char *format, ...) PRINTF_LIKE(3); // 0: the shard
ProtoRealm court_realm(const Office *office, Id realm);                            // which exists

void fealty_found(Plea *plea);
void fealty_restyle(Plea *plea);
void fealty_renounce(Plea *plea);
void fealty_dismiss(Plea *plea);
void fealty_abdicate(Plea *plea);
void fealty_appoint(Plea *plea);
void fealty_set_tribute(Plea *plea);
void fealty_crown(Office *office, Id heir);
bool fealty_has_room(const Gazette *book, Id vassal, Id liege);
bool fealty_may_swear(Plea *plea, const Presence *vassal, Id liege);        // or refuses
void fealty_bind(Office *office, Presence vassal, Id liege, int64_t until); // with its subjects

void overtures_swear(Plea *plea);
void overtures_summon(Plea *plea);
void overtures_ally(Plea *plea);
void overtures_sue_for_peace(Plea *plea);
void overtures_accept(Plea *plea);
void overtures_decline(Plea *plea);

void treasury_deposit(Plea *plea);
void treasury_withdraw(Plea *plea);
void treasury_collect(Plea *plea);
void treasury_take_fief(Plea *plea);
void treasury_cede_fief(Plea *plea);
bool treasury_can_pay(Plea *plea, int32_t gold); // or refuses
void treasury_book(Office *office, Id realm, int64_t gold, const char *kind, const char *name);
void treasury_take_tribute(Office *office, Id vassal, int32_t gold);
void treasury_step(Office *office);

void wars_declare(Plea *plea);
void wars_set_window(Plea *plea);
void wars_muster(Plea *plea);
void wars_break_alliance(Plea *plea);
bool wars_find_other(Plea *plea, ProtoRealm *other); // by the plea's name, or refuses
bool wars_involve(const Gazette *book, Id realm);    // as a principal
void wars_add_pact(Office *office, ProtoPact pact);
void wars_end(Office *office, ProtoPact war); // in a truce
void wars_forget_realm(Office *office, Id realm);
void wars_settle_siege(Office *office, Id claim, Id besieger, bool taken);
void wars_step(Office *office);

void absence_step(Office *office);

#endif
