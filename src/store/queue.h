// Keeps the store off the server's thread. Jobs run one at a time and finish in the order given,
// so a read sees every write that was queued before it.
#ifndef STORE_QUEUE_H
#define STORE_QUEUE_H

#include <stddef.h>

#include "base/clock.h"
#include "base/worker.h"
#include "store/store.h"

typedef struct StoreQueue StoreQueue;

typedef struct StoreJob {
    void (*work)(Store *store, void *context); // on the store's thread
    void (*done)(void *context);               // inside store_queue_poll; may submit more
    void (*discard)(void *context);            // in place of `done` if the queue is destroyed first
    void *context;
} StoreJob;

// Works on a thread of its own, which asks through the waker for a store_queue_poll.
StoreQueue *store_queue_create(Store *store, Waker waker);

// Has no thread: store_queue_poll does the work. Each job waits up to max_delay_ms before its work
// and again before its `done`, so a simulated crash can fall on either side of a commit.
StoreQueue *store_queue_create_stepped(Store *store, Clock clock, uint64_t seed,
                                       int32_t max_delay_ms);

// While a stepped queue is stalled, no job is worked or done.
void store_queue_stall(StoreQueue *queue, bool stalled);

void store_queue_submit(StoreQueue *queue, StoreJob job);
void store_queue_poll(StoreQueue *queue);
size_t store_queue_pending(const StoreQueue *queue); // submitted and not yet done

// Waits for the job in progress and discards the rest. Call it before destroying whatever the
// jobs point to. Leaves the store open. Accepts NULL.
void store_queue_destroy(StoreQueue *queue);

#endif
