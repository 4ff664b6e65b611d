// The inside of an office, and what each kind of office provides.
#ifndef RULES_OFFICES_OFFICE_STATE_H
#define RULES_OFFICES_OFFICE_STATE_H

#include "rules/offices/gazette.h"
#include "rules/offices/letter.h"
#include "rules/offices/office.h"
#include "rules/stored.h"

typedef struct OfficeRules {
    size_t size;   // of its struct, which starts with an Office
    bool standing; // it always runs, as one that publishes must

    // All but `step` are optional. What it has published is stored for it.
    void (*free)(Office *office);
    bool (*read_state)(Office *office, JsonValue from, Error *err);
    void (*write_state)(const Office *office, JsonWriter *json);
    bool (*receive)(Office *office, Parcel *parcel);
    bool (*read_letter)(Office *office, const OpenLetter *letter);
    void (*hear)(Office *office, const Dispatch *dispatch);
    void (*step)(Office *office);
    // The reply starts as an `ok`, and owns the lists that are put in it.
    bool (*answer)(Office *office, Id character, const ProtoCommand *command, ProtoReply *reply);
} OfficeRules;

struct Office {
    const OfficeRules *rules;
    const Ruleset *ruleset;
    Holdings holdings;
    int64_t now;  // of its last step
    bool unsaved; // its state has changed
    ArenaOutput out;

    OfficeKind kind;
    uint64_t seed;
    const struct BuildingLore *lore;
    const ProvinceMap *provinces;
    const Gazette *heard; // its sim's copy, of every office
    Gazette *own;         // what it has published, committed or not
    Buffer news;
};

// To change a record, publish a changed copy.
void office_publish(Office *office, GazetteKind kind, const void *record);
void office_withdraw(Office *office, GazetteKind kind, Id id);

Id office_take_id(Office *office); // check office_ids_left first
void office_refuse(ProtoReply *reply, ProtoError error, const char *format, ...) PRINTF_LIKE(3);

extern const OfficeRules POST_OFFICE_RULES, MARKET_RULES, PARTY_OFFICE_RULES;
extern const OfficeRules LAND_OFFICE_RULES, COURT_RULES;

#endif
