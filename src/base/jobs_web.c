#include "base/jobs.h"

int jobs_core_count(void)
{
    return 1;
}

void jobs_run(size_t count, void (*work)(void *context, size_t index), void *context)
{
    for (size_t index = 0; index < count; index++)
        work(context, index);
}
