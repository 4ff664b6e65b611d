// The plan of a floor: a tree of rooms on a grid of cells, with more corridors to make loops.
#include <math.h>

#include "atlas/dungeons/floor.h"
#include "base/noise.h"

enum {
    MARGIN = 3, // between a room and its cell's edge, along which corridors may run
    LARGEST_ROOM = FLOOR_CELL - 2 * MARGIN,
    CORNER = 2, // tiles that may be cut from each corner of a hall
    CORRIDOR_WIDTH = 2,
    FIRST_RING = 4, // rooms
    LOOP_PERCENT = 40,
};

static bool is_vacant(const Floor *floor, int32_t column, int32_t row)
{
    int32_t cells = floor->side / FLOOR_CELL;
    ARRAY_FOR_EACH (const FloorRoom, room, &floor->rooms)
        if (room->column == column && room->row == row)
            return false;
    return column >= 0 && row >= 0 && column < cells && row < cells;
}

static void branch(Floor *floor, size_t from, int32_t dx, int32_t dy)
{
    FloorRoom parent = floor->rooms.items[from];
    if (!is_vacant(floor, parent.column + dx, parent.row + dy))
        return;
    ARRAY_PUSH(&floor->corridors, (Corridor){.from = from, .to = floor->rooms.count});
    ARRAY_PUSH(&floor->rooms, (FloorRoom){.column = parent.column + dx,
                                          .row = parent.row + dy,
                                          .depth = parent.depth + 1});
}

static void grow_rooms(Floor *floor, Place under, int32_t wanted)
{
    FloorRoom first = {.column = (under.x - floor->origin.x) / FLOOR_CELL,
                       .row = (under.y - floor->origin.y) / FLOOR_CELL};
    ARRAY_PUSH(&floor->rooms, first);

    // It starts with a ring, so that no floor is without a loop.
    int32_t dx = rng_chance(&floor->rng, 1, 2) ? 1 : -1,
            dy = rng_chance(&floor->rng, 1, 2) ? 1 : -1;
    dx = is_vacant(floor, first.column + dx, first.row) ? dx : -dx;
    dy = is_vacant(floor, first.column, first.row + dy) ? dy : -dy;
    branch(floor, 0, dx, 0);
    branch(floor, 0, 0, dy);
    branch(floor, 1, 0, dy);
    ARRAY_PUSH(&floor->corridors, (Corridor){.from = 2, .to = 3});

    while (floor->rooms.count < (size_t)wanted) {
        // Going on from the newest room makes long wings.
        int32_t newest = (int32_t)floor->rooms.count - 1;
        int32_t from = rng_chance(&floor->rng, 3, 5) ? newest : rng_range(&floor->rng, 1, newest);
        Direction way = (Direction)(rng_range(&floor->rng, 0, 3) * 2);
        branch(floor, (size_t)from, direction_dx(way), direction_dy(way));
    }
    floor->goal = FIRST_RING;
    for (size_t i = FIRST_RING; i < floor->rooms.count; i++)
        if (floor->rooms.items[i].depth >= floor->rooms.items[floor->goal].depth)
            floor->goal = i;
}

static bool are_joined(const Floor *floor, size_t from, size_t to)
{
    ARRAY_FOR_EACH (const Corridor, corridor, &floor->corridors)
        if (corridor->from == from && corridor->to == to)
            return true;
    return false;
}

// The goal keeps its one way in.
static void add_loops(Floor *floor)
{
    const FloorRoom *rooms = floor->rooms.items;
    for (size_t to = 1; to < floor->rooms.count; to++) {
        for (size_t from = 0; from < to; from++) {
            int32_t apart =
                abs(rooms[from].column - rooms[to].column) + abs(rooms[from].row - rooms[to].row);
            if (apart == 1 && from != floor->goal && to != floor->goal &&
                !are_joined(floor, from, to) && rng_chance(&floor->rng, LOOP_PERCENT, 100))
                ARRAY_PUSH(&floor->corridors, (Corridor){.from = from, .to = to});
        }
    }
}

