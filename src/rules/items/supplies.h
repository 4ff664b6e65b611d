// The arrows and reagents that a body carries, in whatever bag. A creature never runs out.
#ifndef RULES_ITEMS_SUPPLIES_H
#define RULES_ITEMS_SUPPLIES_H

#include "rules/arena.h"

bool supplies_has(const Body *body, const char *key, int32_t amount);

// Nothing waits for this: it rides the next commit. `reason` is a literal, for the ledger.
void supplies_spend(Arena *arena, Body *body, const char *key, int32_t amount, const char *reason);

#endif
