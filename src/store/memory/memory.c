#include "store/memory.h"

#include "base/memory.h"
#include "store/memory/tables.h"

static void close_store(Store *store)
{
    MemoryStore *tables = tables_of(store);
    ARRAY_FOR_EACH (CharacterRow, row, &tables->characters)
        free(row->character.state);
    IDMAP_FOR_EACH (RegionRow, row, &tables->regions)
        free(row->region.state);
    IDMAP_FOR_EACH (StoreItem, item, &tables->items)
        free(item->details);
    store_mail_free(&(StoreMail){tables->parcels});
    ARRAY_FREE(&tables->streams);
    ARRAY_FREE(&tables->accounts);
    ARRAY_FREE(&tables->log);
    ARRAY_FREE(&tables->characters);
    idmap_free_with_values(&tables->regions);
    idmap_free_with_values(&tables->items);
    ARRAY_FREE(&tables->patches);
    ARRAY_FREE(&tables->ledger);
    roster_free(&tables->roster);
    free(tables);
}

static StoreFault draw_fault(MemoryStore *tables, StoreIntent intent)
{
    Rng *rng = &tables->rng;
    if (intent == STORE_TO_COMMIT && tables->next_commit_fault != STORE_FAULT_NONE) {
        StoreFault chosen = tables->next_commit_fault;
        tables->next_commit_fault = STORE_FAULT_NONE;
        return chosen;
    }
    if (rng_chance(rng, tables->faults.failed_percent, 100))
        return STORE_FAULT_FAILED;
    if (intent != STORE_TO_READ && rng_chance(rng, tables->faults.unknown_percent, 100))
        return rng_chance(rng, 1, 2) ? STORE_FAULT_UNKNOWN_APPLIED : STORE_FAULT_UNKNOWN_LOST;
    if (intent == STORE_TO_COMMIT && rng_chance(rng, tables->faults.refused_percent, 100))
        return STORE_FAULT_REFUSED;
    return STORE_FAULT_NONE;
}

static StoreResult report_fault(StoreResult result, Error *err)
{
    error_write(err, "a simulated fault");
    return result;
}

static StoreResult begin_transaction(Store *store, StoreIntent intent, Error *err)
{
    MemoryStore *tables = tables_of(store);
    tables->writing = intent != STORE_TO_READ;
    tables->fault = draw_fault(tables, intent);
    switch (tables->fault) {
    case STORE_FAULT_REFUSED:
        return report_fault(STORE_REFUSED, err);
    case STORE_FAULT_FAILED:
        return report_fault(STORE_FAILED, err);
    case STORE_FAULT_UNKNOWN_LOST:
        return report_fault(STORE_UNKNOWN, err);
    default:
        return STORE_OK;
    }
}

static StoreResult end_transaction(Store *store, bool accepted, Error *err)
{
    tables_of(store)->writes += accepted && tables_of(store)->writing;
    if (tables_of(store)->fault == STORE_FAULT_UNKNOWN_APPLIED)
        return report_fault(STORE_UNKNOWN, err);
    return accepted ? STORE_OK : STORE_REFUSED;
}

static const StoreMethods MEMORY_METHODS = {
    .close = close_store,
    .begin = begin_transaction,
    .end = end_transaction,
    .lease_ids = tables_lease_ids,
    .read_stream = tables_read_stream,
    .join = tables_join,
    .heartbeat = tables_heartbeat,
    .leave = tables_leave,
    .claim_region = tables_claim_region,
    .claim_character = tables_claim_character,
    .commit = tables_commit,
    .read_mail = tables_read_mail,
    .read_all = tables_read_all,
    .read_snapshot = tables_read_snapshot,
    .create_account = tables_create_account,
    .find_account = tables_find_account,
    .erase_account = tables_erase_account,
    .read_dossier = tables_read_dossier,
    .set_password = tables_set_password,
    .list_accounts = tables_list_accounts,
    .list_characters = tables_list_characters,
    .create_character = tables_create_character,
    .find_character = tables_find_character,
    .put_token = tables_put_token,
    .renew_token = tables_renew_token,
    .delete_token = tables_delete_token,
    .append_log = tables_append_log,
    .read_log = tables_read_log,
};

Store *store_memory_create(Clock clock)
{
    MemoryStore *tables = MEMORY_NEW(MemoryStore);
    tables->store.methods = &MEMORY_METHODS;
    tables->store.identity = 1;
    tables->clock = clock;
    tables->roster.clock = clock;
    tables->next_id = 1;
    return &tables->store;
}

void store_memory_set_faults(Store *store, StoreFaults faults)
{
    ASSERT(store->methods == &MEMORY_METHODS);
    tables_of(store)->faults = faults;
    tables_of(store)->rng = rng_seeded(faults.seed);
}

void store_memory_fail_next_commit(Store *store, StoreFault fault)
{
    ASSERT(store->methods == &MEMORY_METHODS);
    tables_of(store)->next_commit_fault = fault;
}

uint64_t store_memory_writes(Store *store)
{
    ASSERT(store->methods == &MEMORY_METHODS);
    return tables_of(store)->writes;
}
