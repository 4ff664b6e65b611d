// The browser has no threads, so its crew is the caller alone.
#include "base/crew.h"

Crew *crew_create(size_t size)
{
    (void)size;
    return NULL;
}

void crew_destroy(Crew *crew)
{
    (void)crew;
}

void crew_run(Crew *crew, size_t count, CrewWork work, void *context)
{
    (void)crew;
    for (size_t index = 0; index < count; index++)
        work(context, index, 0);
}
