// Nothing soulbound goes into a building, for demolishing would give it back unbound.
#include "rules/estate/materials.h"

#include "rules/arena_state.h"
#include "rules/estate/chests.h"
#include "rules/estate/rights.h"
#include "rules/items/decay.h"
#include "rules/items/exchange.h"
#include "rules/player.h"

Invoice materials_at_hand(const Arena *arena, const Body *player, const Tenure *tenure,
                          const Invoice *wanted)
{
    Invoice stored = {0}, all = {0};
    if (wanted->count && claim_rights(arena, tenure->estate, player->id) & RIGHT_STORE)
        chests_count(arena, tenure->estate, &stored);
    ARRAY_FOR_EACH (const InvoiceLine, line, wanted) {
        int64_t amount = item_count_unbound(&player->player->character.holdings, line->item) +
                         invoice_amount(&stored, line->item);
        invoice_add(&all, line->item, tenure->gratis ? INT32_MAX : (int32_t)MIN(amount, INT32_MAX));
    }
    ARRAY_FREE(&stored);
    return all;
}

static ProtoError exchange_carried(Arena *arena, Body *player, const Invoice *cost,
                                   const Invoice *refund)
{
    Holdings *holdings = &player->player->character.holdings;
    ARRAY(ItemNeed) takes = {0};
    ARRAY(Item) makes = {0};
    ARRAY_FOR_EACH (const InvoiceLine, line, cost) {
        int32_t carried = (int32_t)MIN(item_count_unbound(holdings, line->item), line->amount);
        if (carried)
            ARRAY_PUSH(&takes, (ItemNeed){line->item, carried, .unbound = true});
    }
    ARRAY_FOR_EACH (const InvoiceLine, line, refund)
        ARRAY_PUSH(&makes, item_model(catalog_item(arena->desc.catalog, line->item), line->amount));
    Exchange exchange = {
        takes.items, takes.count, makes.items, makes.count, player_backpack(player), "building"};
    ProtoError error = item_exchange(&arena->out.items, holdings, &exchange);
    exchange.into = decay_spot(arena, player->place);
    if (error == PROTO_ERROR_FULL &&
        !(error = item_exchange(&arena->out.items, holdings, &exchange)))
        arena_notify(arena, player, "What you have no room for lies at your feet.");
    ARRAY_FREE(&takes);
    ARRAY_FREE(&makes);
    return error;
}

Outcome materials_settle(Arena *arena, Body *player, const Tenure *tenure, const Invoice *cost,
                         const Invoice *refund)
{
    if (tenure->gratis)
        return (Outcome){0};
    Invoice at_hand = materials_at_hand(arena, player, tenure, cost), from_chests = {0};
    ProtoError error = PROTO_OK;
    ARRAY_FOR_EACH (const InvoiceLine, line, cost) {
        int64_t carried = item_count_unbound(&player->player->character.holdings, line->item);
        invoice_add(&from_chests, line->item, (int32_t)MAX(line->amount - carried, 0));
        if (invoice_amount(&at_hand, line->item) < line->amount)
            error = PROTO_ERROR_NO_MATERIALS;
    }
    error = error ? error : exchange_carried(arena, player, cost, refund);
    for (size_t i = 0; !error && i < from_chests.count; i++)
        chests_take(arena, tenure->estate, from_chests.items[i].item, from_chests.items[i].amount);
    ARRAY_FREE(&at_hand);
    ARRAY_FREE(&from_chests);
    return (Outcome){error};
}
