#include "base/idmap.h"

#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"

enum {
    FIRST_CAPACITY = 8,
    PREFETCH_SLOTS_AHEAD = 16,
};

static size_t home_of(const IdMap *map, uint64_t key)
{
    return (size_t)hash_mix(key) & (map->capacity - 1);
}

// The key's slot, or the vacant one where it belongs.
static inline IdMapSlot *probe(const IdMap *map, uint64_t key)
{
    size_t at = home_of(map, key);
    while (map->slots[at].value && map->slots[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->slots[at];
}

static void grow(IdMap *map)
{
    IdMap old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->slots = MEMORY_NEW_ARRAY(IdMapSlot, map->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value)
            *probe(map, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

void *idmap_get(const IdMap *map, uint64_t key)
{
    return map->count ? probe(map, key)->value : NULL;
}

void idmap_put(IdMap *map, uint64_t key, void *value)
{
    ASSERT(value);
    if ((map->count + 1) * 4 > map->capacity * 3)
        grow(map);
    IdMapSlot *slot = probe(map, key);
    if (!slot->value)
        map->count++;
    *slot = (IdMapSlot){key, value};
}

void *idmap_remove(IdMap *map, uint64_t key)
{
    if (!map->count)
        return NULL;
    IdMapSlot *slot = probe(map, key);
    void *value = slot->value;
    if (!value)
        return NULL;

    // Pull later entries back over the gap, so that no probe stops short of them.
    size_t mask = map->capacity - 1;
    size_t gap = (size_t)(slot - map->slots);
    for (size_t at = (gap + 1) & mask; map->slots[at].value; at = (at + 1) & mask) {
        size_t from_home = (at - home_of(map, map->slots[at].key)) & mask;
        if (from_home >= ((at - gap) & mask)) {
            map->slots[gap] = map->slots[at];
            gap = at;
        }
    }
    map->slots[gap] = (IdMapSlot){0};
    map->count--;
    return value;
}

void idmap_clear(IdMap *map)
{
    if (map->count)
        memset(map->slots, 0, map->capacity * sizeof *map->slots);
    map->count = 0;
}

void idmap_free(IdMap *map)
{
    free(map->slots);
    *map = (IdMap){0};
}

void idmap_free_with_values(IdMap *map)
{
    for (size_t i = 0; i < map->capacity; i++)
        free(map->slots[i].value);
    idmap_free(map);
}

void *idmap_next(const IdMap *map, size_t *cursor)
{
    while (*cursor < map->capacity) {
        __builtin_prefetch(
            map->slots[(*cursor + PREFETCH_SLOTS_AHEAD) & (map->capacity - 1)].value);
        void *value = map->slots[(*cursor)++].value;
        if (value)
            return value;
    }
    return NULL;
}
