#include "trials/books.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/sim/batch.h"

static void forget_item(StoreContents *stored, Id id)
{
    for (size_t i = 0; i < stored->items.count; i++) {
        if (stored->items.items[i].id == id) {
            free(stored->items.items[i].details);
            ARRAY_REMOVE(&stored->items, i);
            return;
        }
    }
}

static void forget_parcel(StoreContents *stored, Id id)
{
    size_t i = 0;
    while (i < stored->parcels.count && stored->parcels.items[i].id != id)
        i++;
    ASSERT(i < stored->parcels.count);
    free(stored->parcels.items[i].label);
    ARRAY_REMOVE(&stored->parcels, i);
}

static void add_to_ledger(StoreContents *stored, const StoreLedgerLine *line)
{
    ARRAY_FOR_EACH (StoreLedgerLine, total, &stored->ledger) {
        if (text_equal(total->key, line->key) && text_equal(total->reason, line->reason)) {
            total->created += line->created;
            total->destroyed += line->destroyed;
            return;
        }
    }
    ARRAY_PUSH(&stored->ledger, *line);
}

void books_commit(StoreContents *stored, RegionId region, const ArenaOutput *output)
{
    Batch batch = {0};
    if (!batch_add(&batch, region, 1, output))
        return;
    StoreCommit sealed = batch_seal(&batch);
    ARRAY_FOR_EACH (const Id, id, &sealed.destroyed)
        forget_item(stored, *id);
    ARRAY_FOR_EACH (const StoreItem, item, &sealed.items) {
        forget_item(stored, item->id);
        ARRAY_PUSH(&stored->items, *item);
    }
    ARRAY_FOR_EACH (const Id, id, &sealed.accepted)
        forget_parcel(stored, *id);
    ARRAY_FOR_EACH (const StoreParcel, parcel, &sealed.parcels)
        ARRAY_PUSH(&stored->parcels, *parcel);
    sealed.items.count = sealed.parcels.count = 0; // what they own has moved
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &sealed.ledger)
        add_to_ledger(stored, line);
    ARRAY_FOR_EACH (StoreRegion, row, &stored->regions) {
        if (row->id == region && output->state) {
            free(row->state);
            row->state = text_duplicate(output->state);
        }
    }
    store_commit_free(&sealed);
}

Holdings books_load(const StoreContents *stored, const Catalog *catalog, StoreOwnerKind kind,
                    uint64_t owner)
{
    StoreItems items = {0}; // borrowed
    ARRAY_FOR_EACH (const StoreItem, item, &stored->items)
        if (item->owner_kind == kind && item->owner == owner)
            ARRAY_PUSH(&items, *item);
    Holdings holdings = {0};
    bool loaded = batch_load_items(&items, catalog, &holdings, NULL);
    ASSERT(loaded);
    ARRAY_FREE(&items);
    return holdings;
}
