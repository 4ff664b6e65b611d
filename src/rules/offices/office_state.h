// The inside of an office, and what each kind of office provides.
#ifndef RULES_OFFICES_OFFICE_STATE_H
#define RULES_OFFICES_OFFICE_STATE_H

#include "rules/offices/office.h"
#include "rules/stored.h"

typedef struct OfficeRules {
    size_t size; // of its struct, which starts with an Office
    void (*free)(Office *office);
    bool (*read_state)(Office *office, JsonValue from, Error *err);
    void (*write_state)(const Office *office, JsonWriter *json);
    bool (*receive)(Office *office, Parcel *parcel);
    void (*step)(Office *office);
    // Optional. The reply is an `ok`, and owns the lists that are put in it.
    bool (*answer)(Office *office, Id character, const ProtoCommand *command, ProtoReply *reply);
} OfficeRules;

struct Office {
    const OfficeRules *rules;
    const Ruleset *ruleset;
    Holdings holdings;
    int64_t now;  // of its last step
    bool unsaved; // its state has changed
    ArenaOutput out;
};

extern const OfficeRules POST_OFFICE_RULES, MARKET_RULES;

#endif
