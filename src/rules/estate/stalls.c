// A stall sells what lies in it at the prices that its keepers have set, whether they are there or
// not, and keeps the coin for them.
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/estate/chests.h"
#include "rules/estate/commands.h"
#include "rules/estate/rights.h"
#include "rules/items/custody.h"
#include "rules/items/exchange.h"
#include "rules/items/reach.h"
#include "rules/player.h"
#include "rules/trade/purse.h"

static Tenure *approach(Arena *arena, Body *player, Id stall, Outcome *outcome)
{
    Reached reached = reach_item(arena, player, stall);
    *outcome = reached.outcome;
    if (!reached.item)
        return NULL;
    Tenure *tenure = NULL;
    const EstatePiece *piece = chest_piece(arena, reached.item, &tenure);
    *outcome = (Outcome){PROTO_ERROR_BAD_STATE, "That is no stall."};
    if (!piece || !piece->def->sells)
        return NULL;
    // A price ends when its goods leave the stalls.
    for (size_t i = tenure->prices.count; i-- > 0;) {
        const Item *item = holdings_find(&arena->ground, tenure->prices.items[i].item);
        if (!item || !item->container)
            ARRAY_REMOVE(&tenure->prices, i);
    }
    return tenure;
}

static StallPrice *price_of(const Tenure *tenure, Id item)
{
    ARRAY_FOR_EACH (StallPrice, price, &tenure->prices)
        if (price->item == item)
            return price;
    return NULL;
}

// Its keepers also see what has no price.
Outcome command_stall(Arena *arena, Body *player, const ProtoCommand *command)
{
    Outcome outcome;
    const Tenure *tenure = approach(arena, player, command->stall.stall, &outcome);
    if (!tenure)
        return outcome;
    bool keeps = claim_rights(arena, tenure->estate, player->id) & RIGHT_STORE;
    ARRAY(ProtoOrder) rows = {0};
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items) {
        const StallPrice *price = price_of(tenure, item->id);
        if (item->container != command->stall.stall || (!price && !keeps))
            continue;
        ProtoItem goods = item_listing(item, arena->desc.catalog);
        ProtoOrder row = {item->id, .amount = item->amount, .price = price ? price->gold : 0,
                          .make = goods.make, .mine = keeps};
        TEXT_COPY(row.side, price ? PROTO_SIDE_SELL : PROTO_SIDE_KEPT);
        TEXT_COPY(row.key, item->key);
        TEXT_COPY(row.label, goods.label);
        TEXT_COPY(row.name, tenure->estate->claim.holder);
        ARRAY_PUSH(&rows, row);
    }
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id,
                                                 {.seq = command->seq,
                                                  .has_orders = true,
                                                  .orders = rows.items,
                                                  .order_count = rows.count}});
    return (Outcome){.taken_over = true};
}

static Outcome check_goods(const Arena *arena, Id stall, const Item *item)
{
    if (!item || item->container != stall)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "That is not on the stall."};
    if (text_equal(item->key, PURSE_COIN))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Gold is not bought or sold."};
    if (!chest_is_empty(arena, item->id))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Only an empty container is sold."};
    return item_may_change_hands(&arena->ground, item);
}

Outcome command_stall_price(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoStallPrice *asked = &command->stall_price;
    Outcome outcome;
    Tenure *tenure = approach(arena, player, asked->stall, &outcome);
    if (tenure)
        outcome = claim_check_right(arena, tenure->estate, player->id, RIGHT_STORE);
    if (tenure && !outcome.error)
        outcome = check_goods(arena, asked->stall, holdings_find(&arena->ground, asked->item));
    if (!tenure || outcome.error)
        return outcome;
    const StallPrice *old = price_of(tenure, asked->item);
    if (old)
        ARRAY_REMOVE(&tenure->prices, (size_t)(old - tenure->prices.items));
    if (asked->price)
        ARRAY_PUSH(&tenure->prices, (StallPrice){asked->item, asked->price});
    arena->tenures.unsaved = true;
    return (Outcome){.durable = true};
}

Outcome command_stall_buy(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoStallBuy *asked = &command->stall_buy;
    Outcome outcome;
    const Tenure *tenure = approach(arena, player, asked->stall, &outcome);
    if (!tenure)
        return outcome;
    const StallPrice *price = price_of(tenure, asked->item);
    const Item *item = price ? holdings_find(&arena->ground, asked->item) : NULL;
    outcome = check_goods(arena, asked->stall, item);
    if (!item || outcome.error)
        return outcome;
    Item goods = *item;
    goods.amount = asked->amount ? asked->amount : item->amount;
    int64_t gold = (int64_t)goods.amount * price->gold;
    if (price->gold != asked->price)
        return (Outcome){PROTO_ERROR_CHANGED, "The price has changed."};
    if (goods.amount > item->amount)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    if (purse_count(player) < gold)
        return (Outcome){PROTO_ERROR_NO_GOLD};

    ItemBook *book = &arena->out.items;
    ItemAttempt attempt =
        item_attempt_begin(book, &player->player->character.holdings, &arena->ground);
    outcome.error =
        item_transfer(book, &arena->ground, goods.id, goods.amount, player_backpack(player));
    if (!outcome.error &&
        purse_hand_over(arena, player, gold, (ItemSpot){&arena->ground, asked->stall}))
        outcome = (Outcome){PROTO_ERROR_FULL, "The stall has no room for your gold."};
    item_attempt_end(&attempt, !outcome.error);
    if (!outcome.error)
        purse_note(arena, player, -gold,
                   (Payment){"purchase", goods.key, goods.amount, tenure->estate->claim.holder});
    outcome.durable = true;
    return outcome;
}
