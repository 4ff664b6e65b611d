#include "rules/trade/deals.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/items/exchange.h"
#include "rules/player.h"
#include "rules/trade/purse.h"
#include "world/sight.h"

enum {
    NEGLECT_MS = 5 * 60 * 1000
};

static Holdings *holdings_of(const Body *player)
{
    return &player->player->character.holdings;
}

// False unless both are here.
static bool find_traders(const Arena *arena, const Deal *deal, Body *traders[2])
{
    for (int side = 0; side < 2; side++)
        traders[side] = arena_body(arena, deal->offers[side].who);
    return traders[0] && traders[1] && traders[0]->player && traders[1]->player;
}

static void tell(Arena *arena, const Deal *deal, const char *how)
{
    for (int side = 0; side < 2; side++) {
        ProtoEvent event = {PROTO_EVENT_DEAL, deal->offers[side].who, deal->offers[!side].who};
        TEXT_COPY(event.how, how);
        arena_emit(arena, event);
    }
}

// Versions follow the clock, so that they do not repeat when the region starts again.
static void renew(Arena *arena, Deal *deal, const char *how)
{
    deal->version = arena->deals.last_version = MAX(arena->deals.last_version + 1, arena->now);
    deal->touched_at = arena->now;
    deal->offers[0].accepted = deal->offers[1].accepted = false;
    tell(arena, deal, how);
}

static void end(Arena *arena, Deal *deal, const char *how)
{
    tell(arena, deal, how);
    ARRAY_REMOVE(&arena->deals.list, (size_t)(deal - arena->deals.list.items));
}

Deal *deals_find(const Arena *arena, Id player)
{
    ARRAY_FOR_EACH (Deal, deal, &arena->deals.list)
        if (deal->offers[0].who == player || deal->offers[1].who == player)
            return deal;
    return NULL;
}

Deal *deals_open(Arena *arena, const Body *opener, const Body *partner)
{
    uint64_t nothing = offer_print(&(Offer){0}, holdings_of(opener));
    ARRAY_PUSH(&arena->deals.list,
               (Deal){{{opener->id, .print = nothing}, {partner->id, .print = nothing}}});
    renew(arena, ARRAY_LAST(&arena->deals.list), "opened");
    return ARRAY_LAST(&arena->deals.list);
}

void deals_leave(Arena *arena, Id player, const char *how)
{
    Deal *deal = deals_find(arena, player);
    if (deal)
        end(arena, deal, how);
}

Outcome deals_check_reach(const Arena *arena, Place one, Place other)
{
    if (one.level != other.level || place_distance(one, other) > arena->ruleset->commerce.reach)
        return (Outcome){PROTO_ERROR_TOO_FAR};
    return (Outcome){world_can_see(arena->desc.map, one, other) ? PROTO_OK : PROTO_ERROR_NO_SIGHT};
}

// A deal keeps its traders in this arena, which they must not walk off the edge of.
static bool can_trade(const Arena *arena, const Body *trader)
{
    return !body_is_dead(trader) && !trader->player->jumping &&
           region_id_distance(arena->desc.region, trader->place) < ARENA_OVERHANG;
}

static bool are_together(const Arena *arena, const Deal *deal, Body *traders[2])
{
    return find_traders(arena, deal, traders) && can_trade(arena, traders[0]) &&
           can_trade(arena, traders[1]) &&
           !deals_check_reach(arena, traders[0]->place, traders[1]->place).error;
}

Deal *deals_current(Arena *arena, Id player)
{
    Body *traders[2];
    Deal *deal = deals_find(arena, player);
    if (deal && !are_together(arena, deal, traders)) {
        end(arena, deal, "parted");
        return NULL;
    }
    if (deal)
        deals_review(arena, deal);
    return deal;
}

void deals_review(Arena *arena, Deal *deal)
{
    bool changed = false;
    for (Offer *offer = deal->offers; offer < deal->offers + 2; offer++) {
        const Holdings *holdings = holdings_of(arena_body(arena, offer->who));
        offer_prune(offer, holdings);
        uint64_t print = offer_print(offer, holdings);
        changed = changed || print != offer->print;
        offer->print = print;
    }
    if (changed)
        renew(arena, deal, "changed");
}

// Moves those of an offer's lines that fit, and takes them off it. Returns how many that was.
static int32_t give_what_fits(Arena *arena, Offer *offer, Body *from, Body *to, ProtoError *refusal)
{
    int32_t before = offer->line_count;
    for (int32_t i = offer->line_count; i-- > 0;) {
        OfferLine *line = &offer->lines[i];
        ProtoError error = item_transfer(&arena->out.items, holdings_of(from), line->item,
                                         line->amount, player_backpack(to));
        if (error)
            *refusal = error;
        else
            *line = offer->lines[--offer->line_count];
    }
    return before - offer->line_count;
}

