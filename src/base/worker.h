// Slow jobs, done one at a time and in order, away from the thread that owns the worker.
// Native only.
#ifndef BASE_WORKER_H
#define BASE_WORKER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Worker Worker;

// How another thread asks the owner's loop to poll. `wake` must be safe on any thread.
typedef struct Waker {
    void (*wake)(void *context);
    void *context;
} Waker;

typedef struct WorkerJob {
    void (*work)(void *context);    // on the worker's thread
    void (*done)(void *context);    // on the owner's; may submit more
    void (*discard)(void *context); // in place of `done` if the worker is destroyed first
    void *context;
} WorkerJob;

// Starts a thread, which calls the waker after each job. With a zeroed waker there is no thread,
// and the owner calls worker_work_one.
Worker *worker_create(Waker waker);

// Waits for the job in progress and discards every job that is not done. Accepts NULL.
void worker_destroy(Worker *worker);

void worker_submit(Worker *worker, WorkerJob job);
size_t worker_pending(const Worker *worker); // submitted and not yet done

// Does the oldest waiting job here and now. False if none waits, or if the worker has a thread.
bool worker_work_one(Worker *worker);

// Calls `done` for the oldest job that has been worked. False if there is none.
bool worker_finish_one(Worker *worker);

#endif
