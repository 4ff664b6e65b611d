// Each storey's wings are cut into rooms, the largest first, and the kind's program names them.
#include "buildings/design/design.h"

enum {
    CUT_TRIES = 6
};

static int32_t area(TileBox box)
{
    return box.width * box.depth;
}

static DesignRoom *add_room(Design *design, TileBox box, int32_t level)
{
    ASSERT(design->room_count < DESIGN_MAX_ROOMS);
    design->rooms[design->room_count] = (DesignRoom){.box = box, .level = level};
    return &design->rooms[design->room_count++];
}

static void add_open_room(Design *design, TileBox box, int32_t level, const char *kind)
{
    DesignRoom *room = add_room(design, box, level);
    room->kind = building_room(design->lore, kind);
    room->open_air = true;
}

static void add_lesser_wing(Design *design, const DesignWing *wing, int32_t level)
{
    DesignRoom *room = add_room(design, wing->box, level);
    room->bay = wing->bay;
    room->kind = wing->bay ? building_room(design->lore, "bay") : NULL;
}

static bool parts_a_stair(const Design *design, int32_t level, TileBox a, TileBox b)
{
    for (int32_t i = MAX(level - 1, 0); i <= level && i < design->flight_count; i++)
        if (tile_boxes_overlap(design->flights[i].space, a) &&
            tile_boxes_overlap(design->flights[i].space, b))
            return true;
    return false;
}

// The room keeps the larger part. `lesser` is the size that the other part should have.
static bool try_cut(Design *design, DesignRoom *room, bool across_x, int32_t lesser)
{
    TileBox first = room->box, second;
    int32_t length = across_x ? first.width : first.depth;
    if (length < 2 * DESIGN_MIN_ROOM)
        return false;
    int32_t part = lesser / (across_x ? first.depth : first.width) + rng_range(&design->rng, -1, 1);
    part = MIN(MAX(part, DESIGN_MIN_ROOM), length / 2);
    // Lesser rooms go behind, which leaves the main one at the front.
    int32_t at = across_x && design_chance(design, 50) ? length - part : part;
    if (across_x) {
        first.width = at;
        second = (TileBox){first.x + at, first.y, length - at, first.depth};
    } else {
        first.depth = at;
        second = (TileBox){first.x, first.y + at, first.width, length - at};
    }
    if (parts_a_stair(design, room->level, first, second))
        return false;
    bool keeps_first = area(first) > area(second);
    room->box = keeps_first ? first : second;
    add_room(design, keeps_first ? second : first, room->level);
    return true;
}

static bool cut_down(Design *design, DesignRoom *room, int32_t share)
{
    int32_t ordinary = design->spec->kind->room_tiles;
    TileBox box = room->box;
    if (area(box) * 2 < ordinary * (2 * share + 1))
        return false;
    int32_t lesser = share > 1 ? MAX(ordinary, area(box) - ordinary * share) : area(box) / 2;
    for (int32_t tries = 0; tries < CUT_TRIES; tries++) {
        int32_t whim = tries / 2 + 1;
        bool across_x = box.width + rng_range(&design->rng, -whim, whim) >= box.depth;
        if (try_cut(design, room, across_x, lesser))
            return true;
    }
    return false;
}

// Takes the rows behind the stairs, and upstairs the corridor, out of the first wing.
static void add_first_wing(Design *design, int32_t level)
{
    TileBox box = design->wings[0].box;
    int32_t end = box.y + box.depth;
    int32_t front = design->spine;
    int32_t corridor = end - front > 2 * DESIGN_MIN_ROOM || design->spine > box.y ? 3 : 2;
    if (level == 0 || !design->spec->kind->corridor || end - front - corridor < DESIGN_MIN_ROOM)
        corridor = 0;
    add_room(design, (TileBox){box.x, front + corridor, box.width, end - front - corridor}, level);
    if (corridor > 0)
        add_room(design, (TileBox){box.x, front, box.width, corridor}, level)->kind =
            building_room(design->lore, "corridor");
    if (front > box.y)
        add_room(design, (TileBox){box.x, box.y, box.width, front - box.y}, level);
}

static void divide_storey(Design *design, int32_t level)
{
    int32_t first = design->room_count;
    for (int32_t i = 0; i < design->wing_count; i++) {
        const DesignWing *wing = &design->wings[i];
        if (level == wing->storeys && wing->terrace)
            add_open_room(design, wing->box, level,
                          design->spec->kind->grade == BUILDING_MARTIAL ? "battlements"
                                                                        : "terrace");
        else if (level < wing->storeys && i == 0)
            add_first_wing(design, level);
        else if (level < wing->storeys)
            add_lesser_wing(design, wing, level);
    }
    if (level == 0 && design->court.width > 0)
        add_open_room(design, design->court, 0, "court");

    int32_t most = first + DESIGN_MAX_ROOMS / DESIGN_LEVELS;
    for (int32_t i = first; i < design->room_count; i++) {
        int32_t share = i == 0 ? design->spec->kind->main_share : 1;
        bool cut = !design->rooms[i].kind;
        while (cut && design->room_count < most)
            cut = cut_down(design, &design->rooms[i], share);
    }
    for (int32_t i = first; i < design->room_count; i++)
        DESIGN_FOR_EACH_TILE (at, design->rooms[i].box, level)
            design_tile(design, at)->room = (uint8_t)(i + 1);
}

static DesignRoom *largest_unnamed(Design *design, bool upstairs)
{
    DesignRoom *largest = NULL;
    for (DesignRoom *room = design->rooms; room < design->rooms + design->room_count; room++)
        if (!room->kind && (room->level > 0) == upstairs &&
            (!largest || area(room->box) > area(largest->box)))
            largest = room;
    return largest;
}

static void name_rooms(Design *design, bool upstairs, const RoomChoice *program, int32_t count)
{
    DesignRoom *room = largest_unnamed(design, upstairs);
    for (int32_t i = 0; room; i++) {
        const RoomChoice *choice = &program[i % count];
        if (i >= count && !choice->repeats)
            continue;
        room->kind = building_room(design->lore, choice->room);
        room = largest_unnamed(design, upstairs);
    }
}

bool design_rooms(Design *design)
{
    const BuildingKind *kind = design->spec->kind;
    for (int32_t level = 0; level <= design->storeys; level++)
        divide_storey(design, level);
    name_rooms(design, false, kind->ground, kind->ground_count);
    name_rooms(design, true, kind->upstairs, kind->upstairs_count);
    for (int32_t i = 0; i < design->room_count; i++)
        if (!design_room_is_whole(design, &design->rooms[i]))
            return false;
    return true;
}
