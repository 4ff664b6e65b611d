#include "rules/estate/chests.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/estate/rights.h"
#include "rules/items/decay.h"

Id chest_create(Arena *arena, const EstatePiece *piece)
{
    Item model = item_model(catalog_item(arena->desc.catalog, piece->def->holds), 1);
    Id made = 0;
    item_create(&arena->out.items, &model, (ItemSpot){&arena->ground, .place = piece->place},
                "building", &made);
    return made;
}

bool chest_is_empty(const Arena *arena, Id chest)
{
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items)
        if (chest && item->container == chest)
            return false;
    return true;
}

void chest_spill(Arena *arena, Id chest, Place onto)
{
    if (!chest || !holdings_find(&arena->ground, chest))
        return;
    ARRAY(Id) contents = {0};
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items)
        if (item->container == chest)
            ARRAY_PUSH(&contents, item->id);
    ARRAY_FOR_EACH (const Id, id, &contents)
        item_transfer(&arena->out.items, &arena->ground, *id, 0, decay_spot(arena, onto));
    ARRAY_FREE(&contents);
    // Should anything have stuck, it is left for anyone to empty.
    if (chest_is_empty(arena, chest))
        item_destroy(&arena->out.items, &arena->ground, chest, "building");
}

const EstatePiece *chest_piece(const Arena *arena, const Item *item, Tenure **tenure)
{
    for (size_t i = 0; i < arena->tenures.list.count; i++) {
        Tenure *each = arena->tenures.list.items[i];
        const EstatePiece *piece = estate_at(each->estate, item->place, ESTATE_OBJECT);
        if (!piece || piece->item != item->id)
            continue;
        if (tenure)
            *tenure = each;
        return piece;
    }
    return NULL;
}

Outcome chest_check_right(const Arena *arena, const Body *player, const Item *root)
{
    Tenure *tenure = NULL;
    return chest_piece(arena, root, &tenure)
               ? claim_check_right(arena, tenure->estate, player->id, RIGHT_STORE)
               : (Outcome){0};
}

static bool is_in_store(const Arena *arena, const Estate *estate, const Item *item)
{
    const Item *chest =
        item->container && item->def && item->def->stackable && !item->traits.bound_to
            ? holdings_find(&arena->ground, item->container)
            : NULL;
    const EstatePiece *piece = chest ? estate_at(estate, chest->place, ESTATE_OBJECT) : NULL;
    return piece && piece->item == chest->id && !piece->def->sells;
}

static bool is_material(const Catalog *catalog, const char *key)
{
    for (const PieceDef *def = catalog->pieces; def < catalog->pieces + catalog->piece_count; def++)
        for (int32_t i = 0; i < def->needs_count; i++)
            if (text_equal(def->needs[i].item, key))
                return true;
    return false;
}

void chests_count(const Arena *arena, const Estate *estate, Invoice *out)
{
    ARRAY_FOR_EACH (const Item, item, &arena->ground.items)
        if (is_in_store(arena, estate, item) &&
            (invoice_amount(out, item->key) || is_material(arena->desc.catalog, item->key)))
            invoice_add(out, item->def->key, item->amount);
}

void chests_take(Arena *arena, const Estate *estate, const char *key, int32_t amount)
{
    for (size_t i = arena->ground.items.count; amount > 0 && i-- > 0;) {
        const Item *item = &arena->ground.items.items[i];
        if (!text_equal(item->key, key) || !is_in_store(arena, estate, item))
            continue;
        int32_t taken = MIN(amount, item->amount);
        amount -= taken;
        item_consume(&arena->out.items, &arena->ground, item->id, taken, "building");
    }
}