// What one gives makes room for what it gets, so the two take turns until neither can go on.
static ProtoError swap(Arena *arena, Deal left, Body *traders[2])
{
    ProtoError refusal = PROTO_OK;
    for (int32_t moved = 1; moved;) {
        refusal = PROTO_OK;
        moved = 0;
        for (int side = 0; side < 2; side++)
            moved +=
                give_what_fits(arena, &left.offers[side], traders[side], traders[!side], &refusal);
    }
    int64_t owed = (int64_t)left.offers[0].gold - left.offers[1].gold;
    int payer = owed < 0;
    return refusal ? refusal
                   : purse_hand_over(arena, traders[payer], payer ? -owed : owed,
                                     player_backpack(traders[!payer]));
}

// The journal has room for one kind of goods: the first that the player got, or else gave.
static Payment describe(const Deal *deal, Body *traders[2], int side)
{
    Payment payment = {"trade", .party = traders[!side]->player->character.name};
    int giver = deal->offers[!side].line_count ? !side : side;
    const Offer *offer = &deal->offers[giver];
    const Item *first =
        offer->line_count ? holdings_find(holdings_of(traders[giver]), offer->lines[0].item) : NULL;
    if (first && first->def) {
        payment.key = first->def->key;
        payment.amount = offer->lines[0].amount;
    }
    return payment;
}

static ProtoError carry_out(Arena *arena, const Deal *deal, Body *traders[2])
{
    Payment payments[2] = {describe(deal, traders, 0), describe(deal, traders, 1)};
    int64_t before[2] = {purse_count(traders[0]), purse_count(traders[1])};
    ItemAttempt attempt =
        item_attempt_begin(&arena->out.items, holdings_of(traders[0]), holdings_of(traders[1]));
    ProtoError refusal = swap(arena, *deal, traders);
    item_attempt_end(&attempt, !refusal);
    for (int side = 0; side < 2 && !refusal; side++)
        purse_note(arena, traders[side], purse_count(traders[side]) - before[side], payments[side]);
    return refusal;
}

Outcome deals_accept(Arena *arena, Deal *deal, Id player)
{
    Body *traders[2];
    if (!find_traders(arena, deal, traders))
        return (Outcome){PROTO_ERROR_BAD_STATE};
    int side = deal->offers[1].who == player;
    deal->offers[side].accepted = true;
    deal->touched_at = arena->now;
    if (!deal->offers[!side].accepted) {
        tell(arena, deal, "accepted");
        return (Outcome){0};
    }
    Outcome outcome = {carry_out(arena, deal, traders), .durable = true};
    if (!outcome.error) {
        end(arena, deal, "done");
        return outcome;
    }
    if (outcome.error == PROTO_ERROR_FULL)
        outcome.message = "One of you has no room for all that. Nothing has changed hands.";
    arena_notify_refusal(arena, traders[!side], outcome);
    renew(arena, deal, "changed");
    return outcome;
}

void deals_step(Arena *arena)
{
    for (size_t i = arena->deals.list.count; i-- > 0;) {
        Deal *deal = &arena->deals.list.items[i];
        Body *traders[2];
        if (!are_together(arena, deal, traders))
            end(arena, deal, "parted");
        else if (arena->now - deal->touched_at >= NEGLECT_MS)
            end(arena, deal, "lapsed");
        else if (arena->out.items.changes.count)
            deals_review(arena, deal);
    }
}

void deals_carry(Carrier carrier, Deals *deals)
{
    CARRY(carrier, deals->last_version);
    CARRY_COUNT(carrier, Deal, &deals->list);
    ARRAY_FOR_EACH (Deal, deal, &deals->list) {
        CARRY(carrier, deal->version);
        CARRY(carrier, deal->touched_at);
        for (Offer *offer = deal->offers; offer < deal->offers + 2; offer++) {
            CARRY_UP_TO(carrier, offer->who, ID_MAX);
            CARRY_UP_TO(carrier, offer->gold, INT32_MAX);
            CARRY(carrier, offer->print);
            CARRY(carrier, offer->accepted);
            CARRY_UP_TO(carrier, offer->line_count, OFFER_MAX_LINES);
            for (int32_t i = 0; i < offer->line_count; i++) {
                CARRY_UP_TO(carrier, offer->lines[i].item, ID_MAX);
                CARRY_UP_TO(carrier, offer->lines[i].amount, INT32_MAX);
            }
        }
    }
}
