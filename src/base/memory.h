// Allocation that never returns NULL: running out of memory ends the process, and the store makes
// that safe. Check sizes that come from outside before allocating. Release with free().
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// One zeroed object, or `count` of them.
#define MEMORY_NEW(Type) ((Type *)memory_alloc(1, sizeof(Type)))
#define MEMORY_NEW_ARRAY(Type, count) ((Type *)memory_alloc((count), sizeof(Type)))

void *memory_alloc(size_t count, size_t size) __attribute__((returns_nonnull)); // zeroed
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *bytes, size_t size) __attribute__((returns_nonnull));

#endif
