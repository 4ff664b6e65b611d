#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/memory/tables.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_items(const void *a, const void *b)
{
    return COMPARE(((const StoreItem *)a)->id, ((const StoreItem *)b)->id);
}

static int compare_parcels(const void *a, const void *b)
{
    return COMPARE(((const StoreParcel *)a)->id, ((const StoreParcel *)b)->id);
}

static int compare_regions(const void *a, const void *b)
{
    return COMPARE(((const StoreRegion *)a)->id, ((const StoreRegion *)b)->id);
}

static int compare_patches(const void *first, const void *second)
{
    const StorePatch *a = first, *b = second;
    if (a->region != b->region)
        return COMPARE(a->region, b->region);
    if (a->place.x != b->place.x)
        return COMPARE(a->place.x, b->place.x);
    if (a->place.y != b->place.y)
        return COMPARE(a->place.y, b->place.y);
    if (a->place.level != b->place.level)
        return COMPARE(a->place.level, b->place.level);
    return strcmp(a->key, b->key);
}

static int compare_ledger_lines(const void *first, const void *second)
{
    const StoreLedgerLine *a = first, *b = second;
    int by_key = strcmp(a->key, b->key);
    return by_key != 0 ? by_key : strcmp(a->reason, b->reason);
}

static char *copy_json(const char *json)
{
    return json ? text_duplicate(json) : NULL;
}

static StoreItem copy_item(StoreItem item)
{
    item.details = copy_json(item.details);
    return item;
}

static StoreRegion copy_region(StoreRegion region)
{
    region.state = copy_json(region.state);
    return region;
}

static StoreCharacter copy_character(StoreCharacter character)
{
    character.state = copy_json(character.state);
    return character;
}

static StoreParcel copy_parcel(StoreParcel parcel)
{
    parcel.label = copy_json(parcel.label);
    return parcel;
}

static StoreParcel *find_parcel(MemoryStore *tables, Id id)
{
    ARRAY_FOR_EACH (StoreParcel, parcel, &tables->parcels) {
        if (parcel->id == id)
            return parcel;
    }
    return NULL;
}

CharacterRow *tables_character(MemoryStore *tables, Id id)
{
    ARRAY_FOR_EACH (CharacterRow, row, &tables->characters) {
        if (row->character.id == id)
            return row;
    }
    return NULL;
}

static StreamRow *find_stream(MemoryStore *tables, const char *name)
{
    ARRAY_FOR_EACH (StreamRow, stream, &tables->streams) {
        if (text_equal(stream->name, name))
            return stream;
    }
    return NULL;
}

static uint64_t stream_number(MemoryStore *tables, const char *name)
{
    const StreamRow *stream = find_stream(tables, name);
    return stream ? stream->number : 0;
}

void tables_read_items_of(const MemoryStore *tables, StoreOwner owner, StoreItems *out)
{
    size_t first = out->count;
    IDMAP_FOR_EACH (const StoreItem, item, &tables->items) {
        if (item->owner_kind == owner.kind && item->owner == owner.id)
            ARRAY_PUSH(out, copy_item(*item));
    }
    if (out->count > first)
        array_sort(out->items + first, out->count - first, sizeof *out->items, compare_items);
}

bool tables_lease_ids(Store *store, uint64_t count, Id *first)
{
    MemoryStore *tables = tables_of(store);
    if (tables->next_id + count - 1 > ID_MAX)
        return false;
    *first = tables->next_id;
    tables->next_id += count;
    return true;
}

bool tables_read_stream(Store *store, const char *name, StoreStream *out)
{
    MemoryStore *tables = tables_of(store);
    const StreamRow *stream = find_stream(tables, name);
    *out = (StoreStream){stream_number(tables, name), tables->shard_time_ms,
                         stream ? stream->node : 0};
    return true;
}

bool tables_join(Store *store, const StoreMember *self)
{
    roster_join(&tables_of(store)->roster, self);
    return true;
}

bool tables_heartbeat(Store *store, const StoreMember *self, int32_t expiry_ms, StoreMembers *out)
{
    return roster_heartbeat(&tables_of(store)->roster, self, expiry_ms, out);
}

bool tables_leave(Store *store, NodeId node)
{
    roster_leave(&tables_of(store)->roster, node);
    return true;
}

