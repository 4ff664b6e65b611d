// Furniture goes in by the room's template, each piece only where it leaves the room whole.
#include "buildings/design/design.h"

enum {
    ANY_VARIANT = 2, // times the colours: cloth keeps the building's colour, all else varies
    MAX_COUNTER = 4,
    FIRST_ROW = 3, // tiles from the head wall to the first pew
};

typedef struct Furnisher {
    Design *design;
    const DesignRoom *room;
    const Furniture *piece;
    int32_t width, depth; // of the piece when it faces south
    bool has_twins;
} Furnisher;

static TileBox footprint(const Furnisher *work, Place at, Direction facing)
{
    return facing == DIRECTION_S ? (TileBox){at.x, at.y, work->width, work->depth}
                                 : (TileBox){at.x, at.y, work->depth, work->width};
}

// The row of tiles that touches the box on its south or east side.
static TileBox row_before(TileBox box, Direction facing)
{
    return facing == DIRECTION_S ? (TileBox){box.x, box.y + box.depth, box.width, 1}
                                 : (TileBox){box.x + box.width, box.y, 1, box.depth};
}

static bool box_holds(TileBox outer, TileBox inner)
{
    return tile_box_contains(outer, inner.x, inner.y) &&
           tile_box_contains(outer, inner.x + inner.width - 1, inner.y + inner.depth - 1);
}

// Whether the box is in the room and none of it is put to more use than `most`.
static bool is_free(const Furnisher *work, TileBox box, Use most)
{
    if (!box_holds(work->room->box, box))
        return false;
    DESIGN_FOR_EACH_TILE (at, box, work->room->level)
        if (design_tile(work->design, at)->use > most)
            return false;
    return true;
}

static void set_use(const Furnisher *work, TileBox box, Use use)
{
    DESIGN_FOR_EACH_TILE (at, box, work->room->level)
        design_tile(work->design, at)->use = (uint8_t)use;
}

static bool claim(const Furnisher *work, TileBox box)
{
    if (!is_free(work, box, USE_FREE))
        return false;
    set_use(work, box, USE_FURNISHED);
    if (design_room_is_whole(work->design, work->room))
        return true;
    set_use(work, box, USE_FREE);
    return false;
}

static void add_prop(Design *design, const char *stem, bool has_twins, Place at, Direction facing)
{
    int32_t variant = design->colour + DESIGN_COLOURS * rng_range(&design->rng, 0, ANY_VARIANT);
    design_add(design, at, variant, "%s%s%s", stem, has_twins ? "_" : "",
               has_twins ? design_way(design, facing) : "");
}

static void add_piece(const Furnisher *work, Place at, Direction facing)
{
    add_prop(work->design, work->piece->prop, work->has_twins, at, facing);
    design_tile(work->design, at)->has_flue |= work->piece->flue;
}

// What was just added may be a stool or the like, which is walked over and so must stay in reach.
static void release_if_walkable(const Furnisher *work, TileBox box)
{
    if (!(ARRAY_LAST(&work->design->pieces)->kind.traits & STATIC_BLOCKS_TILE))
        set_use(work, box, USE_CLEAR);
}

// A seat with a back can only face the camera, so those go to the north and west.
static void add_seats(const Furnisher *work, TileBox table)
{
    const char *seat = work->piece->seat;
    bool has_back = !building_prop(work->design->lore, seat);
    TileBox ring = tile_box_grown(table, 1);
    DESIGN_FOR_EACH_TILE (at, ring, work->room->level) {
        bool north = at.y < table.y, west = at.x < table.x;
        bool is_end = west || at.x == table.x + table.width;
        bool is_side = north || at.y == table.y + table.depth;
        if (is_end != is_side &&
            (north || west || (!has_back && design_chance(work->design, 70))) &&
            claim(work, (TileBox){at.x, at.y, 1, 1})) {
            add_prop(work->design, seat, has_back, at, west ? DIRECTION_E : DIRECTION_S);
            release_if_walkable(work, (TileBox){at.x, at.y, 1, 1});
        }
    }
}

// The tiles of the box that touch the wall behind it.
static TileBox back_row(TileBox box, Direction facing)
{
    return facing == DIRECTION_S ? (TileBox){box.x, box.y, box.width, 1}
                                 : (TileBox){box.x, box.y, 1, box.depth};
}

