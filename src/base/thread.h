// Threads, and a monitor (a lock with one condition) to share state between them. Native only.
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

typedef struct Thread Thread;
typedef struct Monitor Monitor;

Thread *thread_start(void (*run)(void *context), void *context);
void thread_join(Thread *thread); // waits, then frees it; accepts NULL

Monitor *monitor_create(void);
void monitor_destroy(Monitor *monitor); // accepts NULL
void monitor_lock(Monitor *monitor);
void monitor_unlock(Monitor *monitor);
void monitor_wait(Monitor *monitor); // with the lock held; may wake for no reason
void monitor_wait_ms(Monitor *monitor, int limit_ms);
void monitor_wake_all(Monitor *monitor);

#endif
