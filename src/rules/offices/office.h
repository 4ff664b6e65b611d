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
    OFFICE_POST,    // there is one
    OFFICE_MARKET,  // one for each town, by its index
    OFFICE_PARTIES, // there is one
    OFFICE_LAND,    // there is one
    OFFICE_REALMS,  // there is one
    OFFICE_KIND_COUNT
} OfficeKind;

typedef struct Office Office;
typedef struct Dispatch Dispatch;

typedef struct OfficeDesc {
    RegionId id;
    const Catalog *catalog; // borrowed
    int64_t now;
    const Gazette *gazette; // borrowed; optional: what the other offices have published
    uint64_t seed;
    const struct BuildingLore *lore; // borrowed; optional
    const ProvinceMap *provinces;    // likewise
} OfficeDesc;

RegionId office_id(OfficeKind kind, int32_t number);
bool office_exists(RegionId id);
OfficeKind office_kind(RegionId id);
bool office_is_standing(OfficeKind kind); // its number 0 runs whether it has business or not

// From what the store held. Takes over the items; `state` may be NULL. NULL on failure.
Office *office_create(const OfficeDesc *desc, Holdings *holdings, const char *state, Error *err);
void office_destroy(Office *office); // accepts NULL

uint64_t office_ids_left(const Office *office);
void office_grant_ids(Office *office, IdRange ids); // in place of any that are left

bool office_receive(Office *office, Parcel *parcel); // false if it has to wait
void office_hear(Office *office, const Dispatch *dispatch);
void office_step(Office *office, int64_t now);

// Carries out a petition (petition.h), and appends the reply for arena_answer_petition. False, with
// nothing appended, if it has to be asked again. Call office_step before taking the output.
bool office_answer(Office *office, Id character, const ProtoCommand *command, Buffer *answer);

// Only its `items`, `state` and `dispatches` are used. Complete after office_step.
const ArenaOutput *office_output(const Office *office);
Reader office_news(const Office *office); // for gazette_apply; the first is all that it has
void office_clear_output(Office *office);

#endif