bool tables_claim_region(Store *store, RegionId id, StoreClaimant claimant, StoreRegionClaim *out)
{
    MemoryStore *tables = tables_of(store);
    RegionRow *row = idmap_get(&tables->regions, id);
    Lease lease = row ? (Lease){row->region.epoch, row->region.holder, row->ticket} : (Lease){0};
    bool granted = roster_claim(&tables->roster, claimant, &lease, &out->holder);
    out->region = (StoreRegion){id, lease.number};
    if (!granted)
        return false;
    if (!row) {
        row = MEMORY_NEW(RegionRow);
        idmap_put(&tables->regions, id, row);
    }
    *row = (RegionRow){{id, lease.number, row->region.state, lease.holder}, lease.ticket};
    out->region = copy_region(row->region);
    tables_read_items_of(tables, (StoreOwner){STORE_OWNER_REGION, id}, &out->items);
    ARRAY_FOR_EACH (const StorePatch, patch, &tables->patches) {
        if (patch->region == id)
            ARRAY_PUSH(&out->patches, *patch);
    }
    ARRAY_SORT(&out->patches, compare_patches);
    return true;
}

bool tables_claim_character(Store *store, Id id, StoreClaimant claimant, StoreCharacterClaim *out)
{
    MemoryStore *tables = tables_of(store);
    CharacterRow *row = tables_character(tables, id);
    if (!row)
        return false;
    Lease lease = {row->character.generation, row->character.holder, row->ticket};
    bool granted = roster_claim(&tables->roster, claimant, &lease, &out->holder);
    row->character.generation = lease.number;
    row->character.holder = lease.holder;
    row->ticket = lease.ticket;
    out->character = copy_character(row->character);
    if (granted)
        tables_read_items_of(tables, (StoreOwner){STORE_OWNER_CHARACTER, id}, &out->items);
    return granted;
}

static bool check_fences(MemoryStore *tables, const StoreCommit *commit, Error *why_refused)
{
    if (!roster_has(&tables->roster, commit->node))
        return store_refuse_node(commit->node, why_refused);
    if (commit->number != stream_number(tables, commit->stream) + 1)
        return store_refuse_number(commit, why_refused);
    ARRAY_FOR_EACH (const StoreRegion, region, &commit->regions) {
        const RegionRow *row = idmap_get(&tables->regions, region->id);
        if (!row || row->region.epoch != region->epoch || row->region.holder != commit->node)
            return store_refuse_region(region, why_refused);
    }
    ARRAY_FOR_EACH (const StoreCharacter, character, &commit->characters) {
        const CharacterRow *row = tables_character(tables, character->id);
        if (!row || row->character.generation != character->generation ||
            row->character.holder != commit->node)
            return store_refuse_character(character, why_refused);
    }
    ARRAY_FOR_EACH (const Id, id, &commit->accepted) {
        const StoreParcel *parcel = find_parcel(tables, *id);
        if (!parcel || !store_commit_names(commit, parcel->to))
            return store_refuse_parcel(*id, why_refused);
    }
    return true;
}

static void advance_stream(MemoryStore *tables, const StoreCommit *commit)
{
    StreamRow *stream = find_stream(tables, commit->stream);
    if (!stream) {
        ARRAY_PUSH(&tables->streams, (StreamRow){0});
        stream = ARRAY_LAST(&tables->streams);
        TEXT_COPY(stream->name, commit->stream);
    }
    stream->number = commit->number;
    stream->node = commit->node;
    tables->shard_time_ms = MAX(tables->shard_time_ms, commit->shard_time_ms);
}

static void write_state(char **stored, const char *state)
{
    if (!state)
        return;
    free(*stored);
    *stored = text_duplicate(state);
}

static void delete_item(MemoryStore *tables, Id id)
{
    StoreItem *item = idmap_remove(&tables->items, id);
    if (item)
        free(item->details);
    free(item);
}

static void write_item(MemoryStore *tables, const StoreItem *item)
{
    delete_item(tables, item->id);
    StoreItem copy = copy_item(*item);
    idmap_put(&tables->items, item->id, memory_copy(&copy, sizeof copy));
}

static void write_patch(MemoryStore *tables, const StorePatch *patch)
{
    ARRAY_FOR_EACH (StorePatch, stored, &tables->patches) {
        if (compare_patches(stored, patch) == 0) {
            *stored = *patch;
            return;
        }
    }
    ARRAY_PUSH(&tables->patches, *patch);
}

static void add_to_ledger(MemoryStore *tables, const StoreLedgerLine *line)
{
    ARRAY_FOR_EACH (StoreLedgerLine, total, &tables->ledger) {
        if (compare_ledger_lines(total, line) == 0) {
            total->created += line->created;
            total->destroyed += line->destroyed;
            return;
        }
    }
    ARRAY_PUSH(&tables->ledger, *line);
}

static void delete_parcel(MemoryStore *tables, Id id)
{
    StoreParcel *parcel = find_parcel(tables, id);
    if (!parcel)
        return;
    free(parcel->label);
    ARRAY_REMOVE(&tables->parcels, (size_t)(parcel - tables->parcels.items));
}

