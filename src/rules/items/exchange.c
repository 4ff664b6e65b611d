#include "rules/items/exchange.h"

#include "base/maths.h"
#include "base/text.h"

static bool holds_anything(const Holdings *holdings, const Item *container)
{
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (item->container == container->id)
            return true;
    return false;
}

static bool is_at_hand(const Holdings *holdings, const Item *item, const char *key)
{
    return text_equal(item->key, key) && item->slot == SLOT_NONE &&
           !holdings_is_banked(holdings, item) &&
           !(item_is_container(item) && holds_anything(holdings, item));
}

int64_t item_count(const Holdings *holdings, const char *key)
{
    int64_t count = 0;
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        count += is_at_hand(holdings, item, key) ? item->amount : 0;
    return count;
}

int64_t item_count_unbound(const Holdings *holdings, const char *key)
{
    int64_t count = 0;
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        count += is_at_hand(holdings, item, key) && !item->traits.bound_to ? item->amount : 0;
    return count;
}

const Item *item_find_carried(const Holdings *holdings, const char *key)
{
    const Item *found = NULL;
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (text_equal(item->key, key) && (!found || item->slot) &&
            !holdings_is_banked(holdings, item))
            found = item;
    return found;
}

// Returns how many are still owed.
static int32_t take_some(ItemBook *book, Holdings *from, ItemNeed need, bool plain_only,
                         const char *reason)
{
    for (size_t i = from->items.count; i-- > 0 && need.amount > 0;) {
        const Item *item = &from->items.items[i];
        if (!is_at_hand(from, item, need.key) ||
            (plain_only && !make_is_plain(&item->traits.make)) ||
            (need.unbound && item->traits.bound_to))
            continue;
        int32_t taken = MIN(need.amount, item->amount);
        need.amount -= taken;
        item_consume(book, from, item->id, taken, reason);
    }
    return need.amount;
}

static ProtoError take(ItemBook *book, Holdings *from, ItemNeed need, const char *reason)
{
    if (need.amount < 1)
        return PROTO_ERROR_BAD_AMOUNT;
    if (!need.id) {
        need.amount = take_some(book, from, need, true, reason);
        return take_some(book, from, need, false, reason) ? PROTO_ERROR_NOT_FOUND : PROTO_OK;
    }
    const Item *item = holdings_find(from, need.id);
    if (!item || item->amount < need.amount)
        return PROTO_ERROR_NOT_FOUND;
    item_consume(book, from, need.id, need.amount, reason);
    return PROTO_OK;
}

static Id bond_of_taken(const ItemBook *book, size_t first_change)
{
    for (size_t i = first_change; i < book->changes.count; i++)
        if (book->changes.items[i].item.traits.bound_to)
            return book->changes.items[i].item.traits.bound_to;
    return 0;
}

ProtoError item_exchange(ItemBook *book, Holdings *from, const Exchange *exchange)
{
    ItemAttempt attempt = item_attempt_begin(book, from, exchange->into.holdings);
    ProtoError refusal = PROTO_OK;
    Id made = 0;
    for (size_t i = 0; i < exchange->take_count && !refusal; i++)
        refusal = take(book, from, exchange->takes[i], exchange->reason);
    Id bond = exchange->wrought ? bond_of_taken(book, attempt.before.changes.count) : 0;
    for (size_t i = 0; i < exchange->make_count && !refusal; i++) {
        Item model = exchange->makes[i];
        model.traits.bound_to = bond ? bond : model.traits.bound_to;
        refusal = item_create(book, &model, exchange->into, exchange->reason, &made);
    }
    bool keep = !refusal && !exchange->rehearsal;
    item_attempt_end(&attempt, keep);
    if (exchange->made)
        *exchange->made = keep ? made : 0;
    return refusal;
}

ItemAttempt item_attempt_begin(ItemBook *book, Holdings *first, Holdings *second)
{
    ItemAttempt attempt = {book, *book, {first, second == first ? NULL : second}};
    for (size_t i = 0; i < 2 && attempt.holdings[i]; i++) {
        ARRAY_RESERVE(&attempt.copies[i].items, attempt.holdings[i]->items.count);
        ARRAY_FOR_EACH (const Item, item, &attempt.holdings[i]->items)
            ARRAY_PUSH(&attempt.copies[i].items, *item);
    }
    return attempt;
}

static void undo(ItemAttempt *attempt)
{
    ItemBook *book = attempt->book;
    while (book->sent.count > attempt->before.sent.count)
        free(book->sent.items[--book->sent.count].label);
    book->ids = attempt->before.ids;
    book->changes.count = attempt->before.changes.count;
    book->ledger.count = attempt->before.ledger.count;
    book->accepted.count = attempt->before.accepted.count;
    for (size_t i = 0; i < 2 && attempt->holdings[i]; i++) {
        attempt->holdings[i]->items.count = 0;
        ARRAY_FOR_EACH (const Item, item, &attempt->copies[i].items)
            ARRAY_PUSH(&attempt->holdings[i]->items, *item);
    }
}

void item_attempt_end(ItemAttempt *attempt, bool keep)
{
    if (!keep)
        undo(attempt);
    ARRAY_FREE(&attempt->copies[0].items);
    ARRAY_FREE(&attempt->copies[1].items);
}
