// Progress of long work, on stderr: one line that updates on a terminal, a line a second elsewhere.
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Progress {
    const char *title; // borrowed
    size_t total;
    bool on_terminal;
    int64_t started_ms;
    atomic_size_t done;
    _Atomic int64_t shown_ms;
} Progress;

// All three accept a NULL progress, for work that should stay quiet.
void progress_begin(Progress *progress, const char *title, size_t total);
void progress_advance(Progress *progress, size_t amount); // from any thread
void progress_end(Progress *progress);

#endif
