// An office is an owner without tiles, such as the post office. It is leased, placed and stepped
// like a region, under a RegionId that no world has, and items reach and leave it as parcels. Like
// an arena it reads no clock and does no I/O. It has no live state: all of it is in its output.
//
// To add one, write its OfficeRules (office_state.h) and give it a row in office.c.
#ifndef RULES_OFFICES_OFFICE_H
#define RULES_OFFICES_OFFICE_H

#include "rules/arena.h"

// These are stored, so the order is for good.
typedef enum OfficeKind {
    OFFICE_POST,
    OFFICE_KIND_COUNT
} OfficeKind;

typedef struct Office Office;

RegionId office_id(OfficeKind kind);
bool office_exists(RegionId id);

// From what the store held. Takes over the items; `state` may be NULL. NULL on failure.
Office *office_create(RegionId id, const Catalog *catalog, Holdings *holdings, const char *state,
                      Error *err);
void office_destroy(Office *office); // accepts NULL

uint64_t office_ids_left(const Office *office);
void office_grant_ids(Office *office, IdRange ids); // in place of any that are left

bool office_receive(Office *office, Parcel *parcel); // false if it has to wait
void office_step(Office *office, int64_t now);

// Only its `items` and `state` are used. Complete after office_step.
const ArenaOutput *office_output(const Office *office);
void office_clear_output(Office *office);

#endif
