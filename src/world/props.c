#include "world/props.h"

#include "base/text.h"

_Static_assert((int)CATALOG_MAX_FOOTPRINT <= (int)STATIC_MAX_FOOTPRINT,
               "every prop must fit a static");

StaticKind prop_static_kind(const PropDef *prop)
{
    static const uint16_t BY_ROLE[PROP_ROLE_COUNT] = {
        [PROP_ROLE_WALL] = STATIC_WALL,
        [PROP_ROLE_FLOOR] = STATIC_FLOOR,
        [PROP_ROLE_ROOF] = STATIC_ROOF,
        [PROP_ROLE_STAIR] = STATIC_FLOOR | STATIC_STAIR,
    };
    static const uint16_t BY_BLOCKING[PROP_BLOCKS_COUNT] = {
        [PROP_BLOCKS_TILE] = STATIC_BLOCKS_TILE,
        [PROP_BLOCKS_NORTH_EDGE] = STATIC_BLOCKS_NORTH,
        [PROP_BLOCKS_WEST_EDGE] = STATIC_BLOCKS_WEST,
        [PROP_BLOCKS_ENDS] = STATIC_BLOCKS_TILE | STATIC_ARCH,
    };
    StaticKind kind = {
        .traits = (uint16_t)(BY_ROLE[prop->role] | BY_BLOCKING[prop->blocks] |
                             (prop->blocks_sight ? STATIC_BLOCKS_SIGHT : 0)),
        .width = (uint8_t)prop->size_x,
        .depth = (uint8_t)prop->size_y,
        .hits = (uint16_t)MIN(prop->hits, UINT16_MAX),
    };
    TEXT_COPY(kind.key, prop->key);
    return kind;
}
