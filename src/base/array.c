#include "base/array.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"

enum {
    FIRST_CAPACITY = 4
};

void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    if (items && wanted <= *capacity)
        return items;
    size_t doubled = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    *capacity = wanted > doubled ? wanted : doubled;
    return memory_resize(items, *capacity, item_size);
}

void array_remove(void *items, size_t *count, size_t index, size_t item_size)
{
    ASSERT(index < *count);
    char *gap = (char *)items + index * item_size;
    *count -= 1;
    memmove(gap, gap + item_size, (*count - index) * item_size);
}

void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *))
{
    // qsort forbids the NULL of an empty array.
    if (count > 1)
        qsort(items, count, item_size, compare);
}
