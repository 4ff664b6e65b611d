#include "rules/items/supplies.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"

bool supplies_has(const Body *body, const char *key, int32_t amount)
{
    if (!body->player)
        return true;
    ARRAY_FOR_EACH (const Item, item, &body->player->character.holdings.items)
        if (text_equal(item->key, key) &&
            !holdings_is_banked(&body->player->character.holdings, item) &&
            (amount -= item->amount) <= 0)
            return true;
    return false;
}

// Returns how many are still owed.
static int32_t spend(Arena *arena, Body *body, const char *key, int32_t amount, bool bound,
                     const char *reason)
{
    Holdings *holdings = &body->player->character.holdings;
    for (size_t i = holdings->items.count; i-- > 0 && amount > 0;) {
        const Item *item = &holdings->items.items[i];
        if (!text_equal(item->key, key) || item_is_container(item) ||
            holdings_is_banked(holdings, item) || (bound && !item->traits.bound_to))
            continue;
        int32_t taken = MIN(amount, item->amount);
        amount -= taken;
        item_consume(&arena->out.items, holdings, item->id, taken, reason);
    }
    return amount;
}

// What is soulbound goes first, since it is good for nothing else.
void supplies_spend(Arena *arena, Body *body, const char *key, int32_t amount, const char *reason)
{
    if (body->player)
        spend(arena, body, key, spend(arena, body, key, amount, true, reason), false, reason);
}
