#include "render/chores.h"

#include "base/array.h"
#include "base/jobs.h"
#include "base/maths.h"
#include "base/memory.h"

typedef struct Chore {
    CrewWork work;
    void *context;
    size_t index;
} Chore;

struct Chores {
    Crew *crew;
    ARRAY(Chore) waiting;
};

Chores *chores_create(void)
{
    Chores *chores = MEMORY_NEW(Chores);
    chores->crew = crew_create((size_t)MIN(jobs_core_count(), CHORES_MAX_HANDS));
    return chores;
}

void chores_destroy(Chores *chores)
{
    if (!chores)
        return;
    crew_destroy(chores->crew);
    ARRAY_FREE(&chores->waiting);
    free(chores);
}

void chores_add(Chores *chores, size_t count, CrewWork work, void *context)
{
    for (size_t index = 0; index < count; index++)
        ARRAY_PUSH(&chores->waiting, (Chore){work, context, index});
}

static void do_chore(void *context, size_t index, size_t hand)
{
    const Chore *chore = &((Chores *)context)->waiting.items[index];
    chore->work(chore->context, chore->index, hand);
}

void chores_run(Chores *chores)
{
    if (chores->waiting.count > 0)
        crew_run(chores->crew, chores->waiting.count, do_chore, chores);
    chores->waiting.count = 0;
}
