#include "rules/market/clerk.h"

#include "base/maths.h"
#include "base/text.h"
#include "catalog/gear.h"
#include "rules/arena_state.h"
#include "rules/items/custody.h"
#include "rules/items/exchange.h"
#include "rules/offices/petition.h"
#include "rules/player.h"
#include "rules/realms/realm.h"
#include "rules/trade/keepers.h"
#include "rules/trade/purse.h"

enum {
    STROLL = 24,         // tiles that a rider covers while a command may wait
    IDS_PER_DELIVERY = 2 // for the part that fits, and the parcel of the rest
};

// Fills in where the player stands and who it is.
static Outcome approach(Arena *arena, Body *player, Docket *docket)
{
    const Township *town = NULL;
    Outcome reach = keeper_check_reach(arena, player, "market", &town);
    if (reach.error || reach.stalled)
        return reach;
    if (!town)
        return (Outcome){PROTO_ERROR_BAD_STATE, "There is no market outside a town."};
    docket->town = (int32_t)township_index(arena->desc.townships, town);
    docket->owner = player->id;
    TEXT_COPY(docket->name, player->player->character.name);
    return (Outcome){0};
}

Outcome command_market(Arena *arena, Body *player, const ProtoCommand *command)
{
    Docket visit = {0};
    if (petition_is_pending(player)) {
        // Reach was checked when it was first asked, and the answer follows whoever strolls off.
        const Township *town = keeper_town_near(arena, player->place, "market", STROLL);
        if (!town)
            return (Outcome){command->type == PROTO_COMMAND_MARKET ? PROTO_ERROR_TOO_FAR
                                                                   : PROTO_ERROR_NO_ANSWER};
        visit.town = (int32_t)township_index(arena->desc.townships, town);
    } else {
        Outcome outcome = approach(arena, player, &visit);
        if (outcome.error)
            return outcome;
    }
    return petition_send(arena, player, office_id(OFFICE_MARKET, visit.town));
}

// Its price must go in one stack, as a parcel holds one item.
static Outcome check_terms(const Arena *arena, const Docket *terms)
{
    if (text_equal(terms->key, PURSE_COIN))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Gold is not bought or sold."};
    if ((int64_t)terms->amount * terms->price > arena->ruleset->stack_limit)
        return (Outcome){PROTO_ERROR_BAD_AMOUNT,
                         "One order may be worth no more than a full stack of gold."};
    return (Outcome){0};
}

static bool holds_anything(const Holdings *holdings, Id container)
{
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (item->container == container)
            return true;
    return false;
}

Outcome command_market_sell(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoMarketSell *sell = &command->market_sell;
    Docket terms = {DOCKET_SELL, .price = sell->price};
    Outcome outcome = approach(arena, player, &terms);
    if (outcome.error || outcome.stalled)
        return outcome;
    Holdings *holdings = &player->player->character.holdings;
    const Item *item = holdings_find(holdings, sell->item);
    if (!item)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "You are not carrying that."};
    outcome = item_may_change_hands(holdings, item);
    if (outcome.error)
        return outcome;
    if (holds_anything(holdings, item->id))
        return (Outcome){PROTO_ERROR_BAD_MOVE, "Empty it first."};
    TEXT_COPY(terms.key, item->key);
    terms.amount = sell->amount ? sell->amount : item->amount;
    outcome = check_terms(arena, &terms);
    if (outcome.error)
        return outcome;
    return (Outcome){docket_send(&terms, &arena->out.items, holdings, item->id, terms.amount),
                     .durable = true};
}

static Outcome check_ware(const Catalog *catalog, const Docket *terms)
{
    const ItemDef *def = catalog_item(catalog, terms->key);
    if (!def || def->fixed)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "Nobody could sell you that."};
    ItemMake make = {0};
    TEXT_COPY(make.material, terms->material);
    TEXT_COPY(make.quality, terms->quality);
    if (!item_check_make(catalog, def, &make, NULL))
        return (Outcome){PROTO_ERROR_BAD_FIELD, "It is not made in that material or quality."};
    return (Outcome){0};
}

static const Item *carried_coin(const Holdings *holdings, Id other_than)
{
    const Item *largest = NULL;
    ARRAY_FOR_EACH (const Item, item, &holdings->items)
        if (item->id != other_than && text_equal(item->key, PURSE_COIN) &&
            (!largest || item->amount > largest->amount) && !holdings_is_banked(holdings, item))
            largest = item;
    return largest;
}

// Heaps carried coin on the largest stack until that will do, and sends it.
static ProtoError send_coin(ItemBook *book, Holdings *holdings, const Docket *terms, int32_t gold)
{
    Id heap = carried_coin(holdings, 0)->id;
    for (const Item *stack; (stack = holdings_find(holdings, heap))->amount < gold;) {
        const Item *more = carried_coin(holdings, heap);
        ProtoError refusal =
            item_transfer(book, holdings, more->id, MIN(more->amount, gold - stack->amount),
                          (ItemSpot){holdings, stack->container, .stack = heap});
        if (refusal)
            return refusal;
    }
    return docket_send(terms, book, holdings, heap, gold);
}

