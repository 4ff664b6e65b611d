#include "client/building/gesture.h"

#include <math.h>

#include "base/memory.h"
#include "base/text.h"

#define DRAG_TILES 0.6 // a hand that slips less than this has clicked

Place aim_tile(const Aim *aim, int32_t level)
{
    return (Place){(int32_t)floor(aim->x), (int32_t)floor(aim->y), level};
}

bool gesture_is_drag(const Gesture *gesture)
{
    return hypot(gesture->to.x - gesture->from.x, gesture->to.y - gesture->from.y) > DRAG_TILES;
}

static TileBox box_between(Place a, Place b, int32_t extra)
{
    return (TileBox){MIN(a.x, b.x), MIN(a.y, b.y),
                     MIN(abs(a.x - b.x) + extra, PROTO_CLAIM_SIDE_MAX),
                     MIN(abs(a.y - b.y) + extra, PROTO_CLAIM_SIDE_MAX)};
}

TileBox gesture_box(const Gesture *gesture)
{
    const Aim *to = gesture_is_drag(gesture) ? &gesture->to : &gesture->from;
    return box_between(aim_tile(&gesture->from, 0), aim_tile(to, 0), 1);
}

static void set_box(ProtoBuild *order, TileBox box)
{
    order->x = box.x, order->y = box.y;
    order->width = box.width, order->depth = box.depth;
}

static bool has_wall(const Estate *estate, Place at, Direction side)
{
    const EstatePiece *edge = estate_edge(estate, at, side);
    return edge && piece_def_is_wall(edge->def);
}

// The claim with a tile all round, and which of those can be reached from outside.
typedef struct Outdoors {
    TileBox box;
    bool reached[PROTO_CLAIM_SIDE_MAX + 2][PROTO_CLAIM_SIDE_MAX + 2];
} Outdoors;

static bool is_walled_in(const Outdoors *outdoors, int32_t x, int32_t y)
{
    return tile_box_contains(outdoors->box, x, y) &&
           !outdoors->reached[y - outdoors->box.y][x - outdoors->box.x];
}

static void flood(Outdoors *outdoors, const Estate *estate, int32_t level)
{
    TileBox box = outdoors->box;
    ARRAY(Place) queue = {0};
    ARRAY_PUSH(&queue, (Place){box.x, box.y, level});
    for (size_t next = 0; next < queue.count; next++) {
        Place from = queue.items[next];
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT; way += 2) {
            Place to = place_toward(from, way);
            if (is_walled_in(outdoors, to.x, to.y) && !has_wall(estate, from, way)) {
                outdoors->reached[to.y - box.y][to.x - box.x] = true;
                ARRAY_PUSH(&queue, to);
            }
        }
    }
    ARRAY_FREE(&queue);
}

// As large a box round a tile as the walls of that level enclose, or else the tile alone.
static TileBox enclosure_at(const Estate *estate, Place at)
{
    Outdoors outdoors = {tile_box_grown(claim_box(&estate->claim), 1)};
    flood(&outdoors, estate, at.level);
    TileBox box = {at.x, at.y, 1, 1};
    for (int side = 0, stuck = 0; stuck < 4; side = (side + 1) % 4) {
        TileBox more = {box.x - (side == 0), box.y - (side == 1), box.width + (side % 2 == 0),
                        box.depth + side % 2};
        bool within = true;
        for (int32_t i = 0; within && i < more.width * more.depth; i++)
            within = is_walled_in(&outdoors, more.x + i % more.width, more.y + i / more.width);
        box = within ? more : box;
        stuck = within ? 0 : stuck + 1;
    }
    return box;
}

// A click where there is none yet fills the walls.
static TileBox cover(const Gesture *gesture, const Estate *estate, const PieceDef *def)
{
    Place at = aim_tile(&gesture->from, gesture->level);
    bool roof = def->shape == PIECE_ROOF;
    if (gesture_is_drag(gesture) || estate_at(estate, at, roof ? ESTATE_ROOF : ESTATE_FLOOR))
        return gesture_box(gesture);
    at.level -= !roof && at.level > 0;
    return enclosure_at(estate, at);
}

// What hangs on a wall stands for it.
static bool points_at_edge(const Gesture *gesture, const Aim *aim)
{
    const PieceDef *def = aim->struck.def;
    return def && (piece_def_is_edge(def) || def->shape == PIECE_HUNG) &&
           aim->struck.place.level == gesture->level;
}

