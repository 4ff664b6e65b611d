#include "base/crew.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"
#include "base/thread.h"

typedef struct Hand {
    Crew *crew;
    size_t number;
    Thread *thread;
} Hand;

struct Crew {
    Hand *hands;
    size_t size;

    Monitor *monitor;
    uint64_t round; // grows with every run
    bool open;      // hands may still join this round
    size_t working;
    bool dismissed;

    CrewWork work;
    void *context;
    size_t count;
    atomic_size_t next;
};

static void work_until_done(Crew *crew, size_t hand)
{
    for (size_t index; (index = atomic_fetch_add(&crew->next, 1)) < crew->count;)
        crew->work(crew->context, index, hand);
}

static void serve(void *context)
{
    const Hand *hand = context;
    Crew *crew = hand->crew;
    monitor_lock(crew->monitor);
    for (uint64_t last_round = 0; !crew->dismissed;) {
        if (!crew->open || crew->round == last_round) {
            monitor_wait(crew->monitor);
            continue;
        }
        last_round = crew->round;
        crew->working++;
        monitor_unlock(crew->monitor);
        work_until_done(crew, hand->number);
        monitor_lock(crew->monitor);
        if (--crew->working == 0 && !crew->open)
            monitor_wake_all(crew->monitor);
    }
    monitor_unlock(crew->monitor);
}

Crew *crew_create(size_t size)
{
    Crew *crew = MEMORY_NEW(Crew);
    crew->size = size;
    crew->hands = MEMORY_NEW_ARRAY(Hand, size);
    crew->monitor = monitor_create();
    for (size_t i = 1; i < size; i++) {
        crew->hands[i] = (Hand){crew, i};
        crew->hands[i].thread = thread_start(serve, &crew->hands[i]);
    }
    return crew;
}

void crew_destroy(Crew *crew)
{
    if (!crew)
        return;
    monitor_lock(crew->monitor);
    crew->dismissed = true;
    monitor_wake_all(crew->monitor);
    monitor_unlock(crew->monitor);
    for (size_t i = 1; i < crew->size; i++)
        thread_join(crew->hands[i].thread);
    monitor_destroy(crew->monitor);
    free(crew->hands);
    free(crew);
}

void crew_run(Crew *crew, size_t count, CrewWork work, void *context)
{
    monitor_lock(crew->monitor);
    crew->work = work;
    crew->context = context;
    crew->count = count;
    crew->next = 0;
    crew->round++;
    crew->open = true;
    monitor_wake_all(crew->monitor);
    monitor_unlock(crew->monitor);

    work_until_done(crew, 0);

    // A hand that the system has not woken by now is not waited for.
    monitor_lock(crew->monitor);
    crew->open = false;
    while (crew->working > 0)
        monitor_wait(crew->monitor);
    monitor_unlock(crew->monitor);
}
