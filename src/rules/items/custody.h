// Whether an item may pass to someone else.
#ifndef RULES_ITEMS_CUSTODY_H
#define RULES_ITEMS_CUSTODY_H

#include "rules/items/item.h"
#include "rules/outcome.h"

#define CUSTODY_BOUND_TO_ANOTHER "That is bound to another's soul."

// For a sale, a trade, a theft or the post. It may not if it is fixed, worn or banked, or if it or
// anything in it is bound.
Outcome item_may_change_hands(const Holdings *holdings, const Item *item);

// Whether it, or anything in it, is bound to anyone but that character.
bool item_is_bound_elsewhere(const Holdings *holdings, const Item *item, Id character);

#endif