static void size_room(Floor *floor, FloorRoom *room, bool lair)
{
    Rng *rng = &floor->rng;
    int32_t least = lair ? LARGEST_ROOM : floor->style->digging == DIGGING_HALLS ? 7 : 9;
    int32_t most = lair ? LARGEST_ROOM : least + 5;
    TileBox *box = &room->box;
    box->width = rng_range(rng, least, most);
    box->depth = rng_range(rng, least, most);
    box->x = room->column * FLOOR_CELL + MARGIN + rng_range(rng, 0, LARGEST_ROOM - box->width);
    box->y = room->row * FLOOR_CELL + MARGIN + rng_range(rng, 0, LARGEST_ROOM - box->depth);
    room->heart = (Place){box->x + box->width / 2, box->y + box->depth / 2, 0};
}

// A rectangle, an octagon or a cross.
static void dig_hall(Floor *floor, TileBox box)
{
    int32_t shape = MIN(box.width, box.depth) < 9 ? 0 : rng_range(&floor->rng, 0, 3);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        int32_t x = i % box.width, y = i / box.width;
        int32_t across = MIN(x, box.width - 1 - x), down = MIN(y, box.depth - 1 - y);
        bool cut = shape == 2 ? across + down < CORNER : shape == 3 && MAX(across, down) < CORNER;
        if (!cut)
            floor_mark(floor, (TileBox){box.x + x, box.y + y, 1, 1}, FLOOR_OPEN | FLOOR_ROOM);
    }
}

static void dig_cavern(Floor *floor, FloorRoom *room)
{
    uint64_t seed = rng_next(&floor->rng);
    float half_width = (float)room->box.width / 2, half_depth = (float)room->box.depth / 2;
    TileBox box = room->box = tile_box_grown(room->box, 1);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        int32_t x = box.x + i % box.width, y = box.y + i / box.width;
        float out = hypotf((float)(x - room->heart.x) / half_width,
                           (float)(y - room->heart.y) / half_depth);
        if (out < 0.75f + 0.6f * noise_value((float)x / 3.5f, (float)y / 3.5f, seed))
            floor_mark(floor, (TileBox){x, y, 1, 1}, FLOOR_OPEN | FLOOR_ROOM);
    }
}

static void dig_tunnel(Floor *floor, Corridor *corridor)
{
    Place from = floor->rooms.items[corridor->from].heart;
    Place to = floor->rooms.items[corridor->to].heart;
    bool runs_east = abs(to.x - from.x) > abs(to.y - from.y);
    uint64_t seed = rng_next(&floor->rng);
    int32_t steps = 4 * place_distance(from, to); // so short that no two skip a tile
    for (int32_t step = 0; step <= steps; step++) {
        float share = (float)step / (float)steps;
        float sway = (noise_value(share * 3, 0, seed) - 0.5f) * 36 * share * (1 - share);
        float x = maths_lerp((float)from.x, (float)to.x, share) + (runs_east ? 0 : sway);
        float y = maths_lerp((float)from.y, (float)to.y, share) + (runs_east ? sway : 0);
        Place at = {maths_round(x), maths_round(y), 0};
        int32_t width = noise_value(share * 5, 9, seed) > 0.35f ? 3 : 2;
        floor_mark(floor, (TileBox){at.x - 1, at.y - 1, width, width}, FLOOR_OPEN);
        if (step == steps / 2)
            corridor->middle = at;
    }
}

// Corridors are worked out as if they ran east; this turns the boxes of one that runs south.
static TileBox turned(TileBox box, bool runs_east)
{
    return runs_east ? box : (TileBox){box.y, box.x, box.depth, box.width};
}

static void hang_door(Floor *floor, TileBox doorway, bool runs_east)
{
    TileBox threshold = {doorway.x - 2, doorway.y, 5, doorway.depth};
    floor_mark(floor, turned(threshold, runs_east), FLOOR_KEPT);
    doorway = turned(doorway, runs_east);
    floor_mark(floor, doorway, FLOOR_DRESSED);
    const DungeonStyle *style = floor->style;
    if (!style->door[0] || !rng_chance(&floor->rng, 3, 4))
        return;
    delve_put(floor->delve, dungeon_prop(floor->catalog, style->door, runs_east ? "_y" : "_x"),
              floor_place(floor, (Place){doorway.x, doorway.y, 0}));
    if (!style->leaves[0])
        return;
    // An edge belongs to the tile south or east of it.
    Place left = {doorway.x + runs_east, doorway.y + !runs_east, 0};
    Place right = {doorway.x + 1, doorway.y + 1, 0};
    delve_put(floor->delve,
              dungeon_prop(floor->catalog, style->leaves, runs_east ? "_left_y" : "_left_x"),
              floor_place(floor, left));
    delve_put(floor->delve,
              dungeon_prop(floor->catalog, style->leaves, runs_east ? "_right_y" : "_right_x"),
              floor_place(floor, right));
}

