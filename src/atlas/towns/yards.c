// Builds on each plot, and lays out the yard behind.
#include "atlas/towns/works.h"
#include "base/text.h"

enum {
    SMALLEST_YARD = 2,
    NARROWEST_PATHED = 6,
    DEEPEST_YARD = 9, // what is left behind a deeper one is a lot of its own
    SPLIT_YARD = 5,
};

static void put_fence(Works *works, const char *fence, const char *axis, int32_t x, int32_t y)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s_%s", fence, axis);
    works_put(works, key, x, y);
}

// It has no room for a path, nor for a margin.
static bool is_narrow(TileBox box)
{
    return box.width < NARROWEST_PATHED;
}

static void fence_yard(Works *works, const char *fence, TileBox box, bool enclosed)
{
    int32_t gap = box.x + rng_range(&works->rng, 1, MAX(box.width - 2, 1));
    draft_mark(works->site.draft, (TileBox){gap, box.y, 1, is_narrow(box) ? 1 : box.depth},
               DRAFT_KEPT_CLEAR);
    for (int32_t x = box.x; x < box.x + box.width; x++) {
        if (x != gap)
            put_fence(works, fence, "x", x, box.y);
        if (x != gap && enclosed)
            put_fence(works, fence, "x", x, box.y + box.depth);
    }
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        put_fence(works, fence, "y", box.x, y);
        if (enclosed)
            put_fence(works, fence, "y", box.x + box.width, y);
    }
}

// As far north as it can be, where the building hides least of it, and with room round it.
static void set_feature(Works *works, const char *key, TileBox room)
{
    const PropDef *prop = catalog_prop(works->site.catalog, key);
    BOX_FOR_EACH (at, room) {
        if (works_furnish(works, key, at.x, at.y, room)) {
            TileBox taken = {at.x, at.y, MAX(prop->size_x, 1) + 1, MAX(prop->size_y, 1)};
            draft_mark(works->site.draft, tile_box_intersection(taken, room), DRAFT_OCCUPIED);
            return;
        }
    }
}

void yard_lay(Works *works, const YardDef *yard, TileBox box, bool enclosed)
{
    if (!yard || box.width < SMALLEST_YARD || box.depth < SMALLEST_YARD)
        return;
    Place middle = box_middle(box);
    Locale locale = locale_of(works->town, works_district(works, middle));
    if (yard->terrain != TERRAIN_GRASS)
        draft_paint(works->site.draft, box, yard->terrain);
    const char *fence = picks_draw(&yard->fence, locale, &works->rng);
    if (fence)
        fence_yard(works, fence, box, enclosed);
    // A fence takes up only the edge of its tile.
    BOX_FOR_EACH (at, box)
        works->site.draft->tiles[works_index(works, at)].marks &= (uint8_t)~DRAFT_OCCUPIED;
    int32_t west = !is_narrow(box), north = box.depth > SMALLEST_YARD + 1;
    TileBox room = {box.x + west, box.y + north, box.width - west, box.depth - north};
    for (int32_t i = 0; i < yard->features.of_count; i++)
        if (locale_suits(locale, &yard->features.of[i].only))
            set_feature(works, yard->features.of[i].key, room);
    for (int32_t y = room.y; y < room.y + room.depth; y += yard->spacing) {
        const char *of_row = picks_draw(&yard->props, locale, &works->rng);
        for (int32_t x = room.x; x < room.x + room.width; x += yard->spacing)
            if (rng_chance(&works->rng, yard->density, 100))
                works_furnish(works,
                              yard->rows ? of_row : picks_draw(&yard->props, locale, &works->rng),
                              x, y, room);
    }
}

static void lay_drawn_yard(Works *works, const Picks *yards, TileBox box, bool enclosed)
{
    const char *key = works_draw(works, yards, box_middle(box));
    yard_lay(works, key ? charter_yard(works->charter, key) : NULL, box, enclosed);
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
    size_t first = works->site.draft->statics.count;
    Place doorstep = premises_raise(works, plot, &walls);
    draft_mark(works->site.draft, tile_box_grown(walls, 1), DRAFT_BARE);
    frontage_dress(works, plot, walls, doorstep, first);
    TileBox yard = {box.x, box.y, box.width, walls.y - 1 - box.y};
    if (yard.depth > DEEPEST_YARD) {
        lay_drawn_yard(works, &premises->yards, (TileBox){box.x, box.y, box.width, SPLIT_YARD},
                       false);
        yard = (TileBox){box.x, box.y + SPLIT_YARD, box.width, yard.depth - SPLIT_YARD};
        lay_drawn_yard(works, &works->charter->commons.lots, yard, false);
    } else {
        lay_drawn_yard(works, &premises->yards, yard, false);
    }
}

static void stake_out(Works *works, TileBox box)
{
    TileBox lot = tile_box_grown(box, -1);
    settlement_enrol(&works->site, "", lot, (Place){0});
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
            TileBox box = {plot->box.x, plot->box.y, plot->box.width - 1, plot->box.depth - 1};
            lay_drawn_yard(works, &works->charter->commons.lots, box, true);
        }
    }
}
