// Stairs are placed before the rooms, which are then cut round them. A flight stands against a
// north or west wall, where it hides nothing, and is entered from the side of its lowest step.
#include "base/projection.h"
#include "buildings/design/design.h"

enum {
    RUN = DESIGN_FLIGHT + 1, // the steps and the landing
    TRIES = 12,
    SPINE_MIN_DEPTH = 3 * DESIGN_MIN_ROOM, // rooms, a corridor, and rooms again
};

static Place upstairs(Place at)
{
    return (Place){at.x, at.y, at.level + 1};
}

static bool try_flight(Design *design, int32_t level)
{
    TileBox box = design->wings[0].box;
    bool is_long =
        3 * box.depth > 4 * box.width; // and so its far end is kept for an altar or a throne
    bool along_x = design->spec->kind->corridor || (!is_long && design_chance(design, 50));
    int32_t slack = (along_x ? box.width : box.depth) - RUN;
    if (slack < 0)
        return false;
    int32_t start = rng_range(&design->rng, 0, slack);
    Flight flight = {.ascent = along_x ? DIRECTION_W : DIRECTION_N};
    flight.space = along_x ? (TileBox){box.x + start, design->spine, RUN, 2}
                           : (TileBox){box.x, box.y + start, 2, RUN};
    flight.first = (Place){flight.space.x + (along_x ? DESIGN_FLIGHT : 0),
                           flight.space.y + (along_x ? 0 : DESIGN_FLIGHT), level};
    Direction open_side = along_x ? DIRECTION_S : DIRECTION_E;
    DesignTile *foot = design_tile(design, place_toward(flight.first, open_side));

    Place at = flight.first;
    for (int32_t step = 0; step < DESIGN_FLIGHT; step++, at = place_toward(at, flight.ascent))
        if (design_tile(design, at)->use != USE_FREE)
            return false;
    DesignTile *landing = design_tile(design, upstairs(at));
    if (foot->use > USE_CLEAR || landing->use > USE_CLEAR)
        return false;

    foot->use = landing->use = USE_CLEAR;
    at = flight.first;
    for (int32_t step = 0; step < DESIGN_FLIGHT; step++, at = place_toward(at, flight.ascent)) {
        design_tile(design, at)->use = USE_STAIR;
        design_tile(design, upstairs(at))->use = USE_WELL;
        design_add(design, at, step, "%s_%s", design->fabric->stair,
                   design_way(design, flight.ascent))
            ->lift = (int16_t)((STOREY_TEXELS * (step + 1) + RUN / 2) / RUN);
    }
    design->flights[design->flight_count++] = flight;
    return true;
}

bool design_stairs(Design *design)
{
    const DesignWing *wing = &design->wings[0];
    design->spine = wing->box.y;
    if (design->spec->kind->corridor && design->storeys > 1 && wing->box.depth >= SPINE_MIN_DEPTH)
        design->spine +=
            rng_range(&design->rng, DESIGN_MIN_ROOM, (wing->box.depth - DESIGN_MIN_ROOM) / 2);

    int32_t wanted = design->storeys - 1 + wing->terrace;
    for (int32_t tries = 0; design->flight_count < wanted; tries++) {
        if (tries == TRIES * wanted)
            return false;
        try_flight(design, design->flight_count);
    }
    return true;
}
