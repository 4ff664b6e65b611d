// What a builder pays with: its backpack first, and then the claim's chests if it may use them.
#ifndef RULES_ESTATE_MATERIALS_H
#define RULES_ESTATE_MATERIALS_H

#include "rules/estate/tenure.h"

// How much there is of each item that `wanted` names. The caller frees it.
Invoice materials_at_hand(const Arena *arena, const Body *player, const Tenure *tenure,
                          const Invoice *wanted);

// Wholly or not at all. A refund that the backpack has no room for is laid at the builder's feet.
Outcome materials_settle(Arena *arena, Body *player, const Tenure *tenure, const Invoice *cost,
                         const Invoice *refund);

#endif
