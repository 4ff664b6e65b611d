// Walls follow the floor's outline, one straight run at a time.
#include "buildings/plan.h"

enum {
    IVY_ONE_IN = 2,
    IVY_VARIANTS = 3,
};

// Which face of a wall the camera sees.
typedef enum Face {
    FACE_NONE, // there is no wall
    FACE_OUTER,
    FACE_INNER,
} Face;

typedef struct Run {
    Axis axis;
    Extent along;
    int32_t across; // the wall is on the edge before this row
    Face face;
} Run;

static Face face_at(const Plan *plan, Axis axis, int32_t along, int32_t across)
{
    bool behind = plan_is_inside(plan, axis_place(axis, along, across - 1));
    bool before = plan_is_inside(plan, axis_place(axis, along, across));
    if (behind == before)
        return FACE_NONE;
    return behind ? FACE_OUTER : FACE_INNER;
}

static bool is_door(const Plan *plan, Run run, int32_t along)
{
    return run.axis == plan->front &&
           place_equal(axis_place(run.axis, along, run.across), plan->cottage->doorstep);
}

// The open door and the lantern hang on the pieces to either side of the doorway.
static bool is_beside_door(const Plan *plan, Run run, int32_t along)
{
    return is_door(plan, run, along - 1) || is_door(plan, run, along + 1);
}

// Windows take every second piece, counted from the nearer corner.
static bool suits_window(Plan *plan, Run run, int32_t along)
{
    if (is_door(plan, run, along) || is_beside_door(plan, run, along))
        return false;
    if (run.face == FACE_INNER)
        return (along - run.along.start) % 2 == 1 && along < extent_end(run.along) - 1 &&
               *plan_use(plan, axis_place(run.axis, along, run.across)) != TILE_FURNISHED_TALL;
    int32_t from_corner = MIN(along - run.along.start, extent_end(run.along) - 1 - along);
    bool is_squeezed =
        from_corner == 0 && (is_door(plan, run, along - 2) || is_door(plan, run, along + 2));
    return from_corner % 2 == 1 || is_squeezed;
}

static void add_blank_piece(Plan *plan, Run run, int32_t along)
{
    Place place = axis_place(run.axis, along, run.across);
    const char *axis = axis_name(run.axis);
    int32_t variant = rng_range(&plan->rng, 0, PLAN_PHASES - 1);
    bool is_last = along == extent_end(run.along) - 1;
    // The lowest bit of the variant makes a brace rise from its corner.
    if (is_last || along == run.along.start)
        plan_add(plan, place, variant / 2 * 2 + is_last, "wall_braced_%s", axis);
    else
        plan_add(plan, place, variant, "wall_%s", axis);

    // Ivy in the shade of an inside corner would only be a dark blot.
    bool in_nook = plan_is_inside(plan, axis_place(run.axis, along - 1, run.across));
    if (run.face == FACE_OUTER && !in_nook && !is_beside_door(plan, run, along) &&
        rng_chance(&plan->rng, 1, IVY_ONE_IN))
        plan_add(plan, place, rng_range(&plan->rng, 0, IVY_VARIANTS - 1), "ivy_%s", axis);
}

static void build_run(Plan *plan, Run run)
{
    const char *axis = axis_name(run.axis);
    int32_t colour = (int32_t)plan->spec->colour;
    bool has_window = false;
    for (int32_t along = run.along.start; along < extent_end(run.along); along++) {
        Place place = axis_place(run.axis, along, run.across);
        has_window = !has_window && suits_window(plan, run, along);
        if (is_door(plan, run, along))
            plan_add(plan, place, colour, "wall_doorway_%s", axis);
        else if (!has_window)
            add_blank_piece(plan, run, along);
        else if (run.face == FACE_OUTER)
            plan_add(plan, place, colour, "wall_window_%s", axis);
        else
            plan_add(plan, place, colour, "wall_curtained_%s", axis);
    }
    // Every corner ends exactly one run along x.
    if (run.axis == AXIS_X) {
        plan_add(plan, (Place){run.along.start, run.across, 0}, 0, "wall_post");
        plan_add(plan, (Place){extent_end(run.along), run.across, 0}, 0, "wall_post");
    }
}

static void build_line(Plan *plan, Axis axis, int32_t across)
{
    Extent line = axis_extent(axis, plan->spec->plot);
    for (int32_t along = line.start; along < extent_end(line);) {
        Run run = {axis, {along, 1}, across, face_at(plan, axis, along, across)};
        while (run.face != FACE_NONE &&
               face_at(plan, axis, extent_end(run.along), across) == run.face)
            run.along.length++;
        if (run.face != FACE_NONE)
            build_run(plan, run);
        along = extent_end(run.along);
    }
}

void plan_walls(Plan *plan)
{
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        Extent rows = axis_extent(axis_other(axis), plan->spec->plot);
        for (int32_t across = rows.start; across <= extent_end(rows); across++)
            build_line(plan, axis, across);
    }
}
