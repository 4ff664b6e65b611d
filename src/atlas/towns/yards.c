// What is on a plot besides its building: the yard behind, and the sign and goods in front.
#include "atlas/towns/works.h"
#include "base/text.h"

enum {
    SMALLEST_YARD = 2,
    SMALLEST_ORCHARD = 7,
};

static void put_fence(Works *works, const YardDef *yard, const char *axis, int32_t x, int32_t y)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s_%s", yard->fence, axis);
    works_put(works, key, x, y);
}

static void fence_yard(Works *works, const YardDef *yard, TileBox box, bool enclosed)
{
    int32_t gap = box.x + rng_range(&works->rng, 1, MAX(box.width - 2, 1));
    draft_mark(works->site.draft, (TileBox){gap, box.y, 1, box.depth}, DRAFT_KEPT_CLEAR);
    for (int32_t x = box.x; x < box.x + box.width; x++) {
        if (x != gap)
            put_fence(works, yard, "x", x, box.y);
        if (x != gap && enclosed)
            put_fence(works, yard, "x", x, box.y + box.depth);
    }
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        put_fence(works, yard, "y", box.x, y);
        if (enclosed)
            put_fence(works, yard, "y", box.x + box.width, y);
    }
}

void yard_lay(Works *works, const YardDef *yard, TileBox box, bool enclosed)
{
    if (box.width < SMALLEST_YARD || box.depth < SMALLEST_YARD)
        return;
    if (yard->terrain != TERRAIN_GRASS)
        draft_paint(works->site.draft, box, yard->terrain);
    int32_t margin = yard->spacing > 1;
    if (yard->fence[0])
        fence_yard(works, yard, box, enclosed);
    TileBox room = {box.x + 1, box.y + 1, box.width - 1 - margin, box.depth - 1};
    for (int32_t y = room.y; y < room.y + room.depth; y += yard->spacing) {
        const char *of_row = picks_draw(&yard->props, &works->rng);
        for (int32_t x = room.x; x < room.x + room.width; x += yard->spacing)
            if (rng_chance(&works->rng, yard->density, 100))
                works_furnish(works, yard->rows ? of_row : picks_draw(&yard->props, &works->rng), x,
                              y, room);
    }
}

static void dress_front(Works *works, const Plot *plot, TileBox walls, Place doorstep)
{
    const PremisesDef *premises = plot->premises;
    TileBox apron = plot->faces_east ? (TileBox){walls.x + walls.width, walls.y, 1, walls.depth}
                                     : (TileBox){walls.x, walls.y + walls.depth, walls.width, 1};
    // The walls on these tiles' edges have marked them as taken.
    BOX_FOR_EACH (at, apron)
        works->site.draft->tiles[works_index(works, at)].marks &= (uint8_t)~DRAFT_OCCUPIED;
    bool signed_yet = !premises->sign[0];
    BOX_FOR_EACH (at, apron) {
        int32_t from_door = plot->faces_east ? abs(at.y - doorstep.y) : abs(at.x - doorstep.x);
        if (from_door == 2 && !signed_yet)
            signed_yet = works_furnish(works, premises->sign, at.x, at.y, apron);
        else if (from_door >= 2 && rng_chance(&works->rng, 1, 3))
            works_furnish(works, picks_draw(&premises->frontage, &works->rng), at.x, at.y, apron);
    }
}

static void build_on(Works *works, const Plot *plot)
{
    const PremisesDef *premises = plot->premises;
    TileBox box = plot->box;
    TileBox walls = {box.x + 1, 0, box.width - 2, 0};
    if (plot->faces_east) {
        walls.depth = MIN(box.depth - 2, premises->width + 2);
    } else {
        int32_t spare = box.depth - 2 - premises->depth;
        walls.depth = premises->depth + rng_range(&works->rng, 0, maths_clamp(spare - 2, 0, 2));
    }
    walls.y = box.y + box.depth - 1 - walls.depth;
    Place doorstep = premises_raise(works, plot, &walls);
    draft_mark(works->site.draft, tile_box_grown(walls, 1), DRAFT_BARE);
    dress_front(works, plot, walls, doorstep);
    const char *yard = picks_draw(&premises->yards, &works->rng);
    if (yard)
        yard_lay(works, charter_yard(works->charter, yard),
                 (TileBox){box.x, box.y, box.width, walls.y - 1 - box.y}, false);
}

static void stake_out(Works *works, TileBox box)
{
    TileBox lot = tile_box_grown(box, -1);
    for (int32_t corner = 0; corner < 4; corner++)
        works_put(works, "plot_stake", lot.x + corner % 2 * (lot.width - 1),
                  lot.y + corner / 2 * (lot.depth - 1));
    works_put(works, "shop_sign_plot", box.x + box.width / 2, box.y + box.depth - 1);
}

void plots_build(Works *works)
{
    ARRAY_FOR_EACH (const Plot, plot, &works->plots) {
        if (plot->premises) {
            build_on(works, plot);
        } else if (plot->for_sale) {
            stake_out(works, plot->box);
        } else {
            const char *use = plot->district <= DISTRICT_RICH && works->tier->lamps ? "garden"
                              : plot->box.width < SMALLEST_ORCHARD || rng_chance(&works->rng, 1, 2)
                                  ? "field"
                                  : "orchard";
            TileBox box = {plot->box.x, plot->box.y, plot->box.width - 1, plot->box.depth - 1};
            yard_lay(works, charter_yard(works->charter, use), box, true);
        }
    }
}