Outcome command_market_buy(Arena *arena, Body *player, const ProtoCommand *command)
{
    const ProtoMarketBuy *buy = &command->market_buy;
    Docket terms = {DOCKET_BUY, .amount = buy->amount, .price = buy->price, .only = buy->order};
    TEXT_COPY(terms.key, buy->key);
    TEXT_COPY(terms.material, buy->material);
    TEXT_COPY(terms.quality, buy->quality);
    Outcome outcome = approach(arena, player, &terms);
    if (outcome.error || outcome.stalled)
        return outcome;
    outcome = check_ware(arena->desc.catalog, &terms);
    outcome = outcome.error ? outcome : check_terms(arena, &terms);
    if (outcome.error)
        return outcome;
    int32_t gold = terms.amount * terms.price;
    if (purse_count(player) < gold)
        return (Outcome){PROTO_ERROR_NO_GOLD};

    Holdings *holdings = &player->player->character.holdings;
    ItemAttempt attempt = item_attempt_begin(&arena->out.items, holdings, NULL);
    ProtoError refusal = send_coin(&arena->out.items, holdings, &terms, gold);
    item_attempt_end(&attempt, !refusal);
    if (!refusal)
        purse_note(arena, player, -gold,
                   (Payment){.kind = "market_order", .key = terms.key, .amount = terms.amount});
    return (Outcome){refusal, .durable = true};
}

static int32_t amount_that_fits(const ItemBook *book, Item model, ItemSpot spot)
{
    int32_t fits = 0;
    for (int32_t too_many = model.def ? model.amount : 0; too_many - fits > 1;) {
        model.amount = fits + (too_many - fits) / 2;
        if (item_check_create(book, &model, spot) == PROTO_OK)
            fits = model.amount;
        else
            too_many = model.amount;
    }
    return fits;
}

static void tell_of(Arena *arena, Body *player, const Docket *docket, const Item *item)
{
    const Catalog *catalog = arena->desc.catalog;
    const ItemDef *def = catalog_item(catalog, docket->key);
    const char *ware = !def ? docket->key : docket->amount == 1 ? def->name : def->plural;
    char text[PROTO_TEXT_MAX + 1] = "";
    if (docket->kind == DOCKET_PROCEEDS)
        TEXT_FORMAT(text, "%s has bought %d %s of yours at the market. Your share is %d gold.",
                    docket->name, docket->amount, ware, item->amount);
    else if (docket->kind == DOCKET_BOUGHT)
        TEXT_FORMAT(text, "You buy %d %s from %s for %d gold.", docket->amount, ware, docket->name,
                    docket->amount * docket->price);
    else if (docket->kind == DOCKET_MISSED)
        TEXT_COPY(text, "That offer has gone, and the rest of your gold is returned.");
    else if (docket->kind == DOCKET_REFUSED)
        TEXT_COPY(text, "The market can take no more orders of yours, and returns this one.");
    if (text[0])
        arena_notify(arena, player, text);
}

bool clerk_read_filled(Arena *arena, Body *player, const OpenLetter *letter)
{
    const Townships *townships = arena->desc.townships;
    Docket receipt;
    if (!docket_read(letter->label, &receipt, NULL) || !townships ||
        (size_t)receipt.town >= townships->towns.count)
        return true;
    const ItemDef *def = catalog_item(arena->desc.catalog, receipt.key);
    char text[PROTO_TEXT_MAX + 1];
    TEXT_FORMAT(text, "%s has sold you %d %s on your order. Collect at the market of %s.",
                receipt.name, receipt.amount,
                !def                  ? receipt.key
                : receipt.amount == 1 ? def->name
                                      : def->plural,
                townships->towns.items[receipt.town].name);
    arena_notify(arena, player, text);
    return true;
}

bool clerk_deliver(Arena *arena, Body *player, Parcel *parcel, const Docket *docket)
{
    ItemBook *book = &arena->out.items;
    if (arena_ids_left(arena) < IDS_PER_DELIVERY)
        return false;
    Item item = *parcel_item(parcel);
    ItemSpot pack = player_backpack(player);
    tell_of(arena, player, docket, &item);
    int32_t taken = item.amount;
    if (parcel_accept(book, parcel, pack) != PROTO_OK) {
        taken = amount_that_fits(book, item, pack);
        if (taken && item_transfer(book, &parcel->contents, item.id, taken, pack))
            taken = 0;
        Docket rest = {DOCKET_KEEP, docket->town, player->id};
        ProtoError refusal = docket_send(&rest, book, &parcel->contents, item.id, 0);
        ASSERT(!refusal);
        ARRAY_PUSH(&book->accepted, parcel->contents.parcel);
        player->player->unsaved = true; // only a commit of its recipient can accept a parcel
        arena_notify(arena, player, "What your backpack has no room for waits at the market.");
    }
    if (taken && text_equal(item.key, PURSE_COIN)) {
        bool sale = docket->kind == DOCKET_PROCEEDS;
        realm_note_income(arena, player, sale ? taken : 0);
        purse_note(arena, player, taken,
                   (Payment){.kind = sale ? "market_sale" : "market_refund",
                             .key = text_equal(docket->key, PURSE_COIN) ? "" : docket->key,
                             .amount = sale ? docket->amount : 0,
                             .party = sale ? docket->name : ""});
    }
    return true;
}
