// Decides what stands on every edge: walls between rooms, then doors through them, then windows.
#include "buildings/design/design.h"

// What choosing a door weighs. Each outweighs all that follow it.
enum {
    COST_THROUGH_OPEN_AIR = 4000,
    COST_THROUGH_SECLUDED = 1000,
    COST_A_DOOR_FURTHER = 60,
    COST_IN_A_CORNER = 20,
    COST_WHIM = 15,
    NO_DOOR = INT32_MAX,
};

typedef struct Door {
    Place from;
    Direction side;
    int32_t cost;
} Door;

static Edge edge_between(Design *design, Place a, Place b)
{
    const DesignRoom *rooms[] = {design_room_at(design, a), design_room_at(design, b)};
    if (rooms[0] == rooms[1] || (!rooms[0] && design_tile(design, b)->use == USE_CUT) ||
        (!rooms[1] && design_tile(design, a)->use == USE_CUT))
        return EDGE_OPEN;
    if (rooms[0] && rooms[1] && (rooms[0]->bay || rooms[1]->bay))
        return EDGE_OPEN;
    if (design_is_indoors(design, a) || design_is_indoors(design, b))
        return EDGE_WALL;
    return rooms[0] && rooms[1] ? EDGE_OPEN : EDGE_PARAPET;
}

static void raise_walls(Design *design, int32_t level)
{
    TileBox box = {0, 0, design->plot.width + 1, design->plot.depth + 1};
    DESIGN_FOR_EACH_TILE (at, box, level) {
        DesignTile *tile = design_tile(design, at);
        tile->north = (uint8_t)edge_between(design, at, (Place){at.x, at.y - 1, level});
        tile->west = (uint8_t)edge_between(design, at, (Place){at.x - 1, at.y, level});
    }
}

// Rails in the well, all but the end at which the flight arrives. Returns the landing.
static Place rail_well(Design *design, const Flight *flight)
{
    Place at = {flight->first.x, flight->first.y, flight->first.level + 1};
    for (int32_t step = 0; step < DESIGN_FLIGHT; step++, at = place_toward(at, flight->ascent)) {
        for (int turn = 2; turn <= 6; turn += step == 0 ? 2 : 4) {
            uint8_t *edge = design_edge(design, at, direction_turned(flight->ascent, turn));
            *edge = MAX(*edge, (uint8_t)EDGE_RAILING);
        }
    }
    return at;
}

static bool is_walkable(Design *design, Place at)
{
    return design_tile(design, at)->use <= USE_CLEAR;
}

static void open_door(Design *design, Door door)
{
    uint8_t *edge = design_edge(design, door.from, door.side);
    if (*edge == EDGE_WALL) // a bay has none, nor have two terraces that meet
        *edge = EDGE_DOORWAY;
    design_tile(design, door.from)->use = USE_CLEAR;
    design_tile(design, place_toward(door.from, door.side))->use = USE_CLEAR;
}

static bool sees_the_street(Design *design, Place at)
{
    for (at.y++; at.y < design->plot.depth; at.y++)
        if (design_room_at(design, at))
            return false;
    return true;
}

// Whether a wing stands between the tile's south wall and the camera.
static bool is_hidden(Design *design, Place at)
{
    for (int32_t out = 1; at.y + out < design->plot.depth; out++)
        if (design_room_at(design, (Place){at.x + out, at.y + out, 0}))
            return true;
    return false;
}

// The front door is in the main room if that reaches the front, as near its middle as may be.
static DesignRoom *open_front_door(Design *design)
{
    const RoomKind *main = building_room(design->lore, design->spec->kind->ground[0].room);
    Door best = {.cost = NO_DOOR};
    for (DesignRoom *room = design->rooms; room < design->rooms + design->room_count; room++) {
        TileBox box = room->box;
        TileBox front = {box.x + 1, box.y + box.depth - 1, box.width - 2, room->level == 0};
        DESIGN_FOR_EACH_TILE (at, front, 0) {
            Place left = {at.x - 1, at.y, 0}, right = {at.x + 1, at.y, 0};
            if (!is_walkable(design, at) || !sees_the_street(design, at) || is_hidden(design, at))
                continue;
            bool cramped = !sees_the_street(design, left) || !sees_the_street(design, right);
            int32_t cost = (room->kind != main) * COST_THROUGH_SECLUDED +
                           room->kind->secluded * COST_THROUGH_SECLUDED +
                           cramped * COST_IN_A_CORNER + abs(2 * (at.x - box.x) + 1 - box.width) +
                           abs(2 * at.x + 1 - design->plot.width) / 2;
            if (cost < best.cost)
                best = (Door){at, DIRECTION_S, cost};
        }
    }
    if (best.cost == NO_DOOR || design_room_at(design, best.from)->kind->secluded)
        return NULL;
    open_door(design, best);
    design->doorstep = place_toward(best.from, DIRECTION_S);
    return design_room_at(design, best.from);
}

