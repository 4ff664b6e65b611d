// What happens at the end of a round of each kind of task.
#include "base/memory.h"
#include "base/text.h"
#include "rules/crafting/queue.h"
#include "rules/progress/study.h"
#include "rules/progress/task.h"

static const struct {
    const char *kind;
    TaskFinish finish;
} KINDS[] = {
    // Gathering

    // Animals and music

    // Roguery and lore

    // Practice
    {"drill", study_finish_drill},
};

TaskFinish task_kind(const char *kind)
{
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equal(KINDS[i].kind, kind))
            return KINDS[i].finish;
    return text_starts_with(kind, QUEUE_TASK_PREFIX) ? queue_finish_round : NULL;
}
