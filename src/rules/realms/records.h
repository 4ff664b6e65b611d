// Questions about the gazette's records of realms, for arenas and for the court alike.
#ifndef RULES_REALMS_RECORDS_H
#define RULES_REALMS_RECORDS_H

#include "proto/estate.h"
#include "proto/realms.h"
#include "rules/offices/gazette.h"

enum {
    REALMS_MAX = 1000,
    REALM_MAX_MEMBERS = 500,
    REALM_MAX_VASSALS = 12, // of one liege
    REALM_MAX_DEPTH = 8,    // oaths between the sovereign and anyone
};

// Each is NULL if there is none.
const ProtoOath *oath_of(const Gazette *book, Id character); // of a realm's member
const ProtoRealm *realm_record(const Gazette *book, Id realm);
const ProtoRealm *realm_named(const Gazette *book, const char *name);
const ProtoPact *pact_between(const Gazette *book, const char *kind, Id a, Id b);

// How many oaths lead from the character up to the lord: 0 if it is the lord, -1 if none do.
int oath_depth_under(const Gazette *book, Id character, Id lord);

bool pact_is_war_of(const ProtoPact *pact, Id realm); // as one of its two principals

// The principal on whose side a realm stands: itself or its ally. 0 for an ally of both or neither.
Id war_side_of(const Gazette *book, const ProtoPact *war, Id realm);

// One that has begun by `now`, with the two realms on its two sides. With `at_stake`, `b` must be
// a principal.
const ProtoPact *war_between(const Gazette *book, Id a, Id b, int64_t now, bool at_stake);

#endif
