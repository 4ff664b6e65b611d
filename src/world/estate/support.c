#include "world/estate/support.h"

#include <string.h>

#include "base/memory.h"

enum {
    DECK_STRAIN = 1, // from a floor or a roof to the next
    WALL_STRAIN = 2, // for a wall that has none below it
};

typedef struct Flow {
    const Estate *estate;
    uint8_t *strains;
    ARRAY(const EstatePiece *) queue;
} Flow;

static void offer(Flow *flow, const EstatePiece *piece, int strain)
{
    if (!piece || strain > piece->def->span)
        return;
    uint8_t *known = &flow->strains[piece - flow->estate->pieces.items];
    if (strain >= *known)
        return;
    *known = (uint8_t)strain;
    if (piece->state == PIECE_STANDING)
        ARRAY_PUSH(&flow->queue, piece);
}

static Place moved(Place at, int32_t dx, int32_t dy, int32_t up)
{
    return (Place){at.x + dx, at.y + dy, at.level + up};
}

// To the floor or the roof over a tile.
static void offer_deck(Flow *flow, Place under, int strain)
{
    offer(flow, estate_at(flow->estate, moved(under, 0, 0, 1), ESTATE_FLOOR), strain);
    offer(flow, estate_at(flow->estate, under, ESTATE_ROOF), strain);
}

static void spread_wall(Flow *flow, const EstatePiece *wall, int strain)
{
    const Estate *estate = flow->estate;
    EstateSlot slot = estate_slot_of(wall);
    int32_t dx = slot == ESTATE_NORTH, dy = !dx;
    Place at = wall->place;
    offer_deck(flow, at, strain);
    offer_deck(flow, moved(at, -dy, -dx, 0), strain);
    offer(flow, estate_at(estate, moved(at, 0, 0, 1), slot), strain);
    offer(flow, estate_at(estate, moved(at, dx, dy, 0), slot), strain + WALL_STRAIN);
    offer(flow, estate_at(estate, moved(at, -dx, -dy, 0), slot), strain + WALL_STRAIN);
    if (wall->def->shape == PIECE_WALL)
        offer(flow, estate_at(estate, at, dx ? ESTATE_ON_NORTH : ESTATE_ON_WEST), 0);
}

static void spread_floor(Flow *flow, Place at, int strain)
{
    const Estate *estate = flow->estate;
    for (Direction side = DIRECTION_N; side < DIRECTION_COUNT; side += 2) {
        offer_deck(flow, moved(place_toward(at, side), 0, 0, -1), strain + DECK_STRAIN);
        offer(flow, estate_edge(estate, at, side), strain + WALL_STRAIN);
    }
    offer(flow, estate_at(estate, at, ESTATE_OBJECT), strain);
    offer(flow, estate_at(estate, at, ESTATE_RUG), strain);
}

static void spread(Flow *flow, const EstatePiece *piece)
{
    int strain = flow->strains[piece - flow->estate->pieces.items];
    Place at = piece->place;
    if (piece_def_is_wall(piece->def)) {
        spread_wall(flow, piece, strain);
    } else if (piece->def->shape == PIECE_PILLAR) {
        offer_deck(flow, at, strain);
    } else if (piece_def_is_floor(piece->def) && at.level > 0) {
        spread_floor(flow, at, strain);
    } else if (piece->def->shape == PIECE_ROOF) {
        for (Direction side = DIRECTION_N; side < DIRECTION_COUNT; side += 2)
            offer(flow, estate_at(flow->estate, place_toward(at, side), ESTATE_ROOF),
                  strain + DECK_STRAIN);
    }
}

uint8_t *estate_strains(const Estate *estate)
{
    Flow flow = {estate, MEMORY_NEW_ARRAY(uint8_t, estate->pieces.count + 1)};
    memset(flow.strains, SUPPORT_NONE, estate->pieces.count);
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        if (piece->place.level == 0 && piece->def->shape != PIECE_ROOF &&
            piece->def->shape != PIECE_HUNG)
            offer(&flow, piece, 0);
    for (size_t next = 0; next < flow.queue.count; next++)
        spread(&flow, flow.queue.items[next]);
    ARRAY_FREE(&flow.queue);
    return flow.strains;
}
