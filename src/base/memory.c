#include "base/memory.h"

#include <string.h>

#include "base/error.h"

static void *require(void *block)
{
    if (!block)
        error_abort(__FILE__, __LINE__, "out of memory");
    return block;
}

void *memory_alloc(size_t count, size_t size)
{
    return require(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    size_t bytes = 0;
    ASSERT(!__builtin_mul_overflow(count, size, &bytes));
    return require(realloc(block, bytes ? bytes : 1));
}

void *memory_copy(const void *bytes, size_t size)
{
    void *copy = memory_resize(NULL, size, 1);
    if (size)
        memcpy(copy, bytes, size);
    return copy;
}
