// Holdings that have become towns. All of it is decided in the arena of the claim's stone, but for
// the settlers and the staff, whom each region finds by its census (folk/census.h).
#ifndef RULES_CHARTERS_CHARTER_H
#define RULES_CHARTERS_CHARTER_H

#include "rules/estate/tenure.h"
#include "rules/stored.h"

enum {
    CHARTER_STEP_MS = 500
};

void charters_step(Arena *arena);
Outcome command_charter(Arena *arena, Body *player, const ProtoCommand *command);

int32_t charter_upkeep(const Arena *arena, const Tenure *tenure); // gold that it adds to a term

// The town that a place is in or within so many tiles of, whose upkeep is paid; NULL if none is.
const ProtoClaim *charter_near(const Arena *arena, Place place, int32_t tiles);

bool charter_is_threatened(const Arena *arena, const ProtoClaim *claim); // by orcs, or a siege

// Whether that town has a keeper of the service, who attends to anyone on its land.
bool charter_serves(const Arena *arena, const ProtoClaim *town, const char *service);

// A keeper of a town has taken that much gold.
void charter_tithe(Arena *arena, Id keeper, int64_t gold);

void charter_tell(Arena *arena, const Estate *estate, const char *text); // its members, anywhere

// Forgets one that has been missing for a while. True if it still counts.
bool levy_follow(const Arena *arena, Levy *levy);

void charter_write(const Charter *charter, JsonWriter *json); // into its tenure's object
bool charter_read(Charter *charter, JsonValue tenure, Error *err);
void charter_carry(Carrier carrier, Charter *charter);

#endif
