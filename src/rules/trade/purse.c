#include "rules/trade/purse.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/items/exchange.h"
#include "rules/player.h"

int64_t purse_count(const Body *player)
{
    return item_count(&player->player->character.holdings, PURSE_COIN);
}

static int64_t count_with_bank(const Body *player)
{
    int64_t gold = 0;
    ARRAY_FOR_EACH (const Item, item, &player->player->character.holdings.items)
        gold += text_equal(item->key, PURSE_COIN) ? item->amount : 0;
    return gold;
}

static void reconcile(const Arena *arena, Body *player, int64_t balance)
{
    Wallet *wallet = &player->player->character.wallet;
    int64_t known = wallet->count ? ARRAY_LAST(wallet)->balance : 0;
    if (balance != known)
        wallet_add(wallet, &(ProtoPayment){arena->now, "other", balance - known, balance});
}

void purse_note(Arena *arena, Body *player, int64_t gold, Payment payment)
{
    ProtoPayment line = {.at = arena->now,
                         .gold = gold,
                         .balance = count_with_bank(player),
                         .amount = payment.amount};
    TEXT_COPY(line.kind, payment.kind);
    TEXT_COPY(line.key, payment.key ? payment.key : "");
    TEXT_COPY(line.party, payment.party ? payment.party : "");
    reconcile(arena, player, MAX(line.balance - gold, 0));
    wallet_add(&player->player->character.wallet, &line);
    player->player->unsaved = true;
}

Outcome purse_pay(Arena *arena, Body *player, int64_t gold, Payment payment)
{
    if (gold < 0)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    if (gold > MIN(purse_count(player), INT32_MAX))
        return (Outcome){PROTO_ERROR_NO_GOLD};
    if (gold == 0)
        return (Outcome){0};
    ItemNeed coins = {PURSE_COIN, (int32_t)gold};
    ProtoError refusal = item_exchange(&arena->out.items, &player->player->character.holdings,
                                       &(Exchange){&coins, 1, .reason = payment.kind});
    if (!refusal)
        purse_note(arena, player, -gold, payment);
    return (Outcome){refusal, .durable = true};
}

Outcome purse_receive(Arena *arena, Body *player, int64_t gold, Payment payment)
{
    const ItemDef *coin = catalog_item(arena->desc.catalog, PURSE_COIN);
    if (gold < 0 || gold > INT32_MAX || !coin)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT};
    if (gold == 0)
        return (Outcome){0};
    Item coins = item_model(coin, (int32_t)gold);
    ProtoError refusal =
        item_create(&arena->out.items, &coins, player_backpack(player), payment.kind, NULL);
    if (!refusal)
        purse_note(arena, player, gold, payment);
    return (Outcome){refusal, .durable = true};
}

static const Item *find_coins(const Holdings *holdings)
{
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (text_equal(item->key, PURSE_COIN) && !holdings_is_banked(holdings, item))
            return item;
    return NULL;
}

ProtoError purse_hand_over(Arena *arena, Body *player, int64_t gold, ItemSpot to)
{
    Holdings *holdings = &player->player->character.holdings;
    ASSERT(to.holdings != holdings);
    ProtoError refusal = PROTO_OK;
    while (gold > 0 && !refusal) {
        const Item *coins = find_coins(holdings);
        if (!coins)
            return PROTO_ERROR_NO_GOLD;
        int32_t part = (int32_t)MIN(gold, coins->amount);
        refusal = item_transfer(&arena->out.items, holdings, coins->id, part, to);
        gold -= part;
    }
    return refusal;
}

Outcome command_wallet(Arena *arena, Body *player, const ProtoCommand *command)
{
    const Wallet *wallet = &player->player->character.wallet;
    reconcile(arena, player, count_with_bank(player));
    ProtoReply reply = {.seq = command->seq,
                        .time = arena->now,
                        .has_payments = true,
                        .payment_count = wallet->count};
    if (wallet->count)
        reply.payments = memory_copy(wallet->items, wallet->count * sizeof *wallet->items);
    ARRAY_PUSH(&arena->out.replies, (ArenaReply){player->id, reply});
    return (Outcome){.taken_over = true};
}
