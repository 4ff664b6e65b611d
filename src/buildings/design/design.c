#include "buildings/design/design.h"

#include <stdarg.h>

static bool is_mirrored(const Design *design)
{
    return design->spec->front == BUILDING_FACES_EAST;
}

DesignRoom *design_room_at(Design *design, Place at)
{
    if (at.level < 0 || at.level >= DESIGN_LEVELS || !tile_box_contains(design->plot, at.x, at.y))
        return NULL;
    int32_t number = design_tile(design, at)->room;
    return number > 0 ? &design->rooms[number - 1] : NULL;
}

bool design_is_indoors(Design *design, Place at)
{
    const DesignRoom *room = design_room_at(design, at);
    return room && !room->open_air;
}

uint8_t *design_edge(Design *design, Place at, Direction side)
{
    at.x += side == DIRECTION_E;
    at.y += side == DIRECTION_S;
    DesignTile *tile = design_tile(design, at);
    return side == DIRECTION_N || side == DIRECTION_S ? &tile->north : &tile->west;
}

bool design_chance(Design *design, int32_t in_a_hundred)
{
    return rng_chance(&design->rng, in_a_hundred, 100);
}

bool design_room_is_whole(Design *design, const DesignRoom *room)
{
    // A bit for each tile, so that the flood takes a row at a time.
    uint32_t open[DESIGN_GRID] = {0};
    uint32_t reached[DESIGN_GRID] = {0};
    Place start = {0};
    DESIGN_FOR_EACH_TILE (at, room->box, room->level) {
        if (design_tile(design, at)->use < USE_FURNISHED) {
            open[at.y + 1] |= 1u << at.x;
            start = at;
        }
    }
    reached[start.y + 1] = 1u << start.x;
    bool is_whole = false;
    for (bool grew = true; grew;) {
        grew = false;
        is_whole = true;
        for (int32_t y = room->box.y + room->box.depth; y > room->box.y; y--) {
            uint32_t row = reached[y];
            reached[y] = (row | row << 1 | row >> 1 | reached[y - 1] | reached[y + 1]) & open[y];
            grew |= reached[y] != row;
            is_whole &= reached[y] == open[y];
        }
    }
    return is_whole;
}

Place design_to_world(const Design *design, Place at)
{
    TileBox box = design_box_to_world(design, (TileBox){at.x, at.y, 1, 1});
    return (Place){box.x, box.y, at.level};
}

TileBox design_box_to_world(const Design *design, TileBox box)
{
    if (is_mirrored(design))
        box = (TileBox){box.y, box.x, box.depth, box.width};
    box.x += design->spec->plot.x;
    box.y += design->spec->plot.y;
    return box;
}

const char *design_way(const Design *design, Direction direction)
{
    return direction_name(is_mirrored(design) ? direction_turned(DIRECTION_W, -(int)direction)
                                              : direction);
}

const char *design_axis(const Design *design, Direction side)
{
    return (side == DIRECTION_N || side == DIRECTION_S) != is_mirrored(design) ? "x" : "y";
}

DraftStatic *design_add(Design *design, Place at, int32_t variant, const char *format, ...)
{
    char key[KEY_SIZE];
    va_list args;
    va_start(args, format);
    text_format_list(key, sizeof key, format, args);
    va_end(args);

    DraftStatic piece = {.place = design_to_world(design, at), .variant = (uint8_t)variant};
    const StaticKind *kind = building_prop(design->lore, key);
    if (kind)
        piece.kind = *kind;
    else
        TEXT_COPY(design->unknown_key, key);
    ARRAY_PUSH(&design->pieces, piece);
    return ARRAY_LAST(&design->pieces);
}

int32_t design_pattern(const Design *design, Place at)
{
    Place world = design_to_world(design, at);
    return (world.x & 3) + 4 * (world.y & 3);
}
