// Works out who lives in a region, from its doors, and where each works and rests, from its props.
#ifndef RULES_FOLK_CENSUS_H
#define RULES_FOLK_CENSUS_H

#include "rules/folk/round.h"

enum {
    CENSUS_MARGIN = 3 // tiles outside their region in which residents may have a spot
};

void census_take(Arena *arena); // into arena->residents, which must be empty

// Of the chartered towns in the region. The census is taken again when this changes.
uint64_t census_digest(const Arena *arena);

// A role of that life, by weight, of those that the realm has. NULL if there is none.
const KeeperDef *census_draw_role(const Catalog *catalog, Life life, const char *realm,
                                  uint64_t dice);

#endif
