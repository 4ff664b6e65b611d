// What becomes of stored state when its character is carried over to another world.
#ifndef RULES_EMIGRATION_H
#define RULES_EMIGRATION_H

#include "base/array.h"
#include "catalog/catalog.h"
#include "world/townships.h"

// The character's state without all that names a place in the old world. Sets `start` if the new
// one has a home town for it. The caller frees the state. NULL on failure.
char *emigration_state(Id character, const char *state, const Catalog *catalog,
                       const Townships *townships, Place *start, Error *err);

// Likewise for an item's details, which it replaces; they may be or become NULL.
bool emigration_details(char **details, Error *err);

// An item that an office holds or a parcel carries for a character.
typedef struct Entitlement {
    Id item, character;
} Entitlement;

typedef ARRAY(Entitlement) Entitlements;

void emigration_list_office(const char *state, Entitlements *out); // appends
Id emigration_addressee(const char *label); // of a parcel to an office; 0 if it names none

// Gold that a claim or a realm keeps as a number, and whose it is.
typedef struct Fund {
    Id character;
    int64_t gold;
} Fund;

typedef struct Wealth {
    Entitlements chests; // and stalls, whose contents are their claim's owner's
    ARRAY(Fund) funds;
} Wealth;

void emigration_list_wealth(const char *state, Wealth *out); // of a region or an office; appends

char *emigration_label(Id character); // of a parcel that brings it its own; the caller frees it

#endif
