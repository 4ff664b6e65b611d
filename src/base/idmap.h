// A hash map from 64-bit keys to non-NULL pointers, which it does not own. A zeroed map is empty.
// The same calls give the same order of iteration on every machine.
#ifndef BASE_IDMAP_H
#define BASE_IDMAP_H

#include <stddef.h>
#include <stdint.h>

typedef struct IdMapSlot {
    uint64_t key;
    void *value; // NULL in a vacant slot
} IdMapSlot;

typedef struct IdMap {
    IdMapSlot *slots;
    size_t count, capacity;
} IdMap;

void *idmap_get(const IdMap *map, uint64_t key);       // NULL if absent
void idmap_put(IdMap *map, uint64_t key, void *value); // replaces
void *idmap_remove(IdMap *map, uint64_t key);          // returns what was there
void idmap_clear(IdMap *map);                          // keeps the memory
void idmap_free(IdMap *map);
void idmap_free_with_values(IdMap *map); // calls free() on each value too

// The next value at or after *cursor, which starts at 0; NULL at the end.
void *idmap_next(const IdMap *map, size_t *cursor);

// Declares `Type *name`. The body must not put or remove; `break` works as usual.
#define IDMAP_FOR_EACH(Type, name, map)                                           \
    for (size_t name##_cursor = 0, name##_once = 1; name##_once; name##_once = 0) \
        for (Type * name; (name = idmap_next((map), &name##_cursor));)

#endif
