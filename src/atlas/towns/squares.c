// The square and the market.
#include "atlas/towns/works.h"

enum {
    CLEAR_REACH = 2, // round Town.square, for a moongate
    GRAND_WIDTH = 15,
    ROW_GAP = 4, // from one row of stalls to the next
    PITCH_WIDTH = 4,
    SCENE_GAP = 5,
    ON_SQUARE = 1u << USE_SQUARE,
};

static void set_out_stalls(Works *works, TileBox box, int32_t y)
{
    for (int32_t x = box.x + PITCH_WIDTH / 2; x < box.x + box.width - 1;) {
        TileBox pitch = scenes_set_near(works, TOWN_SPOT_MARKET, (Place){x, y, 0}, 0, ON_SQUARE);
        x = pitch.width ? pitch.x + pitch.width + 1 + PITCH_WIDTH / 2 : x + 1;
    }
}

static void dress_corners(Works *works, TileBox box, bool grand)
{
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t x = box.x + corner % 2 * (box.width - 1), y = box.y + corner / 2 * (box.depth - 1);
        if (works->tier->lamps || corner == 3)
            works_furnish(works, works->culture->lamp, x, y, box);
    }
    // Only on the far side, where it hides nothing of the square.
    Place tree = {grand ? box.x + 2 : box.x + box.width - 2, box.y + 1 + grand, 0};
    if (works->town->tier != TIER_FORT &&
        works_furnish(works, works_draw(works, &works->charter->commons.trees, tree), tree.x,
                      tree.y, box))
        draft_paint(works->site.draft, tile_box_around(tree.x, tree.y, 1), TERRAIN_GRASS);
}

static void dress_square(Works *works)
{
    Draft *draft = works->site.draft;
    TileBox box = works->square;
    Place middle = box_middle(box);
    bool grand = box.width >= GRAND_WIDTH && works->tier->lamps;
    Place open = {grand ? middle.x + box.width / 4 + 1 : middle.x + 2, middle.y, 0};
    works->town->square = open;
    draft_mark(draft, tile_box_around(open.x, open.y, CLEAR_REACH), DRAFT_KEPT_CLEAR | DRAFT_BARE);
    scenes_set_near(works, TOWN_SPOT_CENTRE, middle, 3, ON_SQUARE);
    if (works->seat.width)
        draft_mark(draft, (TileBox){middle.x - 1, box.y, 3, box.depth / 2}, DRAFT_KEPT_CLEAR);
    dress_corners(works, box, grand);
    if (works->town->tier != TIER_FORT && !works->market.width)
        set_out_stalls(works, box, box.y + box.depth - 1);
    // The far sides first, where tall things hide least.
    for (int32_t x = box.x + SCENE_GAP; x < box.x + box.width; x += SCENE_GAP)
        scenes_set_near(works, TOWN_SPOT_SQUARE, (Place){x, box.y + 1, 0}, 2, ON_SQUARE);
    for (int32_t y = box.y + SCENE_GAP; y < box.y + box.depth; y += SCENE_GAP)
        scenes_set_near(works, TOWN_SPOT_SQUARE, (Place){box.x + 1, y, 0}, 2, ON_SQUARE);
    for (int32_t x = box.x + box.width - 3; grand && x > box.x; x -= SCENE_GAP + 2)
        scenes_set_near(works, TOWN_SPOT_SQUARE, (Place){x, box.y + box.depth - 2, 0}, 1,
                        ON_SQUARE);
}

void squares_dress(Works *works)
{
    dress_square(works);
    TileBox market = works->market;
    for (int32_t y = market.y + 1; y < market.y + market.depth; y += ROW_GAP)
        set_out_stalls(works, market, y);
}
