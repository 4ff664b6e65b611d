#include "server/sim/batch.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"

static void *entry_for(IdMap *map, uint64_t key, size_t size)
{
    void *entry = idmap_get(map, key);
    if (!entry) {
        entry = memory_alloc(1, size);
        idmap_put(map, key, entry);
    }
    return entry;
}

static StoreOwner character_or_region(Id character, RegionId region)
{
    return character ? (StoreOwner){STORE_OWNER_CHARACTER, character}
                     : (StoreOwner){STORE_OWNER_REGION, region};
}

static void add_parcels(Batch *batch, const ItemBook *book)
{
    ARRAY_FOR_EACH (const SentParcel, sent, &book->sent) {
        StoreOwner to = character_or_region(sent->to.character, sent->to.office);
        ARRAY_PUSH(&batch->rest.parcels, (StoreParcel){sent->id, to, text_duplicate(sent->label)});
    }
    ARRAY_FOR_EACH (const Id, id, &book->accepted)
        ARRAY_PUSH(&batch->rest.accepted, *id);
}

static void add_item(Batch *batch, RegionId region, const ItemChange *change)
{
    if (change->kind == ITEM_LEFT)
        return;
    const Item *item = &change->item;
    StoreItem *row = entry_for(&batch->items, item->id, sizeof *row);
    free(row->details);
    *row = (StoreItem){.id = item->id};
    if (change->kind == ITEM_DESTROYED)
        return;
    TEXT_COPY(row->key, item->key);
    TEXT_COPY(row->slot, item_holder(item).slot);
    row->amount = item->amount;
    StoreOwner owner = change->parcel ? (StoreOwner){STORE_OWNER_PARCEL, change->parcel}
                                      : character_or_region(change->character, region);
    row->owner_kind = owner.kind;
    row->owner = owner.id;
    row->container = item->container;
    row->place = item->place;
    row->details = item_details_write(item);
}

void batch_add_character(Batch *batch, const SavedCharacter *saved)
{
    SavedCharacter *kept = entry_for(&batch->characters, saved->id, sizeof *kept);
    // Changes that were made under an older claim must meet its fence, and be refused.
    if (kept->generation && (kept->generation < saved->generation || kept->serial > saved->serial))
        return;
    free(kept->state);
    *kept = *saved;
    kept->state = text_duplicate(saved->state);
}

static void add_ledger_line(Batch *batch, const LedgerLine *line)
{
    ARRAY_FOR_EACH (StoreLedgerLine, sum, &batch->rest.ledger) {
        if (text_equal(sum->key, line->key) && text_equal(sum->reason, line->reason)) {
            sum->created += line->created;
            sum->destroyed += line->destroyed;
            return;
        }
    }
    StoreLedgerLine first = {.created = line->created, .destroyed = line->destroyed};
    TEXT_COPY(first.key, line->key);
    TEXT_COPY(first.reason, line->reason);
    ARRAY_PUSH(&batch->rest.ledger, first);
}

bool batch_add(Batch *batch, RegionId region, uint64_t epoch, const ArenaOutput *output)
{
    if (!output->items.changes.count && !output->characters.count && !output->patches.count &&
        !output->state && !output->items.sent.count && !output->items.accepted.count)
        return false;

    StoreRegion *fence = entry_for(&batch->regions, region, sizeof *fence);
    fence->id = region;
    if (!fence->epoch) // the oldest, as for a character
        fence->epoch = epoch;
    if (output->state) {
        free(fence->state);
        fence->state = text_duplicate(output->state);
    }
    ARRAY_FOR_EACH (const ItemChange, change, &output->items.changes)
        add_item(batch, region, change);
    add_parcels(batch, &output->items);
    ARRAY_FOR_EACH (const LedgerLine, line, &output->items.ledger)
        add_ledger_line(batch, line);
    ARRAY_FOR_EACH (const SavedCharacter, saved, &output->characters)
        batch_add_character(batch, saved);
    ARRAY_FOR_EACH (const StaticPatch, patch, &output->patches) {
        StorePatch row = {region, patch->place, .damage = patch->damage, .broken = patch->broken};
        TEXT_COPY(row.key, patch->key);
        ARRAY_PUSH(&batch->rest.patches, row);
    }
    return true;
}

bool batch_is_empty(const Batch *batch)
{
    return batch->regions.count == 0 && batch->characters.count == 0;
}

StoreCommit batch_seal(Batch *batch)
{
    StoreCommit commit = batch->rest;
    IDMAP_FOR_EACH (const StoreRegion, region, &batch->regions)
        ARRAY_PUSH(&commit.regions, *region);
    IDMAP_FOR_EACH (const SavedCharacter, saved, &batch->characters)
        ARRAY_PUSH(&commit.characters, (StoreCharacter){.id = saved->id,
                                                        .generation = saved->generation,
                                                        .place = saved->place,
                                                        .state = saved->state});
    IDMAP_FOR_EACH (const StoreItem, item, &batch->items) {
        if (item->amount)
            ARRAY_PUSH(&commit.items, *item);
        else
            ARRAY_PUSH(&commit.destroyed, item->id);
    }
    idmap_free_with_values(&batch->regions);
    idmap_free_with_values(&batch->characters);
    idmap_free_with_values(&batch->items);
    *batch = (Batch){0};
    return commit;
}

bool batch_load_items(const StoreItems *stored, const Catalog *catalog, Holdings *out, Error *err)
{
    ARRAY_FOR_EACH (const StoreItem, row, stored) {
        Item item = {.id = row->id,
                     .def = catalog_item(catalog, row->key),
                     .amount = row->amount,
                     .container = row->container,
                     .slot = slot_from_name(row->slot),
                     .place = row->place};
        TEXT_COPY(item.key, row->key);
        if (!item_details_read(&item, row->details, err))
            return error_prefix(err, "item %" PRIu64, row->id);
        holdings_insert(out, &item);
    }
    return holdings_check(out, err);
}
