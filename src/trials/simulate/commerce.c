// What merchants do: deal in cloth with the tailor, with each other and at the markets.
#include "base/memory.h"
#include "base/text.h"
#include "trials/simulate/turn.h"

#define CLOTH "linen_cloth"

enum {
    MERCHANTS = 2,
    MAX_PIECES = 6,
    PRICE = 40, // about; enough for there to be a fee
};

bool actor_is_merchant(const Actor *actor)
{
    return actor->number < MERCHANTS;
}

void commerce_take_reply(Simulation *run, Actor *actor, ProtoCommandType type,
                         const ProtoReply *reply)
{
    if (reply->error)
        return;
    SimulationCounts *counts = &run->report.counts;
    counts->shop_deals += type == PROTO_COMMAND_BUY || type == PROTO_COMMAND_SELL;
    counts->market_orders += type == PROTO_COMMAND_MARKET_BUY || type == PROTO_COMMAND_MARKET_SELL;
    counts->trades += type == PROTO_COMMAND_ACCEPT;
    if (reply->has_traders)
        actor->errands.version = reply->version;
    for (size_t i = 0; i < reply->order_count; i++)
        if (!reply->orders[i].mine && text_equal(reply->orders[i].side, PROTO_SIDE_SELL))
            actor->errands.offer = reply->orders[i];
}

static int32_t some_of(Turn turn, int32_t most)
{
    return rng_range(turn.rng, 1, MIN(most, MAX_PIECES));
}

static int32_t any_price(Turn turn)
{
    return PRICE + rng_range(turn.rng, -5, 5);
}

static bool stock_up(Turn turn)
{
    const ProtoItem *gold = turn_any_held(turn, "gold");
    if (!turn_any_held(turn, CLOTH))
        return turn_gm(turn, "give " CLOTH " 20");
    return (!gold || gold->amount < PRICE * MAX_PIECES) && turn_gm(turn, "give gold 1000");
}

static bool shop(Turn turn)
{
    const ProtoEntity *tailor =
        turn_any_seen(turn, PROTO_KIND_CREATURE, "tailor", HAUNT_RADIUS + 1);
    const ProtoItem *cloth = turn_any_held(turn, CLOTH);
    const ProtoItem *trousers = turn_any_held(turn, "trousers");
    if (!tailor)
        return false;
    const ProtoCommand commands[] = {
        {PROTO_COMMAND_SHOP, .shop = {tailor->id}},
        {PROTO_COMMAND_WALLET},
        {PROTO_COMMAND_TALK, .talk = {tailor->id, "learn:tailoring"}},
        {PROTO_COMMAND_BUY, .buy = {tailor->id, CLOTH, some_of(turn, MAX_PIECES)}},
        {PROTO_COMMAND_SELL, .sell = {tailor->id, cloth ? cloth->id : 1, 1}},
        {PROTO_COMMAND_COMMISSION,
         .commission = {tailor->id, trousers ? trousers->id : 1, "refine"}},
    };
    return turn_send(turn, commands[rng_range(turn.rng, 0, COUNT_OF(commands) - 1)]);
}

static bool open_trade(Turn turn)
{
    Id partner = turn.run->actors[(turn.actor->number + 1) % MERCHANTS].id;
    const ProtoEntity *seen = idmap_get(&turn.actor->view, partner);
    if (!seen)
        return false;
    if (place_distance(turn.place, proto_entity_place(seen)) > 2)
        return turn_send(turn, (ProtoCommand){PROTO_COMMAND_WALK, .walk = {seen->x, seen->y}});
    return turn_send(turn, (ProtoCommand){PROTO_COMMAND_TRADE, .trade = {partner}});
}

static bool haggle(Turn turn)
{
    const ProtoItem *cloth = turn_any_held(turn, CLOTH);
    Errands *errands = &turn.actor->errands;
    if (!errands->version || !cloth)
        return false;
    const ProtoCommand commands[] = {
        {PROTO_COMMAND_OFFER, .offer = {cloth->id, some_of(turn, cloth->amount)}},
        {PROTO_COMMAND_STAKE, .stake = {any_price(turn)}},
        {PROTO_COMMAND_RETRACT, .retract = {cloth->id}},
        {PROTO_COMMAND_DEAL},
        {PROTO_COMMAND_DECLINE},
    };
    if (rng_chance(turn.rng, 1, 2))
        return turn_send(turn, commands[rng_range(turn.rng, 0, COUNT_OF(commands) - 1)]);
    ProtoCommand accept = {PROTO_COMMAND_ACCEPT, .accept = {errands->version}};
    errands->version = 0;
    return turn_send(turn, accept);
}

static bool offer_at_market(Turn turn)
{
    const ProtoItem *cloth = turn_any_held(turn, CLOTH);
    if (!cloth)
        return false;
    int32_t amount = some_of(turn, cloth->amount);
    return turn_send(turn, (ProtoCommand){PROTO_COMMAND_MARKET_SELL,
                                          .market_sell = {cloth->id, amount, any_price(turn)}});
}

static bool bid_at_market(Turn turn)
{
    ProtoOrder *offer = &turn.actor->errands.offer;
    ProtoMarketBuy buy = {CLOTH, some_of(turn, MAX_PIECES), .order = offer->id};
    buy.price = offer->id ? offer->price : any_price(turn);
    offer->id = 0;
    return turn_send(turn, (ProtoCommand){PROTO_COMMAND_MARKET_BUY, .market_buy = buy});
}

static bool ask_the_clerk(Turn turn)
{
    const ProtoCommand commands[] = {{PROTO_COMMAND_MARKET, .market = {CLOTH}},
                                     {PROTO_COMMAND_MARKET, .market = {CLOTH}},
                                     {PROTO_COMMAND_MARKET_COLLECT},
                                     {PROTO_COMMAND_MARKET_CANCEL}};
    return turn_send(turn, commands[rng_range(turn.rng, 0, COUNT_OF(commands) - 1)]);
}

static const Deed DEEDS[] = {
    {stock_up, 30},        {shop, 10},          {open_trade, 10},    {haggle, 20},
    {offer_at_market, 12}, {bid_at_market, 12}, {ask_the_clerk, 10},
};

bool commerce_act(Turn turn)
{
    if (!actor_is_merchant(turn.actor))
        return false;
    turn_do_any(turn, DEEDS, COUNT_OF(DEEDS));
    return true;
}
