#include "base/text.h"
#include "store/memory/tables.h"

static StoreEntry *standing_under(MemoryStore *tables, const char *topic)
{
    for (size_t i = tables->log.count; topic[0] && i-- > 0;)
        if (tables->log.items[i].stands && text_equal(tables->log.items[i].topic, topic))
            return &tables->log.items[i];
    return NULL;
}

bool tables_append_log(Store *store, const StoreEntry *entries, size_t count)
{
    MemoryStore *tables = tables_of(store);
    for (size_t i = 0; i < count; i++)
        if (store_entry_lifts(&entries[i]) && !standing_under(tables, entries[i].topic))
            return false;
    for (size_t i = 0; i < count; i++) {
        StoreEntry entry = entries[i];
        StoreEntry *ended = standing_under(tables, entry.topic);
        if (ended)
            ended->stands = false;
        entry.number = (int64_t)tables->log.count + 1;
        entry.time_ms = clock_now_ms(tables->clock);
        ARRAY_PUSH(&tables->log, entry);
    }
    return true;
}

bool tables_read_log(Store *store, StoreLogQuery query, StoreLog *out)
{
    const StoreEntries *log = &tables_of(store)->log;
    out->last = (int64_t)log->count;
    out->now_ms = clock_now_ms(tables_of(store)->clock);
    if (query.part == STORE_LOG_AFTER) {
        for (int64_t i = query.which; i < out->last && i - query.which < query.most; i++)
            ARRAY_PUSH(&out->entries, log->items[i]);
        return true;
    }
    size_t most = query.part == STORE_LOG_STANDING ? SIZE_MAX : (size_t)query.most;
    for (size_t i = log->count; i-- > 0 && out->entries.count < most;) {
        const StoreEntry *entry = &log->items[i];
        bool about = entry->account == (Id)query.which || entry->actor == (Id)query.which;
        if (query.part == STORE_LOG_STANDING ? entry->stands
                                             : query.part == STORE_LOG_LATEST || about)
            ARRAY_PUSH(&out->entries, *entry);
    }
    return true;
}
