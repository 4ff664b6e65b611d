#include "buildings/lore.h"

#include <string.h>

#include "base/text.h"

const BuildingKind *building_kind(const BuildingLore *lore, const char *key)
{
    ARRAY_FOR_EACH (const BuildingKind, kind, &lore->kinds)
        if (text_equal(kind->key, key))
            return kind;
    return NULL;
}

const RoomKind *building_room(const BuildingLore *lore, const char *key)
{
    ARRAY_FOR_EACH (const RoomKind, room, &lore->rooms)
        if (text_equal(room->key, key))
            return room;
    return NULL;
}

const BuildingStyle *building_style(const BuildingLore *lore, const char *key)
{
    ARRAY_FOR_EACH (const BuildingStyle, style, &lore->styles)
        if (text_equal(style->key, key))
            return style;
    return NULL;
}

static int compare_with_prop(const void *key, const void *prop)
{
    return strcmp(key, ((const StaticKind *)prop)->key);
}

const StaticKind *building_prop(const BuildingLore *lore, const char *key)
{
    return bsearch(key, lore->props.items, lore->props.count, sizeof(StaticKind),
                   compare_with_prop);
}
