// Hands out ids from blocks that are leased from the store ahead of need.
#ifndef SERVER_SIM_ID_POOL_H
#define SERVER_SIM_ID_POOL_H

#include "rules/arena.h"
#include "store/queue.h"

// Start with only `store` set, and keep it in place until the queue is destroyed.
typedef struct IdPool {
    StoreQueue *store;
    IdRange current, spare;
    bool leasing;
    int64_t retry_at;
    Id leased; // written on the store's thread; 0 if the lease failed
} IdPool;

void id_pool_refill(IdPool *pool, int64_t now);

bool id_pool_take(IdPool *pool, IdRange *ids); // false if it has none

// Gives the arena more if it is short. False if it is still short.
bool id_pool_supply(IdPool *pool, Arena *arena);

#endif
