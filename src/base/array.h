// Growable typed arrays. A zeroed array is empty; growing one moves its items.
//
//     typedef ARRAY(Place) Places;
//     Places route = {0};
//     ARRAY_PUSH(&route, start);
//     ARRAY_FOR_EACH (Place, place, &route)
//         visit(*place);
//     ARRAY_FREE(&route);
//
// The macros evaluate `array` more than once.
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>
#include <stdlib.h>

#define ARRAY(Type)             \
    struct {                    \
        Type *items;            \
        size_t count, capacity; \
    }

// Makes room for `wanted` items in all.
#define ARRAY_RESERVE(array, wanted) \
    ((array)->items =                \
         array_reserve((array)->items, &(array)->capacity, (wanted), sizeof *(array)->items))

// The value must not be read from the same array.
#define ARRAY_PUSH(array, ...)                       \
    ((void)ARRAY_RESERVE(array, (array)->count + 1), \
     (void)((array)->items[(array)->count] = (__VA_ARGS__)), (void)(array)->count++)

#define ARRAY_LAST(array) (&(array)->items[(array)->count - 1])

// Keeps the order of the other items.
#define ARRAY_REMOVE(array, index) \
    array_remove((array)->items, &(array)->count, (index), sizeof *(array)->items)

// Moves the last item into the gap.
#define ARRAY_SWAP_REMOVE(array, index) \
    ((void)((array)->items[index] = *ARRAY_LAST(array)), (void)(array)->count--)

#define ARRAY_SORT(array, compare) \
    array_sort((array)->items, (array)->count, sizeof *(array)->items, (compare))

#define ARRAY_FREE(array) \
    (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

// The body must not add or remove items.
#define ARRAY_FOR_EACH(Type, name, array) \
    for (Type *name = (array)->items; name && name < (array)->items + (array)->count; name++)

void *array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size)
    __attribute__((returns_nonnull));
void array_remove(void *items, size_t *count, size_t index, size_t item_size);
void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *));

#endif