static void write_parcel(MemoryStore *tables, const StoreParcel *parcel)
{
    delete_parcel(tables, parcel->id);
    ARRAY_PUSH(&tables->parcels, copy_parcel(*parcel));
    ARRAY_SORT(&tables->parcels, compare_parcels);
}

bool tables_commit(Store *store, const StoreCommit *commit, Error *why_refused)
{
    MemoryStore *tables = tables_of(store);
    if (!check_fences(tables, commit, why_refused))
        return false;
    advance_stream(tables, commit);
    ARRAY_FOR_EACH (const StoreRegion, region, &commit->regions) {
        RegionRow *row = idmap_get(&tables->regions, region->id);
        write_state(&row->region.state, region->state);
    }
    ARRAY_FOR_EACH (const StoreCharacter, character, &commit->characters) {
        CharacterRow *row = tables_character(tables, character->id);
        ASSERT(row);
        row->character.place = character->place;
        write_state(&row->character.state, character->state);
    }
    ARRAY_FOR_EACH (const Id, id, &commit->accepted)
        delete_parcel(tables, *id);
    ARRAY_FOR_EACH (const StoreParcel, parcel, &commit->parcels)
        write_parcel(tables, parcel);
    ARRAY_FOR_EACH (const StoreItem, item, &commit->items)
        write_item(tables, item);
    ARRAY_FOR_EACH (const Id, id, &commit->destroyed)
        delete_item(tables, *id);
    ARRAY_FOR_EACH (const StorePatch, patch, &commit->patches)
        write_patch(tables, patch);
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &commit->ledger)
        add_to_ledger(tables, line);
    return true;
}

bool tables_read_mail(Store *store, const StoreOwners *recipients, StoreMail *out)
{
    const MemoryStore *tables = tables_of(store);
    ARRAY_FOR_EACH (const StoreOwner, to, recipients) {
        size_t limit = out->parcels.count + STORE_PARCELS_AT_ONCE;
        ARRAY_FOR_EACH (const StoreParcel, parcel, &tables->parcels) {
            if (parcel->to.kind != to->kind || parcel->to.id != to->id ||
                out->parcels.count == limit)
                continue;
            ARRAY_PUSH(&out->parcels, copy_parcel(*parcel));
            tables_read_items_of(tables, (StoreOwner){STORE_OWNER_PARCEL, parcel->id}, &out->items);
        }
    }
    return true;
}

bool tables_read_all(Store *store, StoreContents *out)
{
    const MemoryStore *tables = tables_of(store);
    out->next_id = tables->next_id;
    roster_list(&tables->roster, &out->members);
    IDMAP_FOR_EACH (const RegionRow, row, &tables->regions)
        ARRAY_PUSH(&out->regions, copy_region(row->region));
    ARRAY_FOR_EACH (const CharacterRow, row, &tables->characters)
        ARRAY_PUSH(&out->characters, copy_character(row->character));
    IDMAP_FOR_EACH (const StoreItem, item, &tables->items)
        ARRAY_PUSH(&out->items, copy_item(*item));
    ARRAY_FOR_EACH (const StorePatch, patch, &tables->patches)
        ARRAY_PUSH(&out->patches, *patch);
    ARRAY_FOR_EACH (const StoreLedgerLine, line, &tables->ledger)
        ARRAY_PUSH(&out->ledger, *line);
    ARRAY_FOR_EACH (const StoreParcel, parcel, &tables->parcels)
        ARRAY_PUSH(&out->parcels, copy_parcel(*parcel));

    ARRAY_SORT(&out->regions, compare_regions);
    ARRAY_SORT(&out->items, compare_items);
    ARRAY_SORT(&out->patches, compare_patches);
    ARRAY_SORT(&out->ledger, compare_ledger_lines);
    return true;
}

bool tables_read_snapshot(Store *store, StoreSnapshot *out)
{
    out->shard_time_ms = tables_of(store)->shard_time_ms;
    ARRAY_FOR_EACH (const StoreEntry, entry, &tables_of(store)->log)
        ARRAY_PUSH(&out->log, *entry);
    return tables_list_accounts(store, &out->accounts) && tables_read_all(store, &out->game);
}

void tables_destroy_items_of(MemoryStore *tables, StoreOwner owner, const char *reason)
{
    StoreMail doomed = {0};
    tables_read_items_of(tables, owner, &doomed.items);
    ARRAY_FOR_EACH (const StoreItem, item, &doomed.items) {
        StoreLedgerLine line = {.destroyed = item->amount};
        TEXT_COPY(line.key, item->key);
        TEXT_COPY(line.reason, reason);
        add_to_ledger(tables, &line);
        StoreItem *stored = idmap_remove(&tables->items, item->id);
        free(stored->details);
        free(stored);
    }
    store_mail_free(&doomed);
}
