// Realms and their wars as any arena knows them, from the gazette. docs/realms.md has the rules,
// and court.h their one writer. Every Id here is a character's, online or not, unless it says so.
#ifndef RULES_REALMS_REALM_H
#define RULES_REALMS_REALM_H

#include "rules/arena.h"
#include "rules/law/standing.h"

Id realm_of(const Arena *arena, Id character); // the realm's id, or 0

bool realm_joins(const Arena *arena, Id a, Id b);              // they are of one realm
bool realm_is_lord_of(const Arena *arena, Id lord, Id vassal); // however many oaths lie between
bool realms_are_allied(const Arena *arena, Id a, Id b);        // of one realm, or of two allies
bool realms_at_war(const Arena *arena, Id a, Id b); // allies too, once the notice has run

// The time in which all holdings of a realm can be hurt: the present one, or else the next. It is
// zero unless that realm has declared a war or had one declared on it.
typedef struct SiegeWindow {
    bool open;
    int64_t opens_at, closes_at;
} SiegeWindow;

SiegeWindow realm_window(const Arena *arena, Id owner);
bool realm_may_besiege(const Arena *arena, Id attacker, Id owner); // now
Camp realm_camp_of(const Arena *arena, Id character, Id owner);    // in a siege of the owner's

// Each sends a letter, so it commits with its cause and may fail for want of an id.

// The end of a siege, and so of its war: the stone was taken, or else the siege was lifted.
ProtoError realm_report_siege(Arena *arena, Id claim, Id besieger, bool taken);

// Credits the treasury of the character's realm. `kind` is a key for its ledger. If the character
// has no realm by then, the gold goes to the character.
ProtoError realm_pay_in(Arena *arena, Id character, int32_t gold, const char *kind);

// What a vassal earns from the world, it owes tribute on.
void realm_note_income(Arena *arena, Body *player, int64_t gold);

// Tells the realm that one of its own is set upon, at most once a minute.
void realm_raise_alarm(Arena *arena, Body *victim, Id culprit);

#endif
