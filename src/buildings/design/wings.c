// The massing: a shape is a few rectangular wings that together reach all four sides of the plot.
#include "buildings/design/design.h"

enum {
    MAX_SPAN = 6,  // of a lesser wing
    MIN_JUT = 3,   // how far a wing stands out: enough for a room
    MIN_COURT = 3, // tiles a side
    BAY_WIDTH = 4,
    BAY_DEPTH = 2,
    LOWER_WINGS_CHANCE = 65,
};

static void add_wing(Design *design, int32_t x, int32_t y, int32_t width, int32_t depth)
{
    design->wings[design->wing_count++].box = (TileBox){x, y, width, depth};
}

// If `most` is too little, the wing that results is refused later.
static int32_t between(Design *design, int32_t least, int32_t most)
{
    return rng_range(&design->rng, least, MAX(least, most));
}

// L, T and U: a range along the back, with wings that come forward.
static bool shape_forward_wings(Design *design, int32_t width, int32_t depth)
{
    int32_t back = depth - between(design, MIN_JUT, MIN(depth * 2 / 5, MAX_SPAN));
    int32_t least = width < 10 ? DESIGN_MIN_ROOM : DESIGN_MIN_ROOM + 1;
    int32_t span = between(design, least, MIN(width / 2, MAX_SPAN));
    add_wing(design, 0, 0, width, back);
    if (design->shape == BUILDING_L) {
        add_wing(design, design_chance(design, 65) ? 0 : width - span, back, span, depth - back);
    } else if (design->shape == BUILDING_T) {
        span += (width - span) % 2;
        add_wing(design, (width - span) / 2, back, span, depth - back);
    } else {
        add_wing(design, 0, back, span, depth - back);
        add_wing(design, width - span, back, span, depth - back);
        // A forecourt that is deeper than it is wide would hide the door from the camera.
        return width - 2 * span > depth - back;
    }
    return back > DESIGN_MIN_ROOM && width - span >= 2;
}

// H and cross: a middle block between two equal sides, which are the deeper or the shallower.
static bool shape_three_blocks(Design *design, int32_t width, int32_t depth)
{
    int32_t side = between(design, DESIGN_MIN_ROOM, MIN((width - 6) / 2, MAX_SPAN));
    int32_t behind = between(design, 2, depth / 5);
    int32_t before = between(design, 2, depth / 2 - 1);
    TileBox middle = {side, 0, width - 2 * side, depth};
    TileBox flank = {0, 0, side, depth};
    TileBox *shallow = design->shape == BUILDING_H ? &middle : &flank;
    shallow->y = behind;
    shallow->depth = depth - behind - before;
    add_wing(design, middle.x, middle.y, middle.width, middle.depth);
    add_wing(design, 0, flank.y, side, flank.depth);
    add_wing(design, width - side, flank.y, side, flank.depth);
    return shallow->depth > DESIGN_MIN_ROOM && middle.width > side;
}

static bool shape_z(Design *design, int32_t width, int32_t depth)
{
    int32_t back = between(design, (depth + 1) / 2, depth - DESIGN_MIN_ROOM - 1);
    int32_t shift = between(design, 2, width / 3);
    bool leftward = design_chance(design, 50);
    add_wing(design, leftward ? shift : 0, 0, width - shift, back);
    add_wing(design, leftward ? 0 : shift, back, width - shift, depth - back);
    return width - 2 * shift >= DESIGN_MIN_ROOM;
}

static bool shape_courtyard(Design *design, int32_t width, int32_t depth)
{
    int32_t side = between(design, DESIGN_MIN_ROOM, MIN((width - 5) / 2, MAX_SPAN));
    int32_t back = between(design, 4, MIN(depth - 8, MAX_SPAN));
    int32_t front = 4;
    TileBox court = design->court = (TileBox){side, back, width - 2 * side, depth - back - front};
    add_wing(design, 0, 0, width, back);
    add_wing(design, 0, back, side, court.depth);
    add_wing(design, width - side, back, side, court.depth);
    add_wing(design, 0, depth - front, width, front);
    return MIN(court.width, court.depth) >= MIN_COURT;
}

static bool shape_wings(Design *design, int32_t width, int32_t depth)
{
    switch (design->shape) {
    case BUILDING_L:
    case BUILDING_T:
    case BUILDING_U:
        return shape_forward_wings(design, width, depth);
    case BUILDING_H:
    case BUILDING_CROSS:
        return shape_three_blocks(design, width, depth);
    case BUILDING_Z:
        return shape_z(design, width, depth);
    case BUILDING_COURTYARD:
        return shape_courtyard(design, width, depth);
    default:
        add_wing(design, 0, 0, width, depth);
        return true;
    }
}

