#include "rules/trade/offers.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/text.h"
#include "rules/items/custody.h"
#include "rules/items/exchange.h"
#include "rules/trade/purse.h"

static int32_t line_of(const Offer *offer, Id item)
{
    for (int32_t i = 0; i < offer->line_count; i++)
        if (offer->lines[i].item == item)
            return i;
    return -1;
}

static bool lies_in_offer(const Offer *offer, const Holdings *holdings, const Item *item)
{
    for (int32_t i = 0; i < offer->line_count; i++)
        if (holdings_depth_within(holdings, item, offer->lines[i].item) > 0)
            return true;
    return false;
}

// Coins in an offered bag go with the bag.
static int64_t spare_gold(const Offer *offer, const Holdings *holdings)
{
    int64_t gold = item_count(holdings, PURSE_COIN);
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (text_equal(item->key, PURSE_COIN) && lies_in_offer(offer, holdings, item))
            gold -= item->amount;
    return gold;
}

Outcome offer_stake(Offer *offer, const Holdings *holdings, int64_t gold)
{
    if (gold < 0 || gold > INT32_MAX)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    if (gold > spare_gold(offer, holdings))
        return (Outcome){PROTO_ERROR_NO_GOLD};
    offer->gold = (int32_t)gold;
    return (Outcome){0};
}

Outcome offer_add(Offer *offer, const Holdings *holdings, Id id, int32_t amount)
{
    const Item *item = holdings_find(holdings, id);
    if (!item)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
    if (amount < 0 || amount > item->amount)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    Outcome outcome = item_may_change_hands(holdings, item);
    if (outcome.error)
        return outcome;
    if (lies_in_offer(offer, holdings, item))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "That is on offer already, with what it lies in."};
    amount = amount ? amount : item->amount;
    if (text_equal(item->key, PURSE_COIN))
        return offer_stake(offer, holdings, (int64_t)offer->gold + amount);
    int32_t line = line_of(offer, id);
    if (line < 0 && offer->line_count == OFFER_MAX_LINES)
        return (Outcome){PROTO_ERROR_TOO_MANY, "The offer is full. Put some of it in a bag."};
    offer->lines[line < 0 ? offer->line_count++ : line] = (OfferLine){id, amount};
    return (Outcome){0};
}

Outcome offer_retract(Offer *offer, Id item)
{
    int32_t line = line_of(offer, item);
    if (line < 0)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You have not offered that."};
    offer->lines[line] = offer->lines[--offer->line_count];
    return (Outcome){0};
}

void offer_prune(Offer *offer, const Holdings *holdings)
{
    for (int32_t i = offer->line_count; i-- > 0;) {
        OfferLine *line = &offer->lines[i];
        const Item *item = holdings_find(holdings, line->item);
        if (!item || item_may_change_hands(holdings, item).error ||
            lies_in_offer(offer, holdings, item))
            *line = offer->lines[--offer->line_count];
        else
            line->amount = MIN(line->amount, item->amount);
    }
    int64_t spare = spare_gold(offer, holdings);
    offer->gold = (int32_t)MIN(offer->gold, spare);
}

int32_t offer_amount_of(const Offer *offer, const Holdings *holdings, const Item *item)
{
    int32_t line = line_of(offer, item->id);
    if (line >= 0)
        return offer->lines[line].amount;
    return lies_in_offer(offer, holdings, item) ? item->amount : 0;
}

ProtoItem offer_listing(const Offer *offer, const Holdings *holdings, const Item *item,
                        const Catalog *catalog)
{
    ProtoItem listing = item_listing(item, catalog);
    listing.amount = offer_amount_of(offer, holdings, item);
    if (line_of(offer, item->id) >= 0)
        listing.in = (ProtoHolder){offer->who};
    return listing;
}

uint64_t offer_print(const Offer *offer, const Holdings *holdings)
{
    uint64_t print = hash_mix((uint64_t)offer->gold);
    ARRAY_FOR_EACH (const Item, item, &holdings->items) {
        int32_t amount = offer_amount_of(offer, holdings, item);
        if (!amount)
            continue;
        uint64_t parts[] = {item->id, (uint64_t)amount,
                            line_of(offer, item->id) < 0 ? item->container : 0};
        char *details = item_details_write(item);
        print = hash_bytes(parts, sizeof parts, print + hash_text(details ? details : ""));
        free(details);
    }
    return print;
}
