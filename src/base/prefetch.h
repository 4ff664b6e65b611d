// Between two ticks the sockets push the game's state out of the cache. A loop over scattered
// objects that asks for them a few turns ahead waits for memory once, and not for each.
#ifndef BASE_PREFETCH_H
#define BASE_PREFETCH_H

#include <stddef.h>

enum {
    PREFETCH_LINE_SIZE = 64
};

// Only a hint. Accepts NULL.
static inline void prefetch(const void *start, size_t size)
{
    if (!start)
        return;
    for (size_t at = 0; at < size; at += PREFETCH_LINE_SIZE)
        __builtin_prefetch((const char *)start + at);
    __builtin_prefetch((const char *)start + size - 1);
    __asm__ volatile(""); // or GCC finds that the function does nothing, and drops every call
}

#endif
