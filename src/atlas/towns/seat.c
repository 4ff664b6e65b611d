// A capital's castle or great tree.
#include "atlas/towns/works.h"
#include "base/text.h"

enum {
    TILE_TEXELS = 16,
    GREAT_TREE_SIDE = 3,
    TOWER_SIDE = 2 * TOWER_REACH + 1,
    SCENE_GAP = 6,
};

// On what is left of the seat's ground.
static void dress_court(Works *works, TileBox box)
{
    for (int32_t y = box.y + box.depth - SCENE_GAP / 2; y > box.y; y -= SCENE_GAP)
        for (int32_t x = box.x + SCENE_GAP / 2; x < box.x + box.width; x += SCENE_GAP)
            scenes_set_near(works, TOWN_SPOT_COURT, (Place){x, y, 0}, SCENE_GAP / 2,
                            1u << USE_PLOT);
}

static void build_castle(Works *works, TileBox box)
{
    int32_t east = box.x + box.width - 2, south = box.y + box.depth - 2;
    Place middle = box_middle(box);
    draft_paint(works->site.draft, box, TERRAIN_FLAGSTONE);
    walls_put_gatehouse(works, (Place){middle.x, south, 0}, true);
    for (int32_t corner = 0; corner < 4; corner++)
        walls_put_tower(works, corner % 2 ? east : box.x + 1, corner / 2 ? south : box.y + 1);
    TileBox curtain = tile_box_grown(box, -1), ward = tile_box_grown(box, -3);
    BOX_FOR_EACH (at, curtain) {
        bool along = at.y == curtain.y || at.y == south;
        if (works_use(works, at.x, at.y) != USE_PLOT ||
            (!along && at.x != curtain.x && at.x != east))
            continue;
        char key[2 * KEY_SIZE];
        TEXT_FORMAT(key, "%s_%s", works->culture->wall, along ? "x" : "y");
        works_put_livery(works, key, at.x, at.y);
    }
    Plot keep = {
        .box = ward, .premises = charter_premises(works->charter, "keep"), .required = true};
    int32_t width = MIN(keep.premises->width, ward.width - 2),
            depth = MIN(keep.premises->depth, ward.depth - 2);
    TileBox walls = {middle.x - width / 2, ward.y + 1, width, depth};
    size_t first = works->site.draft->statics.count;
    Place doorstep = premises_raise(works, &keep, &walls);
    draft_mark(works->site.draft, tile_box_grown(walls, 1), DRAFT_BARE);
    // In a small castle, the only way past the gate's towers to the wall's stair is along the keep.
    int32_t front = walls.y + walls.depth;
    if (front + 1 >= south - TOWER_REACH)
        draft_mark(works->site.draft, (TileBox){ward.x, front, ward.width, 1}, DRAFT_KEPT_CLEAR);
    frontage_dress(works, &keep, walls, doorstep, first);
    draft_mark(works->site.draft, (TileBox){middle.x - 1, doorstep.y, 3, south - doorstep.y},
               DRAFT_KEPT_CLEAR);
    if (works->culture->climbable) {
        Curtain west = {{curtain.x, box.y + TOWER_SIDE, 0},
                        DIRECTION_S,
                        DIRECTION_E,
                        box.depth - 2 * TOWER_SIDE};
        walls_put_walk(works, west, west.length - 1);
    }
    dress_court(works, ward);
}

// The tree stands in a ring of paths and lanterns, on a lawn.
static void plant_great_tree(Works *works, TileBox box)
{
    Place middle = box_middle(box);
    int32_t ring = MIN(box.width, box.depth) / 2 - 5;
    ring = MAX(ring, GREAT_TREE_SIDE);
    draft_paint(works->site.draft, box, TERRAIN_GRASS);
    BOX_FOR_EACH (at, box) {
        int32_t dx = at.x - middle.x, dy = at.y - middle.y, squared = dx * dx + dy * dy;
        if (squared >= ring * ring &&
            (squared < (ring + 2) * (ring + 2) || abs(dx) < 2 || abs(dy) < 2))
            works_pave(works, at, TERRAIN_FLAGSTONE);
        else if (squared > 9 && rng_chance(&works->rng, 1, 5))
            works_put(works, squared < ring * ring ? "flowers_white" : "flowers_violet", at.x,
                      at.y);
    }
    // Its model stands on the origin, which is moved to the middle of its footprint.
    settlement_add(&works->site, "great_tree",
                   (DraftStatic){.place = {middle.x - 1, middle.y - 1, 0},
                                 .offset_x = TILE_TEXELS,
                                 .offset_y = TILE_TEXELS});
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t dx = corner % 2 ? 1 : -1, dy = corner / 2 ? 1 : -1;
        works_furnish(works, works->culture->lamp, middle.x + dx * 2, middle.y + dy * (ring + 3),
                      box);
        works_furnish(works, works->culture->lamp, middle.x + dx * (ring + 3), middle.y + dy * 2,
                      box);
        works_furnish(works, works_draw(works, &works->charter->commons.trees, middle),
                      middle.x + dx * (box.width / 2 - 2), middle.y + dy * (box.depth / 2 - 2),
                      box);
    }
    dress_court(works, box);
}

void seat_build(Works *works)
{
    if (works->seat.width == 0)
        return;
    if (works->culture->seat == SEAT_CASTLE)
        build_castle(works, works->seat);
    else
        plant_great_tree(works, works->seat);
}
