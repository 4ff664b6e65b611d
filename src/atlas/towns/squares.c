// What belongs to everyone: the square, the market, a capital's seat, lamps and trees.
#include "atlas/towns/works.h"
#include "base/text.h"

enum {
    LAMP_GAP = 11,
    TILE_TEXELS = 16,
    CLEAR_REACH = 2, // round Town.square, for a moongate
    GREAT_TREE_SIDE = 3,
};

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
    Plot keep = {.box = ward,
                 .premises = charter_premises(works->charter, "keep"),

                 .required = true};
    int32_t width = MIN(keep.premises->width, ward.width - 2),
            depth = MIN(keep.premises->depth, ward.depth - 2);
    TileBox walls = {middle.x - width / 2, ward.y + 1, width, depth};
    premises_raise(works, &keep, &walls);
    TileBox court = {ward.x, ward.y + depth + 3, ward.width / 2 - 3, ward.depth - depth - 3};
    yard_lay(works, charter_yard(works->charter, "drill"), court, false);
    court.x = middle.x + 4;
    draft_paint(works->site.draft, court, TERRAIN_GRASS);
    yard_lay(works, charter_yard(works->charter, "garden"), court, false);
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
        works_furnish(works, works->culture->tree, middle.x + dx * (box.width / 2 - 2),
                      middle.y + dy * (box.depth / 2 - 2), box);
    }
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

static void set_out_stalls(Works *works, TileBox box, int32_t y)
{
    static const char *const GOODS[] = {"crate_apples", "barrel", "sacks", "crate"};
    for (int32_t x = box.x + 2; x + 4 < box.x + box.width; x += 5)
        if (rng_chance(&works->rng, 5, 6) && works_furnish(works, "market_stall_s", x, y, box))
            works_furnish(works, GOODS[rng_range(&works->rng, 0, 3)], x + 2, y, box);
}

static void dress_square(Works *works)
{
    TileBox box = works->square;
    Place middle = box_middle(box);
    bool grand = box.width >= 15 && works->tier->lamps;
    works->town->square = (Place){grand ? middle.x + box.width / 4 + 1 : middle.x + 2, middle.y, 0};
    draft_mark(works->site.draft, tile_box_around(works->town->square.x, middle.y, CLEAR_REACH),
               DRAFT_KEPT_CLEAR | DRAFT_BARE);
    if (grand) {
        works_furnish(works, works->culture->centrepiece, middle.x - 1, middle.y - 1, box);
        works_furnish(works, "bench_s", middle.x - 1, middle.y - 4, box);
        works_furnish(works, "bench_e", middle.x - 4, middle.y - 1, box);
        for (int32_t side = -3; side <= 3; side += 6)
            settlement_add(&works->site, "flagpole",
                           (DraftStatic){.place = {middle.x + side, box.y + 1, 0},
                                         .variant = (uint8_t)works->town->culture});
    } else {
        works_furnish(works, "well", middle.x - 2, middle.y, box);
        works_furnish(works, "bench_s", middle.x - 1, box.y + 1, box);
    }
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t x = box.x + corner % 2 * (box.width - 1), y = box.y + corner / 2 * (box.depth - 1);
        if (works->tier->lamps || corner == 3)
            works_furnish(works, works->culture->lamp, x, y, box);
        // Only in the far corners, where they hide nothing of the square.
        Place tree = {x + (corner % 2 ? -2 : 2), y + 2, 0};
        if (corner <= (grand ? 1 : 0) &&
            works_furnish(works, works->culture->tree, tree.x, tree.y, box))
            draft_paint(works->site.draft, tile_box_around(tree.x, tree.y, 1), TERRAIN_GRASS);
    }
    if (works->town->tier != TIER_FORT)
        set_out_stalls(works, box, box.y + box.depth - 2);
}

// On the south verge of each street, where they stand before no door.
static void light_streets(Works *works)
{
    ARRAY_FOR_EACH (const TileBox, band, &works->bands) {
        int32_t y = band->y + band->depth + STREET_WIDTH - 1;
        for (int32_t x = band->x + LAMP_GAP / 2; x < band->x + band->width; x += LAMP_GAP) {
            if (works_is_all(works, (TileBox){x - 1, y - 2, 3, STREET_WIDTH}, USE_STREET) &&
                works_is_all(works, (TileBox){x - 1, y + 1, 3, 1}, USE_PLOT) &&
                !tile_box_contains(tile_box_grown(works->seat, 1), x, y))
                works_put(works, works->culture->lamp, x, y);
        }
    }
}

void squares_dress(Works *works)
{
    dress_square(works);
    for (int32_t y = works->market.y + 2; y < works->market.y + works->market.depth - 1; y += 5)
        set_out_stalls(works, works->market, y);
    if (works->tier->lamps)
        light_streets(works);
    BOX_FOR_EACH (at, works->site.draft->box) {
        TileBox around = tile_box_around(at.x, at.y, 1);
        if (works_is_all(works, around, USE_FREE) && rng_chance(&works->rng, 1, 9) &&
            works_furnish(works,
                          rng_chance(&works->rng, 1, 2) ? works->culture->tree : "bush_flower",
                          at.x, at.y, around))
            works_claim(works, around, USE_PLOT);
    }
}
