#include "server/sim/id_pool.h"

enum {
    GRANT_SIZE = 4 * ARENA_IDS_WANTED,
    BLOCK_SIZE = 64 * GRANT_SIZE,
    LEASE_INTERVAL_MS = 250
};

static bool is_empty(IdRange range)
{
    return range.next == range.end;
}

static void lease(Store *store, void *context)
{
    IdPool *pool = context;
    Error ignored; // the journal reports a failing store
    if (store_lease_ids(store, BLOCK_SIZE, &pool->leased, &ignored) != STORE_OK)
        pool->leased = 0;
}

static void finish_lease(void *context)
{
    IdPool *pool = context;
    pool->leasing = false;
    if (pool->leased)
        pool->spare = (IdRange){pool->leased, pool->leased + BLOCK_SIZE};
}

void id_pool_refill(IdPool *pool, int64_t now)
{
    if (pool->leasing || !is_empty(pool->spare) || now < pool->retry_at)
        return;
    pool->leasing = true;
    pool->leased = 0;
    pool->retry_at = now + LEASE_INTERVAL_MS;
    store_queue_submit(pool->store, (StoreJob){lease, finish_lease, finish_lease, pool});
}

bool id_pool_take(IdPool *pool, IdRange *ids)
{
    if (is_empty(pool->current)) {
        pool->current = pool->spare;
        pool->spare = (IdRange){0};
    }
    if (is_empty(pool->current))
        return false;
    *ids = (IdRange){pool->current.next, pool->current.next + GRANT_SIZE};
    pool->current.next += GRANT_SIZE;
    return true;
}

bool id_pool_supply(IdPool *pool, Arena *arena)
{
    IdRange ids;
    if (arena_ids_left(arena) >= ARENA_IDS_WANTED)
        return true;
    if (!id_pool_take(pool, &ids))
        return false;
    arena_grant_ids(arena, ids);
    return true;
}
