// A roof is rows of one-tile pieces. A cross wing's rows run on into the main roof's slope, which
// hides whatever of them lies beneath it.
#include "buildings/plan.h"

#include "base/projection.h"
#include "world/statics.h"

enum {
    BLANK_GABLE = COTTAGE_COLOUR_COUNT, // the variant without a window
    CHIMNEY_VARIANTS = 2,
};

typedef enum Valley {
    VALLEY_NEAR,
    VALLEY_FAR,
    VALLEY_HEAD
} Valley;

static const char *const COVERINGS[COTTAGE_ROOF_COUNT] = {"tile", "thatch", "slate"};

// How many rows lie between this one and the nearer eaves.
static int32_t row_level(Wing wing, int32_t row)
{
    return MIN(row, wing.across.length - 1 - row);
}

static int16_t level_lift(int32_t level)
{
    return (int16_t)(STOREY_TEXELS + level * PLAN_ROOF_RISE);
}

static const char *row_name(Wing wing, int32_t row)
{
    int32_t span = wing.across.length;
    int32_t level = row_level(wing, row);
    if (2 * row + 1 == span)
        return level == 1 ? "low_ridge" : "ridge";
    if (2 * row == span)
        return "crest";
    if (2 * row < span)
        return level == 0 ? "back_eaves" : "back_slope";
    return level == 0 ? "eaves" : "slope";
}

// `joined` is whether the wing's start runs into another roof, and so has no gable.
static void add_row(Plan *plan, Wing wing, int32_t row, bool joined)
{
    int32_t level = row_level(wing, row);
    int32_t first = joined ? wing.along.start - level - 1 : wing.along.start;
    int32_t last = extent_end(wing.along) - 1;
    for (int32_t along = first; along <= last; along++) {
        const char *verge = along == first && !joined ? "_start" : "";
        // Eaves that ran on past the corner of an L would stick out of the main gable.
        const char *name =
            row == 0 && along < wing.along.start ? "back_slope" : row_name(wing, row);
        plan_add(plan, axis_place(wing.ridge, along, wing.across.start + row),
                 maths_wrap(along, PLAN_PHASES), "roof_%s_%s_%s%s", COVERINGS[plan->spec->roof],
                 name, axis_name(wing.ridge), along == last ? "_end" : verge)
            ->lift = level_lift(level);
    }
}

static void add_gable(Plan *plan, Wing wing, int32_t along, int32_t variant)
{
    plan_add(plan, axis_place(wing.ridge, along, wing.across.start), variant, "gable_%d_%s",
             wing.across.length, axis_name(axis_other(wing.ridge)))
        ->lift = STOREY_TEXELS;
}

static void roof_wing(Plan *plan, Wing wing, bool joined)
{
    for (int32_t row = 0; row < wing.across.length; row++)
        add_row(plan, wing, row, joined);
    add_gable(plan, wing, extent_end(wing.along), (int32_t)plan->spec->colour);
    if (!joined)
        add_gable(plan, wing, wing.along.start, BLANK_GABLE);
}

static void add_valleys(Plan *plan)
{
    Wing cross = plan->cross;
    for (int32_t row = 0; row < cross.across.length; row++) {
        int32_t level = row_level(cross, row);
        Valley valley = 2 * row < cross.across.length ? VALLEY_FAR : VALLEY_NEAR;
        if (2 * row + 1 == cross.across.length)
            valley = VALLEY_HEAD;
        Place place =
            axis_place(cross.ridge, cross.along.start - 1 - level, cross.across.start + row);
        plan_add(plan, place, (int32_t)valley, "roof_%s_valley_%s", COVERINGS[plan->spec->roof],
                 axis_name(plan->main.ridge))
            ->lift = level_lift(level);
    }
}

// Dormers go on the open stretch of the main roof's front slope, if there is room.
static void add_dormers(Plan *plan)
{
    enum {
        MARGIN = 1,
        SPACING = 3
    };
    Wing main = plan->main;
    int32_t first =
        plan->cross.along.length > 0 ? extent_end(plan->cross.across) : main.along.start;
    for (int32_t along = first + MARGIN; along < extent_end(main.along) - MARGIN;
         along += SPACING) {
        plan_add(plan, axis_place(main.ridge, along, extent_end(main.across) - 1), 0,
                 "roof_%s_dormer_%s", COVERINGS[plan->spec->roof], axis_name(main.ridge))
            ->lift = level_lift(0);
    }
}

static void add_chimney(Plan *plan)
{
    Wing main = plan->main;
    int32_t span = main.across.length;
    CottagePiece *chimney =
        plan_add(plan, axis_place(main.ridge, plan->hearth_along, main.across.start + span / 2),
                 rng_range(&plan->rng, 0, CHIMNEY_VARIANTS - 1), "chimney");
    chimney->lift = (int16_t)(STOREY_TEXELS + span * PLAN_ROOF_RISE / 2);
    // The ridge of an even span lies on the edge between two tiles.
    Place offset = axis_place(main.ridge, 0, span % 2 == 0 ? -STATIC_OFFSET_PER_TILE / 2 : 0);
    chimney->offset_x = (int8_t)offset.x;
    chimney->offset_y = (int8_t)offset.y;
}

void plan_roof(Plan *plan)
{
    roof_wing(plan, plan->main, false);
    if (plan->cross.along.length > 0) {
        roof_wing(plan, plan->cross, true);
        add_valleys(plan);
    }
    add_dormers(plan);
    add_chimney(plan);
}