static void on_one_edge(ProtoBuild *order, const Gesture *gesture, const Aim *aim, bool by_face)
{
    Place at = aim_tile(aim, 0);
    bool west = fabs(aim->x - round(aim->x)) < fabs(aim->y - round(aim->y));
    if (by_face && points_at_edge(gesture, aim)) {
        at = aim->struck.place;
        west = direction_dx((Direction)aim->struck.way) != 0;
    } else if (west) {
        at.x = (int32_t)lround(aim->x);
    } else {
        at.y = (int32_t)lround(aim->y);
    }
    set_box(order, (TileBox){at.x, at.y, !west, west});
}

static Place corner_of(const Aim *aim)
{
    return (Place){(int32_t)lround(aim->x), (int32_t)lround(aim->y), 0};
}

// From corner to corner. Nobody means a room one tile wide, so that is a line that has wandered.
static void along_edges(ProtoBuild *order, const Gesture *gesture)
{
    Place from = corner_of(&gesture->from), to = corner_of(&gesture->to);
    int32_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    if (across == 1 && down > 1)
        to.x = from.x;
    if (down == 1 && across > 1)
        to.y = from.y;
    if (gesture_is_drag(gesture) && !place_equal(from, to))
        set_box(order, box_between(from, to, 0));
    else
        on_one_edge(order, gesture, &gesture->from, false);
}

static void hang(ProtoBuild *order, const Gesture *gesture)
{
    on_one_edge(order, gesture, &gesture->to, true);
    order->way = order->depth ? DIRECTION_E : DIRECTION_S;
    order->width = order->depth = 0;
}

static void stand(ProtoBuild *order, const Gesture *gesture, const Estate *estate,
                  const PieceDef *def)
{
    Place at = aim_tile(&gesture->to, gesture->level);
    bool east = direction_dx(gesture->way) != 0;
    bool north_wall = has_wall(estate, at, DIRECTION_N),
         west_wall = has_wall(estate, at, DIRECTION_W);
    if (!gesture->turned && north_wall != west_wall)
        east = west_wall;
    order->way = east ? DIRECTION_E : DIRECTION_S;
    TileBox own = estate_footprint(&(EstatePiece){def, .way = (uint8_t)order->way});
    order->x = at.x - (west_wall ? 0 : (own.width - 1) / 2);
    order->y = at.y - (north_wall ? 0 : (own.depth - 1) / 2);
    if (def->shape == PIECE_RUG && gesture_is_drag(gesture))
        set_box(order, gesture_box(gesture));
}

static void climb(ProtoBuild *order, const Gesture *gesture)
{
    double east = gesture->to.x - gesture->from.x, south = gesture->to.y - gesture->from.y;
    Place foot = aim_tile(&gesture->from, 0);
    order->x = foot.x, order->y = foot.y;
    order->way = !gesture_is_drag(gesture)  ? gesture->way
                 : fabs(east) > fabs(south) ? (east > 0 ? DIRECTION_E : DIRECTION_W)
                                            : (south > 0 ? DIRECTION_S : DIRECTION_N);
}

ProtoBuild gesture_building(const Gesture *gesture, const Estate *estate, const PieceDef *def)
{
    ProtoBuild order = {.level = gesture->level};
    TEXT_COPY(order.key, def->key);
    if (def->shape > PIECE_WALL)
        on_one_edge(&order, gesture, &gesture->to, true);
    else if (piece_def_is_edge(def))
        along_edges(&order, gesture);
    else if (def->shape >= PIECE_FLOOR)
        set_box(&order, cover(gesture, estate, def));
    else if (def->shape == PIECE_STAIR)
        climb(&order, gesture);
    else if (def->shape == PIECE_HUNG)
        hang(&order, gesture);
    else
        stand(&order, gesture, estate, def);
    return order;
}

ProtoDemolish gesture_demolition(const Gesture *gesture, const Estate *estate)
{
    TileBox box = gesture_box(gesture);
    ProtoDemolish order = {0, box.x, box.y, gesture->level, box.width, box.depth};
    if (gesture_is_drag(gesture))
        return order;
    // A plan is not drawn solid, so it is found by its tile.
    const EstatePiece *piece = gesture->from.struck.def ? &gesture->from.struck : NULL;
    for (int slot = ESTATE_OBJECT; !piece && slot >= ESTATE_FLOOR; slot--)
        piece = estate_at(estate, aim_tile(&gesture->from, gesture->level), (EstateSlot)slot);
    if (!piece)
        return order;
    order = (ProtoDemolish){0, piece->place.x, piece->place.y, piece->place.level,
                            .way = (Direction)piece->way};
    TEXT_COPY(order.key, piece->def->key);
    return order;
}
