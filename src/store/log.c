#include "store/log.h"

#include "store/backend.h"

StoreResult store_append_log(Store *store, const StoreEntry *entries, size_t count, Error *err)
{
    StoreResult result;
    STORE_TRANSACT(result, store, STORE_TO_WRITE, err,
                   store->methods->append_log(store, entries, count) ||
                       error_set(err, "nothing stands that could be lifted"));
    return result;
}

static int compare_entries(const void *a, const void *b)
{
    int64_t first = ((const StoreEntry *)a)->number, second = ((const StoreEntry *)b)->number;
    return (first > second) - (first < second);
}

StoreResult store_read_log(Store *store, StoreLogQuery query, StoreLog *out, Error *err)
{
    StoreResult result;
    *out = (StoreLog){0};
    STORE_TRANSACT(result, store, STORE_TO_READ, err, store->methods->read_log(store, query, out));
    if (result != STORE_OK)
        ARRAY_FREE(&out->entries);
    ARRAY_SORT(&out->entries, compare_entries);
    return result;
}
