#include "base/worker.h"

#include "base/memory.h"
#include "base/thread.h"

typedef struct Entry {
    WorkerJob job;
    struct Entry *next;
} Entry;

typedef struct EntryList {
    Entry *first, *last;
} EntryList;

struct Worker {
    Waker waker;
    Thread *thread;
    size_t pending; // the owner's alone

    Monitor *monitor; // guards the rest
    EntryList waiting, worked;
    bool stopping;
};

static void list_append(EntryList *list, Entry *entry)
{
    entry->next = NULL;
    *(list->first ? &list->last->next : &list->first) = entry;
    list->last = entry;
}

static Entry *list_take(EntryList *list)
{
    Entry *entry = list->first;
    if (entry)
        list->first = entry->next;
    return entry;
}

static void list_discard(EntryList *list)
{
    for (Entry *entry; (entry = list_take(list)); free(entry))
        entry->job.discard(entry->job.context);
}

// NULL once the worker is stopping.
static Entry *wait_for_job(Worker *worker)
{
    monitor_lock(worker->monitor);
    while (!worker->stopping && !worker->waiting.first)
        monitor_wait(worker->monitor);
    Entry *entry = worker->stopping ? NULL : list_take(&worker->waiting);
    monitor_unlock(worker->monitor);
    return entry;
}

static void work(Worker *worker, Entry *entry)
{
    entry->job.work(entry->job.context);
    monitor_lock(worker->monitor);
    list_append(&worker->worked, entry);
    monitor_unlock(worker->monitor);
}

static void run_thread(void *context)
{
    Worker *worker = context;
    for (Entry *entry; (entry = wait_for_job(worker));) {
        work(worker, entry);
        worker->waker.wake(worker->waker.context);
    }
}

Worker *worker_create(Waker waker)
{
    Worker *worker = MEMORY_NEW(Worker);
    worker->waker = waker;
    worker->monitor = monitor_create();
    if (waker.wake)
        worker->thread = thread_start(run_thread, worker);
    return worker;
}

void worker_destroy(Worker *worker)
{
    if (!worker)
        return;
    monitor_lock(worker->monitor);
    worker->stopping = true;
    monitor_wake_all(worker->monitor);
    monitor_unlock(worker->monitor);
    thread_join(worker->thread);

    list_discard(&worker->worked);
    list_discard(&worker->waiting);
    monitor_destroy(worker->monitor);
    free(worker);
}

void worker_submit(Worker *worker, WorkerJob job)
{
    Entry *entry = MEMORY_NEW(Entry);
    entry->job = job;
    worker->pending++;
    monitor_lock(worker->monitor);
    list_append(&worker->waiting, entry);
    monitor_wake_all(worker->monitor);
    monitor_unlock(worker->monitor);
}

size_t worker_pending(const Worker *worker)
{
    return worker->pending;
}

bool worker_work_one(Worker *worker)
{
    Entry *entry = worker->thread ? NULL : list_take(&worker->waiting);
    if (!entry)
        return false;
    work(worker, entry);
    return true;
}

bool worker_finish_one(Worker *worker)
{
    monitor_lock(worker->monitor);
    Entry *entry = list_take(&worker->worked);
    monitor_unlock(worker->monitor);
    if (!entry)
        return false;
    worker->pending--;
    entry->job.done(entry->job.context);
    free(entry);
    return true;
}
