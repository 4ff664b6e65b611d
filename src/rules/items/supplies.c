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

void supplies_spend(Arena *arena, Body *body, const char *key, int32_t amount, const char *reason)
{
    if (!body->player)
        return;
    Holdings *holdings = &body->player->character.holdings;
    for (size_t i = holdings->items.count; i-- > 0 && amount > 0;) {
        const Item *item = &holdings->items.items[i];
        if (!text_equal(item->key, key) || item_is_container(item) ||
            holdings_is_banked(holdings, item))
            continue;
        int32_t taken = MIN(amount, item->amount);
        amount -= taken;
        item_consume(&arena->out.items, holdings, item->id, taken, reason);
    }
}
