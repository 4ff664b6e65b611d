// Threads that stay for work which comes many times a second. Native only.
#ifndef BASE_CREW_H
#define BASE_CREW_H

#include <stddef.h>

typedef struct Crew Crew;

// `hand` is below the crew's size, and no two calls that run at once have the same.
typedef void (*CrewWork)(void *context, size_t index, size_t hand);

Crew *crew_create(size_t size); // the caller's thread is hand 0, so a size of 1 starts none
void crew_destroy(Crew *crew);  // accepts NULL

// Calls `work` for each index below `count`, and waits for all.
void crew_run(Crew *crew, size_t count, CrewWork work, void *context);

#endif