// Looks along one side of a room that has no door yet for a better way in than `best`.
static void weigh_side(Design *design, const DesignRoom *room, Direction side, Door *best)
{
    TileBox box = room->box;
    bool along_x = side == DIRECTION_N || side == DIRECTION_S;
    int32_t length = along_x ? box.width : box.depth;
    Place at = {side == DIRECTION_E ? box.x + box.width - 1 : box.x,
                side == DIRECTION_S ? box.y + box.depth - 1 : box.y, room->level};
    for (int32_t i = 0; i < length; i++, at.x += along_x, at.y += !along_x) {
        Place beyond = place_toward(at, side);
        const DesignRoom *other = design_room_at(design, beyond);
        if (!other || other->doors_in == 0 || !is_walkable(design, at) ||
            !is_walkable(design, beyond))
            continue;
        int32_t cost =
            other->open_air * COST_THROUGH_OPEN_AIR +
            other->kind->secluded * COST_THROUGH_SECLUDED + other->doors_in * COST_A_DOOR_FURTHER +
            (i == 0 || i == length - 1) * COST_IN_A_CORNER + rng_range(&design->rng, 0, COST_WHIM);
        if (cost < best->cost)
            *best = (Door){at, side, cost};
    }
}

// Grows a tree of doors from the room by which the storey is entered.
static bool connect_storey(Design *design, DesignRoom *entrance)
{
    entrance->doors_in = 1;
    for (;;) {
        Door best = {.cost = NO_DOOR};
        bool all_reached = true;
        for (DesignRoom *room = design->rooms; room < design->rooms + design->room_count; room++) {
            if (room->level != entrance->level || room->doors_in > 0)
                continue;
            all_reached = false;
            for (Direction side = DIRECTION_N; side < DIRECTION_COUNT; side += 2)
                weigh_side(design, room, side, &best);
        }
        if (best.cost == NO_DOOR)
            return all_reached;
        open_door(design, best);
        design_room_at(design, best.from)->doors_in =
            design_room_at(design, place_toward(best.from, best.side))->doors_in + 1;
    }
}

static bool is_outer_wall(Design *design, Place at, Direction side)
{
    return design_is_indoors(design, at) && !design_is_indoors(design, place_toward(at, side));
}

// Windows are counted from the nearer end of their wall, so that it is symmetrical and those of
// one storey stand over those of the next.
static void pierce_wall(Design *design, Place start, Direction side, Direction along)
{
    int32_t length = 0;
    for (Place at = start; is_outer_wall(design, at, side); at = place_toward(at, along))
        length++;
    int32_t spacing = design->spec->style->window_spacing;
    Place at = start;
    for (int32_t i = 0; i < length; i++, at = place_toward(at, along)) {
        uint8_t *edge = design_edge(design, at, side);
        Place below = place_toward((Place){at.x, at.y, at.level - 1}, side);
        bool behind_a_roof =
            design_is_indoors(design, below) && !design_room_at(design, place_toward(at, side));
        bool by_the_door = at.level == 0 && side == DIRECTION_S && at.y + 1 == design->doorstep.y &&
                           abs(at.x - design->doorstep.x) <= 1;
        if (*edge == EDGE_WALL && MIN(i, length - 1 - i) % spacing == 1 && !behind_a_roof &&
            !by_the_door && design_tile(design, at)->use != USE_STAIR)
            *edge = EDGE_WINDOW;
    }
}

static void add_windows(Design *design, int32_t level)
{
    DESIGN_FOR_EACH_TILE (at, design->plot, level) {
        for (Direction side = DIRECTION_N; side < DIRECTION_COUNT; side += 2) {
            if (*design_edge(design, at, side) == EDGE_OPEN &&
                design_tile(design, at)->use != USE_CUT)
                continue;
            Direction along =
                side == DIRECTION_N || side == DIRECTION_S ? DIRECTION_E : DIRECTION_S;
            if (is_outer_wall(design, at, side) &&
                !is_outer_wall(design, place_toward(at, direction_turned(along, 4)), side))
                pierce_wall(design, at, side, along);
        }
    }
}

bool design_openings(Design *design)
{
    for (int32_t level = 0; level <= design->flight_count; level++) {
        raise_walls(design, level);
        DesignRoom *entrance =
            level == 0 ? open_front_door(design)
                       : design_room_at(design, rail_well(design, &design->flights[level - 1]));
        if (!entrance || !connect_storey(design, entrance))
            return false;
        add_windows(design, level);
    }
    return true;
}
