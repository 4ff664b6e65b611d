#include "store/queue.h"

#include "base/memory.h"
#include "base/rng.h"

// The pace of a queue with no thread.
typedef struct Stepper {
    Clock clock;
    Rng rng;
    int32_t max_delay_ms;
    int64_t due_ms; // of the next step: the oldest job's work, or its `done`
    bool stalled;
} Stepper;

struct StoreQueue {
    Store *store;
    Worker *worker;
    bool stepped;
    Stepper stepper;
};

typedef struct QueuedJob {
    Store *store;
    StoreJob job;
} QueuedJob;

static void work(void *context)
{
    QueuedJob *queued = context;
    queued->job.work(queued->store, queued->job.context);
}

static void done(void *context)
{
    QueuedJob *queued = context;
    queued->job.done(queued->job.context);
    free(queued);
}

static void discard(void *context)
{
    QueuedJob *queued = context;
    queued->job.discard(queued->job.context);
    free(queued);
}

StoreQueue *store_queue_create(Store *store, Waker waker)
{
    ASSERT(waker.wake);
    StoreQueue *queue = MEMORY_NEW(StoreQueue);
    *queue = (StoreQueue){.store = store, .worker = worker_create(waker)};
    return queue;
}

StoreQueue *store_queue_create_stepped(Store *store, Clock clock, uint64_t seed,
                                       int32_t max_delay_ms)
{
    StoreQueue *queue = MEMORY_NEW(StoreQueue);
    *queue = (StoreQueue){
        .store = store,
        .worker = worker_create((Waker){0}),
        .stepped = true,
        .stepper = {.clock = clock, .rng = rng_seeded(seed), .max_delay_ms = max_delay_ms},
    };
    return queue;
}

void store_queue_destroy(StoreQueue *queue)
{
    if (!queue)
        return;
    worker_destroy(queue->worker);
    free(queue);
}

void store_queue_stall(StoreQueue *queue, bool stalled)
{
    ASSERT(queue->stepped);
    queue->stepper.stalled = stalled;
}

static int32_t draw_delay_ms(Stepper *stepper)
{
    return rng_range(&stepper->rng, 0, stepper->max_delay_ms);
}

void store_queue_submit(StoreQueue *queue, StoreJob job)
{
    Stepper *stepper = &queue->stepper;
    if (queue->stepped && worker_pending(queue->worker) == 0)
        stepper->due_ms = clock_now_ms(stepper->clock) + draw_delay_ms(stepper);

    QueuedJob *queued = MEMORY_NEW(QueuedJob);
    *queued = (QueuedJob){queue->store, job};
    worker_submit(queue->worker, (WorkerJob){work, done, discard, queued});
}

static void take_due_steps(StoreQueue *queue)
{
    Stepper *stepper = &queue->stepper;
    while (!stepper->stalled && worker_pending(queue->worker) > 0 &&
           stepper->due_ms <= clock_now_ms(stepper->clock)) {
        stepper->due_ms += draw_delay_ms(stepper);
        if (!worker_finish_one(queue->worker))
            worker_work_one(queue->worker);
    }
}

void store_queue_poll(StoreQueue *queue)
{
    if (queue->stepped) {
        take_due_steps(queue);
        return;
    }
    while (worker_finish_one(queue->worker))
        continue;
}

size_t store_queue_pending(const StoreQueue *queue)
{
    return worker_pending(queue->worker);
}
