#include "world/statics.h"

#include <string.h>

TileBox static_footprint(const Static *fixture)
{
    return (TileBox){fixture->place.x, fixture->place.y, fixture->kind->width,
                     fixture->kind->depth};
}

bool static_key_is_valid(const char *key)
{
    return key[0] && !key[strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

bool static_kind_is_solid(const StaticKind *kind)
{
    return kind->traits &
           (STATIC_BLOCKS_TILE | STATIC_BLOCKS_NORTH | STATIC_BLOCKS_WEST | STATIC_FLOOR);
}

int static_compare(const void *a, const void *b)
{
    const Static *first = a;
    const Static *second = b;
    if (first->place.y != second->place.y)
        return first->place.y < second->place.y ? -1 : 1;
    if (first->place.x != second->place.x)
        return first->place.x < second->place.x ? -1 : 1;
    if (first->place.level != second->place.level)
        return first->place.level < second->place.level ? -1 : 1;
    return strcmp(first->kind->key, second->kind->key);
}
