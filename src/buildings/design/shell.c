// Turns the tiles and edges into floors, walls, posts, doors and trims.
#include "buildings/design/design.h"

enum {
    WINDOW_FROM_WITHIN = DESIGN_COLOURS, // the variant without shutters
    ANY_VARIANT = 11,
};

static bool is_martial(const Design *design)
{
    return design->spec->kind->grade == BUILDING_MARTIAL;
}

// A parapet carries on the storey below it.
static const char *outer_set(const Design *design, int32_t level, Edge edge)
{
    return level - (edge == EDGE_PARAPET) == 0 ? design->fabric->ground : design->fabric->upper;
}

static void add_floor(Design *design, Place at)
{
    const DesignRoom *room = design_room_at(design, at);
    if (!room || design_tile(design, at)->use == USE_WELL)
        return;
    const char *floor = at.level > 0 ? "floor_boards" : design->fabric->floor;
    if (room->kind->floor[0] && (at.level == 0 || room->open_air))
        floor = room->kind->floor;
    const DesignTile *tile = design_tile(design, at);
    if (tile->use == USE_CUT)
        design_add(design, at, design_pattern(design, at), "%s_%s", floor,
                   design_way(design, tile->corner));
    else
        design_add(design, at, design_pattern(design, at), "%s", floor);
}

// What goes on the outer face of a ground-floor wall that the camera sees.
static void add_trims(Design *design, Place at, Edge edge, const char *axis)
{
    if (edge != EDGE_DOORWAY && design->fabric->plinth)
        design_add(design, at, rng_range(&design->rng, 0, ANY_VARIANT), "plinth_%s", axis);
    if (edge != EDGE_WALL)
        return;
    if (at.y == design->doorstep.y && at.x == design->doorstep.x + 1)
        design_add(design, at, 0, "wall_lantern_%s", axis);
    else if (place_distance(at, design->doorstep) > 1 &&
             design_chance(design, design->spec->style->ivy))
        design_add(design, at, rng_range(&design->rng, 0, ANY_VARIANT), "ivy_%s", axis);
}

static void add_edge(Design *design, Place at, Direction side)
{
    Edge edge = *design_edge(design, at, side);
    if (edge == EDGE_OPEN)
        return;
    bool before = design_is_indoors(design, at);
    bool behind = design_is_indoors(design, place_toward(at, side));
    const char *set = before && behind ? design->fabric->inner : outer_set(design, at.level, edge);
    const char *axis = design_axis(design, side);
    int32_t any = rng_range(&design->rng, 0, ANY_VARIANT);
    if (edge == EDGE_RAILING)
        design_add(design, at, any, "railing_%s", axis);
    else if (edge == EDGE_PARAPET)
        design_add(design, at, any, "wall_%s_%s_%s", set, is_martial(design) ? "crenel" : "low",
                   axis);
    else if (edge == EDGE_WALL)
        design_add(design, at, any, "wall_%s_%s", set, axis);
    else if (edge == EDGE_WINDOW)
        design_add(design, at, before ? WINDOW_FROM_WITHIN : design->colour, "wall_%s_%s_%s", set,
                   is_martial(design) ? "slit" : "window", axis);
    else
        design_add(design, at, design->colour, "wall_%s_doorway_%s", set, axis);

    if (edge == EDGE_DOORWAY && before != behind)
        design_add(design, at, design->colour, "%s_%s", design->fabric->door, axis);
    if (at.level == 0 && behind && !before)
        add_trims(design, at, edge, axis);
}

// A post stands on the tile's north-west corner wherever an outer wall turns or ends.
static void add_post(Design *design, Place at)
{
    Place west = {at.x - 1, at.y, at.level}, north = {at.x, at.y - 1, at.level};
    Place across = {at.x - 1, at.y - 1, at.level};
    const DesignTile *tile = design_tile(design, at);
    const Edge edges[] = {design_tile(design, west)->north, tile->north,
                          design_tile(design, north)->west, tile->west};
    Edge highest = MAX(MAX(edges[0], edges[1]), MAX(edges[2], edges[3]));
    Edge like = MIN(highest, EDGE_WALL);
    if (highest < EDGE_PARAPET || MIN(edges[0], edges[1]) >= like ||
        MIN(edges[2], edges[3]) >= like)
        return;
    bool within = design_is_indoors(design, at) && design_is_indoors(design, west) &&
                  design_is_indoors(design, north) && design_is_indoors(design, across);
    const char *low = is_martial(design) ? "crenel_" : "low_";
    design_add(design, at, 0, "wall_%s_%spost",
               within ? design->fabric->inner : outer_set(design, at.level, like),
               like == EDGE_PARAPET ? low : "");
}

static void add_cut(Design *design, Place at)
{
    Direction corner = design_tile(design, at)->corner;
    bool faces_camera = corner == DIRECTION_SE;
    design_add(
        design, at, design->colour, "wall_%s_diag_%s%s", outer_set(design, at.level, EDGE_WALL),
        faces_camera || corner == DIRECTION_NW ? "a" : "b", is_martial(design) ? "" : "_window");
}

void design_shell(Design *design)
{
    TileBox box = {0, 0, design->plot.width + 1, design->plot.depth + 1};
    for (int32_t level = 0; level <= design->flight_count; level++) {
        DESIGN_FOR_EACH_TILE (at, box, level) {
            add_floor(design, at);
            add_edge(design, at, DIRECTION_N);
            add_edge(design, at, DIRECTION_W);
            add_post(design, at);
            if (design_tile(design, at)->use == USE_CUT)
                add_cut(design, at);
        }
    }
    for (Place at = design->doorstep; at.y < design->plot.depth; at.y++)
        design_add(design, at, design_pattern(design, at), "floor_stone");
}
