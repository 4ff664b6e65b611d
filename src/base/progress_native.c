#include "base/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum {
    TERMINAL_INTERVAL_MS = 100,
    LOG_INTERVAL_MS = 1000
};

void progress_begin(Progress *progress, const char *title, size_t total)
{
    if (!progress)
        return;
    progress->title = title;
    progress->total = total;
    progress->on_terminal = isatty(STDERR_FILENO);
    progress->started_ms = clock_monotonic_ms();
    atomic_init(&progress->done, 0);
    atomic_init(&progress->shown_ms, progress->started_ms);
}

void progress_advance(Progress *progress, size_t amount)
{
    if (!progress)
        return;
    size_t done = atomic_fetch_add(&progress->done, amount) + amount;
    int64_t now = clock_monotonic_ms();
    int64_t shown = atomic_load(&progress->shown_ms);
    int64_t interval = progress->on_terminal ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS;
    if (now - shown < interval || !atomic_compare_exchange_strong(&progress->shown_ms, &shown, now))
        return;
    size_t percent = progress->total ? done * 100 / progress->total : 100;
    fprintf(stderr, "%s: %zu%%%s", progress->title, percent, progress->on_terminal ? "\r" : "\n");
}

void progress_end(Progress *progress)
{
    if (!progress)
        return;
    double seconds = (double)(clock_monotonic_ms() - progress->started_ms) / 1000;
    bool whole = atomic_load(&progress->done) >= progress->total;
    fprintf(stderr, "%s: %s %.1f s\n", progress->title, whole ? "done in" : "stopped after",
            seconds);
}
