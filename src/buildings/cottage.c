#include "buildings/cottage.h"

#include "buildings/plan.h"

enum {
    MAX_SPAN = 5, // the widest gable
    MIN_LENGTH = 5,
    WINGED_MIN_FRONTAGE = 6,
    WINGED_MIN_DEPTH = 5,
    WINGED_MAX_DEPTH = 8,
    CROSS_SPAN = 3,
};

static TileBox wing_box(Wing wing)
{
    Place corner = axis_place(wing.ridge, wing.along.start, wing.across.start);
    Place size = axis_place(wing.ridge, wing.along.length, wing.across.length);
    return (TileBox){corner.x, corner.y, size.x, size.y};
}

static bool shape_rectangle(Plan *plan, Extent frontage, Extent depth, Error *err)
{
    plan->main = frontage.length >= depth.length ? (Wing){plan->front, frontage, depth}
                                                 : (Wing){axis_other(plan->front), depth, frontage};
    int32_t length = plan->main.along.length;
    int32_t span = plan->main.across.length;
    if (length < MIN_LENGTH || length > COTTAGE_MAX_SIDE || span < COTTAGE_MIN_SIDE ||
        span > MAX_SPAN)
        return error_set(err, "a rectangle must be %d to %d tiles by %d to %d", MIN_LENGTH,
                         COTTAGE_MAX_SIDE, COTTAGE_MIN_SIDE, MAX_SPAN);
    plan->cottage->doorstep =
        axis_place(plan->front, frontage.start + (frontage.length - 1) / 2, extent_end(depth));
    return true;
}

static bool shape_winged(Plan *plan, Extent frontage, Extent depth, Error *err)
{
    if (frontage.length < WINGED_MIN_FRONTAGE || frontage.length > COTTAGE_MAX_SIDE ||
        depth.length < WINGED_MIN_DEPTH || depth.length > WINGED_MAX_DEPTH)
        return error_set(err,
                         "an L or a T must be %d to %d tiles along its front and %d to %d deep",
                         WINGED_MIN_FRONTAGE, COTTAGE_MAX_SIDE, WINGED_MIN_DEPTH, WINGED_MAX_DEPTH);

    // The cross wing is the narrower, so that its ridge runs into the main roof's slope.
    int32_t span = depth.length - 1 > MAX_SPAN ? MAX_SPAN : MAX_SPAN - 1;
    int32_t offset = plan->spec->shape == COTTAGE_T ? (frontage.length - CROSS_SPAN - 1) / 2 : 0;
    plan->main = (Wing){plan->front, frontage, {depth.start, span}};
    plan->cross = (Wing){
        .ridge = axis_other(plan->front),
        .along = {depth.start + span, depth.length - span},
        .across = {frontage.start + offset, CROSS_SPAN},
    };
    plan->cottage->doorstep =
        axis_place(plan->front, plan->cross.across.start + CROSS_SPAN / 2, extent_end(depth));
    return true;
}

static void lay_floor(Plan *plan, TileBox room, const char *key)
{
    plan->cottage->rooms[plan->cottage->room_count++] = room;
    for (int32_t y = room.y; y < room.y + room.depth; y++) {
        for (int32_t x = room.x; x < room.x + room.width; x++)
            plan_add(plan, (Place){x, y, 0}, maths_wrap(x, PLAN_PHASES), "%s", key);
    }
}

bool cottage_generate(const CottageSpec *spec, Cottage *cottage, Error *err)
{
    *cottage = (Cottage){0};
    Plan plan = {
        .spec = spec,
        .cottage = cottage,
        .rng = rng_seeded(spec->seed),
        .front = spec->front == COTTAGE_FACES_SOUTH ? AXIS_X : AXIS_Y,
    };
    Extent frontage = axis_extent(plan.front, spec->plot);
    Extent depth = axis_extent(axis_other(plan.front), spec->plot);
    bool is_rectangle = spec->shape == COTTAGE_RECTANGLE;
    if (!(is_rectangle ? shape_rectangle : shape_winged)(&plan, frontage, depth, err))
        return false;
    plan.hearth_along = plan.main.along.start + plan.main.along.length * 2 / 3;

    lay_floor(&plan, wing_box(plan.main), "floor_boards");
    if (!is_rectangle)
        lay_floor(&plan, wing_box(plan.cross), "floor_flags");
    plan_furniture(&plan);
    plan_walls(&plan);
    plan_roof(&plan);
    return true;
}

void cottage_free(Cottage *cottage)
{
    ARRAY_FREE(&cottage->pieces);
}
