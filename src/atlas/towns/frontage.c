// What stands against the walls of a building that the camera can see: its sign and its goods.
#include "atlas/towns/works.h"

enum {
    SIDE = BUILDING_MAX_SIDE + 1,
    DOOR_ROOM = 2, // tiles from the doorstep to the nearest thing
    GOODS_PERCENT = 45,
    SIDE_PERCENT = 25, // along the walls that do not face the street
};

typedef struct Front {
    TileBox box; // the building's, with the row and column that its south and east walls stand on
    bool floored[SIDE][SIDE];
} Front;

static bool is_floored(const Front *front, int32_t x, int32_t y)
{
    return tile_box_contains(front->box, x, y) &&
           front->floored[y - front->box.y][x - front->box.x];
}

// Whether nothing of the building lies between a tile and the box's edge.
static bool is_open_towards(const Front *front, Place at, Direction way)
{
    for (; tile_box_contains(front->box, at.x, at.y); at = place_toward(at, way))
        if (is_floored(front, at.x, at.y))
            return false;
    return true;
}

static void find_floors(Front *front, const Draft *draft, size_t first)
{
    for (size_t i = first; i < draft->statics.count; i++) {
        const DraftStatic *piece = &draft->statics.items[i];
        if (piece->place.level == 0 && piece->kind.traits & (STATIC_FLOOR | STATIC_BLOCKS_TILE) &&
            tile_box_contains(front->box, piece->place.x, piece->place.y))
            front->floored[piece->place.y - front->box.y][piece->place.x - front->box.x] = true;
    }
}

// On the nearest tile to the door that is free, level with it or further forward.
static void hang_sign(Works *works, const Plot *plot, const Front *front, Place doorstep)
{
    TileBox box = front->box;
    for (int32_t side = DOOR_ROOM; side >= -DOOR_ROOM; side -= 2 * DOOR_ROOM) {
        Place at = plot->faces_east ? (Place){box.x + box.width - 1, doorstep.y - side, 0}
                                    : (Place){doorstep.x - side, box.y + box.depth - 1, 0};
        if (works_furnish(works, plot->premises->sign, at.x, at.y, plot->box))
            return;
    }
}

void frontage_dress(Works *works, const Plot *plot, TileBox walls, Place doorstep, size_t first)
{
    Draft *draft = works->site.draft;
    const PremisesDef *premises = plot->premises;
    Direction street = plot->faces_east ? DIRECTION_E : DIRECTION_S;
    Terrain paving = works_paving(works);
    Front front = {.box = {walls.x, walls.y, walls.width + 1, walls.depth + 1}};
    find_floors(&front, draft, first);
    BOX_FOR_EACH (at, front.box) {
        DraftTile *tile = &draft->tiles[works_index(works, at)];
        if (is_floored(&front, at.x, at.y))
            continue;
        // Only the walls on its edges have marked it as taken.
        tile->marks &= (uint8_t)~DRAFT_OCCUPIED;
        if (tile->marks & DRAFT_KEPT_CLEAR ||
            (premises->paved && is_open_towards(&front, at, street)))
            tile->terrain = (uint8_t)paving;
    }
    if (premises->paved && !plot->faces_east)
        draft_paint(draft, (TileBox){walls.x - 1, walls.y, 1, walls.depth + 1}, paving);
    if (premises->sign[0])
        hang_sign(works, plot, &front, doorstep);
    BOX_FOR_EACH (at, front.box) {
        bool south = is_floored(&front, at.x, at.y - 1);
        Direction out = south ? DIRECTION_S : DIRECTION_E;
        if ((!south && !is_floored(&front, at.x - 1, at.y)) || !is_open_towards(&front, at, out) ||
            place_distance(at, doorstep) < DOOR_ROOM ||
            !rng_chance(&works->rng, out == street ? GOODS_PERCENT : SIDE_PERCENT, 100))
            continue;
        const char *key = works_draw(works, &premises->frontage, at);
        works_furnish(works, south ? key : works_turned(works, key), at.x, at.y, front.box);
    }
}
