#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "base/jobs.h"

#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/thread.h"

enum {
    MAX_WORKERS = 16
};

typedef struct Jobs {
    void (*work)(void *context, size_t index);
    void *context;
    size_t count;
    atomic_size_t next;
} Jobs;

static void work_until_done(void *argument)
{
    Jobs *jobs = argument;
    for (size_t index; (index = atomic_fetch_add(&jobs->next, 1)) < jobs->count;)
        jobs->work(jobs->context, index);
}

int jobs_core_count(void)
{
    // A container or taskset may allow fewer than the machine has.
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return MAX(CPU_COUNT(&allowed), 1);
    return MAX((int)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

void jobs_run(size_t count, void (*work)(void *context, size_t index), void *context)
{
    Jobs jobs = {.work = work, .context = context, .count = count};
    size_t cores = (size_t)MIN(jobs_core_count(), MAX_WORKERS);
    size_t workers = MIN(cores, count);

    // This thread is worker 0.
    Thread *threads[MAX_WORKERS] = {0};
    for (size_t i = 1; i < workers; i++)
        threads[i] = thread_start(work_until_done, &jobs);
    work_until_done(&jobs);
    for (size_t i = 1; i < workers; i++)
        thread_join(threads[i]);
}
