// Independent pieces of work, spread over the cores. The browser runs them one after another.
#ifndef BASE_JOBS_H
#define BASE_JOBS_H

#include <stddef.h>

int jobs_core_count(void); // at least 1

// Calls work(context, 0) to work(context, count - 1), started in that order, and waits for all.
void jobs_run(size_t count, void (*work)(void *context, size_t index), void *context);

#endif