static bool has_wall_behind(const Furnisher *work, TileBox box, Direction facing, bool blank)
{
    TileBox row = back_row(box, facing);
    DESIGN_FOR_EACH_TILE (at, row, work->room->level) {
        Edge edge = *design_edge(work->design, at, direction_turned(facing, 4));
        if (edge == EDGE_OPEN || edge == EDGE_RAILING || edge == EDGE_DOORWAY ||
            (blank && (edge != EDGE_WALL || design_tile(work->design, at)->backed)))
            return false;
    }
    return true;
}

static bool try_wall(const Furnisher *work, Place at, Direction facing)
{
    const Furniture *piece = work->piece;
    TileBox box = footprint(work, at, facing);
    TileBox before = row_before(box, facing);
    bool is_bed = work->depth > 1; // is got into from the side
    if (!box_holds(work->room->box, box) ||
        !has_wall_behind(work, box, facing, piece->tall && piece->at != FURNITURE_HEAD) ||
        (!is_bed && !is_free(work, before, USE_CLEAR)) || !claim(work, box))
        return false;
    if (!is_bed)
        set_use(work, before, USE_CLEAR);
    TileBox row = back_row(box, facing);
    row.depth *= piece->tall;
    DESIGN_FOR_EACH_TILE (back, row, at.level) {
        uint8_t *edge = design_edge(work->design, back, direction_turned(facing, 4));
        *edge = MIN(*edge, (uint8_t)EDGE_WALL); // a piece at the head walls up its window
        design_tile(work->design, back)->backed = true;
    }
    add_piece(work, at, facing);
    return true;
}

static bool try_hung(const Furnisher *work, Place at, Direction facing)
{
    DesignTile *tile = design_tile(work->design, at);
    if (tile->use > USE_FURNISHED ||
        !has_wall_behind(work, (TileBox){at.x, at.y, 1, 1}, facing, true))
        return false;
    tile->backed = true;
    add_piece(work, at, facing);
    return true;
}

static bool try_counter(const Furnisher *work, Place at, Direction facing)
{
    TileBox room = work->room->box;
    bool south = facing == DIRECTION_S;
    int32_t length = MIN((south ? room.width : room.depth) - 2, MAX_COUNTER);
    int32_t behind = (south ? room.depth : room.width) >= 5 ? 2 : 1;
    TileBox run = {at.x, at.y, south ? length : 1, south ? 1 : length};
    TileBox serving = {at.x - !south, at.y - south, run.width, run.depth};
    if ((south ? at.y - room.y : at.x - room.x) != behind || !is_free(work, serving, USE_CLEAR) ||
        !is_free(work, row_before(run, facing), USE_CLEAR) || !claim(work, run))
        return false;
    set_use(work, serving, USE_CLEAR);
    set_use(work, row_before(run, facing), USE_CLEAR);
    DESIGN_FOR_EACH_TILE (part, run, at.level)
        add_piece(work, part, facing);
    return true;
}

static bool try_standing(const Furnisher *work, Place at, Direction facing, bool choosy)
{
    TileBox room = work->room->box;
    TileBox box = footprint(work, at, facing);
    int32_t walls = (at.x == room.x || at.x + box.width == room.x + room.width) +
                    (at.y == room.y || at.y + box.depth == room.y + room.depth);
    bool suits = work->piece->at == FURNITURE_EDGE
                     ? walls > choosy
                     : is_free(work, tile_box_grown(box, 1), USE_CLEAR) || (!choosy && walls == 0);
    if (!suits || !claim(work, box))
        return false;
    add_piece(work, at, facing);
    release_if_walkable(work, box);
    if (work->piece->seat[0])
        add_seats(work, box);
    return true;
}

static bool try_at(const Furnisher *work, Place at, Direction facing, bool choosy)
{
    switch (work->piece->at) {
    case FURNITURE_WALL:
    case FURNITURE_HEAD:
        return choosy && try_wall(work, at, facing);
    case FURNITURE_HUNG:
        return choosy && try_hung(work, at, facing);
    case FURNITURE_COUNTER:
        return choosy && try_counter(work, at, facing);
    default:
        return try_standing(work, at, facing, choosy);
    }
}