static int32_t last_door_row(TileBox room)
{
    return room.y + room.depth - CORNER - CORRIDOR_WIDTH;
}

static void dig_corridor(Floor *floor, Corridor *corridor)
{
    const FloorRoom *from = &floor->rooms.items[corridor->from];
    const FloorRoom *to = &floor->rooms.items[corridor->to];
    bool runs_east = from->row == to->row,
         forward = from->column + from->row < to->column + to->row;
    TileBox west = turned((forward ? from : to)->box, runs_east);
    TileBox east = turned((forward ? to : from)->box, runs_east);
    int32_t leaves = rng_range(&floor->rng, west.y + CORNER, last_door_row(west));
    int32_t enters = rng_range(&floor->rng, east.y + CORNER, last_door_row(east));
    if (abs(leaves - enters) < 4)
        enters = maths_clamp(leaves, east.y + CORNER, last_door_row(east));

    int32_t start = west.x + west.width, bend = east.x / FLOOR_CELL * FLOOR_CELL - 1;
    const TileBox legs[] = {
        {start, leaves, bend - start, CORRIDOR_WIDTH},
        {bend, MIN(leaves, enters), CORRIDOR_WIDTH, abs(leaves - enters) + CORRIDOR_WIDTH},
        {bend, enters, east.x - bend, CORRIDOR_WIDTH},
    };
    for (size_t i = 0; i < COUNT_OF(legs); i++)
        floor_mark(floor, turned(legs[i], runs_east), FLOOR_OPEN);
    hang_door(floor, (TileBox){start, leaves, 1, CORRIDOR_WIDTH}, runs_east);
    hang_door(floor, (TileBox){east.x - 1, enters, 1, CORRIDOR_WIDTH}, runs_east);
    TileBox middle = turned((TileBox){bend, (leaves + enters) / 2, 1, 1}, runs_east);
    corridor->middle = (Place){middle.x, middle.y, 0};
}

// Noise can leave pockets beside a cavern.
static void fill_pockets(Floor *floor)
{
    ARRAY(Place) frontier = {0};
    ARRAY_PUSH(&frontier, floor->rooms.items[0].heart);
    while (frontier.count > 0) {
        Place at = frontier.items[--frontier.count];
        if ((floor_marks(floor, at.x, at.y) & (FLOOR_OPEN | FLOOR_REACHED)) != FLOOR_OPEN)
            continue;
        floor->tiles[at.y * floor->side + at.x] |= FLOOR_REACHED;
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2)
            ARRAY_PUSH(&frontier, place_toward(at, way));
    }
    ARRAY_FREE(&frontier);
    for (int32_t i = 0; i < floor->side * floor->side; i++)
        if (!(floor->tiles[i] & FLOOR_REACHED))
            floor->tiles[i] = 0;
}

void floor_dig(Floor *floor, Place under, int32_t rooms)
{
    bool halls = floor->style->digging == DIGGING_HALLS;
    grow_rooms(floor, under, rooms);
    add_loops(floor);
    for (size_t i = 0; i < floor->rooms.count; i++) {
        FloorRoom *room = &floor->rooms.items[i];
        size_room(floor, room, floor->last && i == floor->goal);
        if (halls)
            dig_hall(floor, room->box);
        else
            dig_cavern(floor, room);
    }
    ARRAY_FOR_EACH (Corridor, corridor, &floor->corridors) {
        if (halls)
            dig_corridor(floor, corridor);
        else
            dig_tunnel(floor, corridor);
    }
    fill_pockets(floor);
}
