#include "rules/items/item.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "catalog/gear.h"

bool item_is_container(const Item *item)
{
    return item->def && item->def->container.max_items > 0;
}

bool item_is_remains(const Item *item)
{
    return item->remains.species[0] != 0;
}

static bool traits_equal(const ItemTraits *a, const ItemTraits *b)
{
    return make_equal(&a->make, &b->make) && a->maker == b->maker && text_equal(a->venom, b->venom);
}

bool item_stacks_with(const Item *a, const Item *b)
{
    return a->def && a->def->stackable && a->def == b->def && traits_equal(&a->traits, &b->traits);
}

int64_t item_weight(const Catalog *catalog, const Item *item, int32_t amount)
{
    return item->def ? (int64_t)item_resolve_weight(catalog, item->def, &item->traits.make) * amount
                     : 0;
}

ProtoHolder item_holder(const Item *item)
{
    ProtoHolder holder = {.container = item->container};
    if (item->slot != SLOT_NONE)
        TEXT_COPY(holder.slot, slot_name(item->slot));
    return holder;
}

ProtoItem item_listing(const Item *item, const Catalog *catalog)
{
    ProtoItem listing = {
        .id = item->id, .amount = item->amount, .in = item_holder(item), .make = item->traits.make};
    TEXT_COPY(listing.key, item->key);
    item_label(item, catalog, listing.label);
    return listing;
}

bool item_has_spell(const Item *book, const PowerDef *spell)
{
    if (!book->def || !book->def->spellbook || !spell->page)
        return false;
    int32_t bit = spell->page - 1;
    return (spell->circle && spell->circle <= book->def->circles) ||
           (book->traits.pages[bit / 64] >> bit % 64 & 1);
}

void item_traits_add_page(ItemTraits *traits, int32_t page)
{
    traits->pages[(page - 1) / 64] |= UINT64_C(1) << (page - 1) % 64;
}

void item_label(const Item *item, const Catalog *catalog, char label[KEY_SIZE])
{
    Place mark = item->traits.mark;
    label[0] = '\0';
    if (item->traits.marked && mark.level) {
        snprintf(label, KEY_SIZE, "%d, %d, level %d", mark.x, mark.y, mark.level);
    } else if (item->traits.marked) {
        snprintf(label, KEY_SIZE, "%d, %d", mark.x, mark.y);
    } else if (item->traits.doses > 0) {
        snprintf(label, KEY_SIZE, "envenomed (%d)", item->traits.doses);
    } else if (item->def && item->def->spellbook) {
        int spells = 0;
        for (size_t i = 0; i < catalog->power_count; i++)
            spells += item_has_spell(item, &catalog->powers[i]);
        snprintf(label, KEY_SIZE, "%d spell%s", spells, spells == 1 ? "" : "s");
    }
}

// The position of the first item whose id is not below `id`.
static size_t lower_bound(const Holdings *holdings, Id id)
{
    size_t low = 0;
    size_t high = holdings->items.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (holdings->items.items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Item *holdings_find(const Holdings *holdings, Id id)
{
    size_t at = lower_bound(holdings, id);
    bool found = at < holdings->items.count && holdings->items.items[at].id == id;
    return found ? &holdings->items.items[at] : NULL;
}

Item *holdings_in_slot(const Holdings *holdings, Slot slot)
{
    ARRAY_FOR_EACH (Item, item, &holdings->items)
        if (item->slot == slot)
            return item;
    return NULL;
}

const Item *holdings_root(const Holdings *holdings, const Item *item)
{
    for (const Item *outer; (outer = holdings_find(holdings, item->container));)
        item = outer;
    return item;
}

bool holdings_is_banked(const Holdings *holdings, const Item *item)
{
    return holdings_root(holdings, item)->slot == SLOT_BANK;
}

int holdings_depth_within(const Holdings *holdings, const Item *item, Id ancestor)
{
    for (int depth = 0; item; item = holdings_find(holdings, item->container), depth++)
        if (item->id == ancestor)
            return depth;
    return -1;
}

void holdings_insert(Holdings *holdings, const Item *item)
{
    ASSERT(!holdings_find(holdings, item->id));
    size_t at = lower_bound(holdings, item->id);
    ARRAY_RESERVE(&holdings->items, holdings->items.count + 1);
    Item *gap = &holdings->items.items[at];
    memmove(gap + 1, gap, (holdings->items.count - at) * sizeof *gap);
    *gap = *item;
    holdings->items.count++;
}

bool holdings_check(const Holdings *holdings, Error *err)
{
    ARRAY_FOR_EACH (const Item, item, &holdings->items) {
        size_t depth = 0;
        for (const Item *inner = item; inner->container; depth++) {
            inner = holdings_find(holdings, inner->container);
            if (!inner)
                return error_set(err, "item %" PRIu64 " is in a container that its owner lacks",
                                 item->id);
            if (depth > holdings->items.count)
                return error_set(err, "item %" PRIu64 " is inside itself", item->id);
        }
    }
    return true;
}