// Tries every tile from a random one on, and then again for the second best.
static bool place_anywhere(const Furnisher *work)
{
    TileBox box = work->room->box;
    int32_t tiles = box.width * box.depth;
    int32_t first = rng_range(&work->design->rng, 0, 2 * tiles - 1);
    for (int32_t i = 0; i < 4 * tiles; i++) {
        int32_t index = (first + i) / 2 % tiles;
        Place at = {box.x + index % box.width, box.y + index / box.width, work->room->level};
        if (try_at(work, at, (first + i) % 2 ? DIRECTION_E : DIRECTION_S, i < 2 * tiles))
            return true;
    }
    return false;
}

// Where something `width` wide begins if it is centred in the room.
static int32_t centred(TileBox room, int32_t width)
{
    return room.x + (room.width - width) / 2;
}

// The aisle is one tile wide in a room of odd width and two in one of even.
static TileBox aisle_of(TileBox room)
{
    int32_t width = 2 - room.width % 2;
    return (TileBox){centred(room, width), room.y + 1, width, room.depth - 1};
}

static void lay_aisle(const Furnisher *work)
{
    TileBox aisle = aisle_of(work->room->box);
    DESIGN_FOR_EACH_TILE (at, aisle, work->room->level) {
        DesignTile *tile = design_tile(work->design, at);
        if (tile->use > USE_CLEAR)
            continue;
        tile->use = USE_CLEAR;
        tile->has_rug = true;
        design_add(work->design, at, work->design->colour, "%s_%s", work->piece->prop,
                   design_axis(work->design, DIRECTION_W));
    }
}

static void place_rows(const Furnisher *work)
{
    TileBox room = work->room->box;
    TileBox aisle = aisle_of(room);
    for (int32_t y = room.y + FIRST_ROW; y < room.y + room.depth - 1; y += 2) {
        for (int32_t out = 0; out + work->width <= aisle.x - room.x; out += work->width) {
            const Place pair[] = {{aisle.x - out - work->width, y, work->room->level},
                                  {aisle.x + aisle.width + out, y, work->room->level}};
            for (int i = 0; i < 2; i++)
                if (claim(work, footprint(work, pair[i], DIRECTION_S)))
                    add_piece(work, pair[i], DIRECTION_S);
        }
    }
}

static void lay_rug(const Furnisher *work)
{
    TileBox room = work->room->box;
    Place at = {centred(room, work->width), room.y + (room.depth - work->depth + 1) / 2,
                work->room->level};
    if (is_free(work, footprint(work, at, DIRECTION_S), USE_FURNISHED) &&
        !design_tile(work->design, at)->has_rug) {
        design_tile(work->design, at)->has_rug = true;
        add_piece(work, at, DIRECTION_S);
    }
}

static void furnish(Design *design, const DesignRoom *room, const Furniture *piece)
{
    int32_t count = MIN(piece->count, room->box.width * room->box.depth / piece->per);
    Furnisher work = {.design = design, .room = room, .piece = piece, .width = 1, .depth = 1};
    char twin[KEY_SIZE];
    TEXT_FORMAT(twin, "%s_s", piece->prop);
    const StaticKind *kind = building_prop(design->lore, twin);
    work.has_twins = kind;
    kind = kind ? kind : building_prop(design->lore, piece->prop);
    if (kind) {
        work.width = MAX(kind->width, 1);
        work.depth = MAX(kind->depth, 1);
    }
    Place head = {centred(room->box, work.width), room->box.y, room->level};
    if (count == 0 || (piece->at == FURNITURE_HEAD && try_wall(&work, head, DIRECTION_S)))
        return;
    if (piece->at == FURNITURE_AISLE)
        lay_aisle(&work);
    else if (piece->at == FURNITURE_ROWS)
        place_rows(&work);
    else if (piece->at == FURNITURE_RUG)
        lay_rug(&work);
    else
        while (count > 0 && place_anywhere(&work))
            count--;
}

void design_furniture(Design *design)
{
    for (const DesignRoom *room = design->rooms; room < design->rooms + design->room_count; room++)
        for (int32_t i = 0; i < room->kind->furniture_count; i++)
            if (design_chance(design, room->kind->furniture[i].chance))
                furnish(design, room, &room->kind->furniture[i]);
}
