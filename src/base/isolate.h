// Runs code that is not ours on input that is not ours, in a copy of the process, where a crash or
// an endless loop is only an error. Native only.
#ifndef BASE_ISOLATE_H
#define BASE_ISOLATE_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct IsolateDesc {
    // Only what it appends to `out`, or else writes in `err`, comes back.
    bool (*work)(void *context, Buffer *out, Error *err);
    void *context;
    const char *what;   // for errors, such as "the FBX reader"
    int cpu_seconds;    // at most
    size_t extra_bytes; // of memory, at most, beyond what the process has already
} IsolateDesc;

// Replaces the contents of `out`.
bool isolate_run(const IsolateDesc *desc, Buffer *out, Error *err);

#endif
