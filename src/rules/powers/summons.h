// Summoned creatures, from the summoner's side. A player keeps a list of its followers and bids
// each of them twice a second, wherever it is; one that hears nothing fades (creatures/follower.h).
// One that is left behind, by a recall, a ladder or a restart, is summoned again beside its master.
#ifndef RULES_POWERS_SUMMONS_H
#define RULES_POWERS_SUMMONS_H

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "rules/carrier.h"
#include "rules/powers/effects.h"

#define SUMMONS_TOO_MANY "You cannot control more followers."

int32_t summons_free_slots(const Player *player, const Catalog *catalog); // pets share them

void summons_call(const Landing *landing, const PowerEffectDef *effect);
void summons_dispel(const Landing *landing, const PowerEffectDef *effect);
EffectCheck summons_check;

void summons_lead(Arena *arena, Body *master); // each tick
void summons_carry(Carrier carrier, Player *player);
void summons_write(const Player *player, JsonWriter *json);
bool summons_read(Player *player, JsonValue state, const Catalog *catalog, Error *err);

#endif
