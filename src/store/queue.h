// Keeps the store off the server's thread. Jobs run one at a time and finish in the order given,
// so a read sees every write that was queued before it.
#ifndef STORE_QUEUE_H
#define STORE_QUEUE_H

#include <stddef.h>

#include "store/store.h"

typedef struct StoreQueue StoreQueue;

typedef struct StoreJob {
    void (*work)(Store *store, void *context); // on the store's thread
    void (*done)(void *context);               // inside store_queue_poll; may submit more
    void (*discard)(void *context);            // in place of `done` if the queue is destroyed first
    void *context;
} StoreJob;

void store_queue_submit(StoreQueue *queue, StoreJob job);
void store_queue_poll(StoreQueue *queue);
size_t store_queue_pending(const StoreQueue *queue); // submitted and not yet done

// Waits for the job in progress and discards the rest. Call it before destroying whatever the
// jobs point to. Leaves the store open. Accepts NULL.
void store_queue_destroy(StoreQueue *queue);

#endif
