// The commands of a trade between players.
#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/errand.h"

#define NO_DEAL ((Outcome){PROTO_ERROR_BAD_STATE, "You are not trading with anyone."})

static Offer *offer_of(Deal *deal, const Body *player)
{
    return &deal->offers[deal->offers[1].who == player->id];
}

static const Holdings *holdings_of(const Body *player)
{
    return &player->player->character.holdings;
}

// The player's own side comes first.
static Outcome reply_with_deal(Arena *arena, const Body *player, Deal *deal, int64_t seq)
{
    deals_review(arena, deal);
    ProtoTrader *traders = MEMORY_NEW_ARRAY(ProtoTrader, 2);
    ARRAY(ProtoItem) items = {0};
    for (Offer *offer = deal->offers; offer < deal->offers + 2; offer++) {
        const Body *trader = arena_body(arena, offer->who);
        ProtoTrader *listed = &traders[trader != player];
        *listed = (ProtoTrader){offer->who, .gold = offer->gold, .accepted = offer->accepted};
        TEXT_COPY(listed->name, trader->player->character.name);
        ARRAY_FOR_EACH (const Item, item, &holdings_of(trader)->items)
            if (offer_amount_of(offer, holdings_of(trader), item))
                ARRAY_PUSH(&items,
                           offer_listing(offer, holdings_of(trader), item, arena->desc.catalog));
    }
    ProtoReply reply = {.seq = seq,
                        .version = deal->version,
                        .has_items = true,
                        .items = items.items,
                        .item_count = items.count,
                        .has_traders = true,
                        .traders = traders,
                        .trader_count = 2};
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply});
    return (Outcome){.taken_over = true};
}

Outcome command_trade(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoTrade *trade = &command->trade;
    Sighting seen;
    if (!sighting_find_visible(arena, player, trade->target, &seen))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (!seen.is_player || seen.dead || seen.id == player->id)
        return (Outcome){PROTO_ERROR_BAD_STATE, "You can trade only with another living player."};
    Outcome outcome = deals_check_reach(arena, player->place, seen.place);
    if (outcome.error)
        return outcome;
    Deal *deal = deals_current(arena, player->id);
    if (deal != deals_find(arena, seen.id))
        return (Outcome){PROTO_ERROR_BAD_STATE, deal ? "Finish the trade that you have open first."
                                                     : "They are trading with someone else."};
    const Body *partner = arena_body(arena, seen.id);
    if (!partner)
        return errand_to_body(arena, player, &seen);

    Offer offer = deal ? *offer_of(deal, player) : (Offer){player->id};
    if (trade->item)
        outcome = offer_add(&offer, holdings_of(player), trade->item, trade->amount);
    if (outcome.error)
        return outcome;
    deal = deal ? deal : deals_open(arena, player, partner);
    offer.print = offer_of(deal, player)->print;
    *offer_of(deal, player) = offer;
    return reply_with_deal(arena, player, deal, command->seq);
}

// `deal`, `offer`, `retract` and `stake`.
Outcome command_deal(Arena *arena, Body *player, const ProtoCommand *command)
{
    Deal *deal = deals_current(arena, player->id);
    if (!deal)
        return NO_DEAL;
    Offer *offer = offer_of(deal, player);
    Outcome outcome = {0};
    if (command->type == PROTO_COMMAND_OFFER)
        outcome = offer_add(offer, holdings_of(player), command->offer.item, command->offer.amount);
    else if (command->type == PROTO_COMMAND_RETRACT)
        outcome = offer_retract(offer, command->retract.item);
    else if (command->type == PROTO_COMMAND_STAKE)
        outcome = offer_stake(offer, holdings_of(player), command->stake.gold);
    return outcome.error ? outcome : reply_with_deal(arena, player, deal, command->seq);
}

Outcome command_accept(Arena *arena, Body *player, const ProtoCommand *command)
{
    Deal *deal = deals_current(arena, player->id);
    if (!deal)
        return NO_DEAL;
    if (command->accept.version != deal->version)
        return (Outcome){PROTO_ERROR_CHANGED, "The offers have changed. Look at them again."};
    return deals_accept(arena, deal, player->id);
}

Outcome command_decline(Arena *arena, Body *player, const ProtoCommand *command)
{
    (void)command;
    if (!deals_find(arena, player->id))
        return NO_DEAL;
    deals_leave(arena, player->id, "declined");
    return (Outcome){0};
}
