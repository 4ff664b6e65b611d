#include "world/estate/homes.h"

#include "base/memory.h"

typedef struct Survey {
    const Estate *estate;
    bool *seen; // for each tile of each level
    ARRAY(Place) room;
} Survey;

// NULL outside the claim.
static bool *mark_of(const Survey *survey, Place place)
{
    const ProtoClaim *claim = &survey->estate->claim;
    if (!tile_box_contains(claim_box(claim), place.x, place.y))
        return NULL;
    int32_t row = place.level * claim->depth + place.y - claim->y;
    return &survey->seen[row * claim->width + place.x - claim->x];
}

static bool is_covered(const Estate *estate, Place place)
{
    for (Place above = place; above.level < ESTATE_LEVELS; above.level++)
        if (estate_standing(estate, above, ESTATE_ROOF) ||
            (above.level > place.level && estate_standing(estate, above, ESTATE_FLOOR)))
            return true;
    return false;
}

// It floods no further than the cover reaches, and marks all of that whether it is a home or not.
static bool survey_room(Survey *survey, Place bed, Place *doorstep)
{
    bool closed = true, has_door = false;
    survey->room.count = 0;
    ARRAY_PUSH(&survey->room, bed);
    *mark_of(survey, bed) = true;
    for (size_t next = 0; next < survey->room.count; next++) {
        Place tile = survey->room.items[next];
        for (Direction side = DIRECTION_N; side < DIRECTION_COUNT; side += 2) {
            const EstatePiece *edge = estate_edge(survey->estate, tile, side);
            Place beyond = place_toward(tile, side);
            bool *mark = mark_of(survey, beyond);
            if (edge && edge->state == PIECE_STANDING && piece_def_is_wall(edge->def)) {
                bool opens = edge->def->shape >= PIECE_DOORWAY;
                if (opens && (!has_door || !is_covered(survey->estate, beyond)))
                    *doorstep = beyond;
                has_door = has_door || opens;
            } else if (!mark || !is_covered(survey->estate, beyond)) {
                closed = false;
            } else if (!*mark) {
                *mark = true;
                ARRAY_PUSH(&survey->room, beyond);
            }
        }
    }
    return closed && has_door && survey->room.count >= HOME_MIN_TILES &&
           survey->room.count <= HOME_MAX_TILES;
}

static int compare_places(const void *left, const void *right)
{
    const Place *a = left, *b = right;
    return a->y != b->y ? a->y - b->y : a->x != b->x ? a->x - b->x : a->level - b->level;
}

Doorsteps estate_homes(const Estate *estate)
{
    // Pieces are in no order, and every copy of an estate must give the same doors.
    Doorsteps beds = {0}, homes = {0};
    ARRAY_FOR_EACH (const EstatePiece, piece, &estate->pieces)
        if (piece->def->bed && piece->state == PIECE_STANDING && is_covered(estate, piece->place))
            ARRAY_PUSH(&beds, piece->place);
    ARRAY_SORT(&beds, compare_places);
    size_t tiles = (size_t)estate->claim.width * (size_t)estate->claim.depth * ESTATE_LEVELS;
    Survey survey = {estate, MEMORY_NEW_ARRAY(bool, tiles + 1)};
    ARRAY_FOR_EACH (const Place, bed, &beds) {
        const bool *mark = mark_of(&survey, *bed);
        Place doorstep;
        if (mark && !*mark && survey_room(&survey, *bed, &doorstep))
            ARRAY_PUSH(&homes, doorstep);
    }
    free(survey.seen);
    ARRAY_FREE(&survey.room);
    ARRAY_FREE(&beds);
    return homes;
}
