// The land registry is the one office that says who has which tiles. It publishes every claim in
// the gazette, as a ProtoClaim under GAZETTE_CLAIM. All else about a claim is its region's.
#ifndef RULES_ESTATE_REGISTRY_H
#define RULES_ESTATE_REGISTRY_H

#include "rules/offices/gazette.h"
#include "rules/offices/letter.h"
#include "rules/outcome.h"

// The letter that answers REGISTRY_ASK. It has `claim`, and `why` if it is a refusal.
#define REGISTRY_RULING "claim_ruled"

typedef enum Filing {
    REGISTRY_ASK,      // for a new claim, or a larger box
    REGISTRY_AMEND,    // all but its box
    REGISTRY_WITHDRAW, //
} Filing;

ProtoError registry_file(ItemBook *book, Filing filing, const ProtoClaim *claim);

// What the registry would say, as far as this copy of the gazette knows.
Outcome registry_check(const Gazette *gazette, const LandDef *land, const ProtoClaim *claim);

const ProtoClaim *registry_claim_at(const Gazette *gazette, int32_t x, int32_t y); // or NULL

// A bit for each Direction in which a neighbour owns a claim that reaches into the region.
uint8_t registry_landlords(const Gazette *gazette, RegionId region);

#endif