static BuildingShape choose_shape(Design *design)
{
    const BuildingKind *kind = design->spec->kind;
    int32_t total = 0;
    for (int32_t i = 0; i < kind->shapes_count; i++)
        total += kind->shapes[i].weight;
    const ShapeChoice *choice = kind->shapes;
    for (int32_t lot = rng_range(&design->rng, 1, total); lot > choice->weight; choice++)
        lot -= choice->weight;
    return choice->shape;
}

// The lesser wings are all alike, which keeps a symmetrical shape symmetrical.
static void raise_wings(Design *design)
{
    const BuildingKind *kind = design->spec->kind;
    design->storeys = rng_range(&design->rng, kind->min_storeys, kind->max_storeys);
    bool lower = design->storeys > 1 && design_chance(design, LOWER_WINGS_CHANCE);
    bool terrace = lower && design_chance(design, design->spec->style->terraces);
    for (int32_t i = 0; i < design->wing_count; i++) {
        design->wings[i].storeys = design->storeys - (i > 0 && lower);
        design->wings[i].terrace = i > 0 ? terrace : kind->tower;
    }
}

static bool is_built_on(const Design *design, Place at)
{
    for (int32_t i = 0; i < design->wing_count; i++)
        if (tile_box_contains(design->wings[i].box, at.x, at.y))
            return true;
    return false;
}

// A bay goes on the first wing's front, if that has a stretch long enough for it and the door.
static void add_bay(Design *design)
{
    TileBox wing = design->wings[0].box;
    int32_t front = wing.y + wing.depth;
    int32_t run = 0;
    for (int32_t x = wing.x; x < wing.x + wing.width; x++) {
        run = is_built_on(design, (Place){x, front, 0}) ? 0 : run + 1;
        if (run == BAY_WIDTH + DESIGN_MIN_ROOM + 1 && front + BAY_DEPTH <= design->plot.depth) {
            design->wings[design->wing_count++] = (DesignWing){
                .box = {x - BAY_WIDTH, front, BAY_WIDTH, BAY_DEPTH},
                .storeys = design->storeys,
                .bay = true,
            };
            return;
        }
    }
}

// Cuts both corners of a wing's north or south end, or neither.
static void cut_end(Design *design, const DesignWing *wing, Direction end)
{
    TileBox box = wing->box;
    int32_t y = end == DIRECTION_N ? box.y : box.y + box.depth - 1;
    const Place corners[] = {{box.x, y, 0}, {box.x + box.width - 1, y, 0}};
    const Direction sides[] = {DIRECTION_W, DIRECTION_E};
    for (int i = 0; i < 2; i++)
        if (box.width <= DESIGN_MIN_ROOM || is_built_on(design, place_toward(corners[i], end)) ||
            is_built_on(design, place_toward(corners[i], sides[i])))
            return;
    for (int i = 0; i < 2; i++) {
        Place beyond = place_toward(place_toward(corners[i], end), sides[i]);
        // A parapet has no diagonal piece, so a tower's top stays square and juts over the cut.
        for (Place at = corners[i]; at.level < wing->storeys; at.level++) {
            design_tile(design, at)->use = USE_CUT;
            design_tile(design, at)->corner = (uint8_t)direction_between(corners[i], beyond);
        }
    }
}

bool design_wings(Design *design)
{
    design->shape = choose_shape(design);
    if (!shape_wings(design, design->plot.width, design->plot.depth))
        return false;
    for (int32_t i = 0; i < design->wing_count; i++)
        if (MIN(design->wings[i].box.width, design->wings[i].box.depth) < DESIGN_MIN_ROOM)
            return false;
    raise_wings(design);

    if (design->shape != BUILDING_COURTYARD && design->spec->kind->grade != BUILDING_MARTIAL &&
        design_chance(design, design->spec->style->bays))
        add_bay(design);

    bool tower = design->spec->kind->tower && !design->spec->kind->uncut;
    bool cut = design_chance(design, design->spec->style->cut_corners);
    for (int32_t i = 0; i < design->wing_count; i++) {
        if (tower || design->wings[i].bay || (cut && !design->wings[i].terrace))
            cut_end(design, &design->wings[i], DIRECTION_S);
        if (tower)
            cut_end(design, &design->wings[i], DIRECTION_N);
    }
    return true;
}
