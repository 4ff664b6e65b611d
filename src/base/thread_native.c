#include "base/thread.h"

#include <pthread.h>
#include <time.h>

#include "base/error.h"
#include "base/memory.h"

struct Thread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

struct Monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static void *enter(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

Thread *thread_start(void (*run)(void *context), void *context)
{
    Thread *thread = MEMORY_NEW(Thread);
    thread->run = run;
    thread->context = context;
    if (pthread_create(&thread->handle, NULL, enter, thread) != 0)
        error_abort(__FILE__, __LINE__, "cannot start a thread");
    return thread;
}

void thread_join(Thread *thread)
{
    if (!thread)
        return;
    pthread_join(thread->handle, NULL);
    free(thread);
}

Monitor *monitor_create(void)
{
    Monitor *monitor = MEMORY_NEW(Monitor);
    pthread_mutex_init(&monitor->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&monitor->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    return monitor;
}

void monitor_destroy(Monitor *monitor)
{
    if (!monitor)
        return;
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
    free(monitor);
}

void monitor_lock(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void monitor_unlock(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void monitor_wait_ms(Monitor *monitor, int limit_ms)
{
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    long long nanoseconds = until.tv_nsec + limit_ms * 1000000LL;
    until.tv_sec += nanoseconds / 1000000000;
    until.tv_nsec = nanoseconds % 1000000000;
    pthread_cond_timedwait(&monitor->changed, &monitor->lock, &until);
}

void monitor_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}
