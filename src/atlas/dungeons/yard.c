#include "atlas/dungeons/yard.h"

#include <math.h>

#include "base/noise.h"
#include "base/rng.h"

enum {
    BLOCK = 12,  // tiles from one street of the ruins to the next
    SQUARE = 9,  // tiles from the mouth to the first house
    TRODDEN = 6, // tiles round the mouth that are bare
    AVENUE = 3,  // tiles from the middle of the way in to its columns
};

static void put(Delve *delve, const PropDef *prop, int32_t dx, int32_t dy)
{
    delve_put(delve, prop, (Place){delve->mouth.x + dx, delve->mouth.y + dy, 0});
}

static bool is_building_land(const Delve *delve, int32_t dx, int32_t dy)
{
    return hypotf((float)dx, (float)dy) < (float)delve->radius - 1 &&
           MAX(abs(dx), abs(dy)) >= SQUARE && (dy < 0 || abs(dx) > AVENUE + 1);
}

// Its walls stand highest at the back, and each has a gap, so nobody is shut in.
static void raise_ruin(Delve *delve, const Catalog *catalog, TileBox box)
{
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        int32_t x = i % box.width, y = i / box.width, dx = box.x + x, dy = box.y + y;
        if (!is_building_land(delve, dx, dy))
            continue;
        bool back = x == 0 || y == 0, wall = back || x == box.width - 1 || y == box.depth - 1;
        bool gap = x == box.width / 2 || y == box.depth / 2;
        float left = noise_value((float)dx / 3, (float)dy / 3, delve->seed) + (back ? 0.15f : 0);
        if (wall && !gap && left > 0.3f)
            put(delve, catalog_prop(catalog, left > 0.6f ? "ruin_wall" : "ruin_wall_low"), dx, dy);
        else if (noise_cell(dx, dy, delve->seed) < (wall ? 0.6f : 0.08f))
            put(delve, catalog_prop(catalog, "rubble"), dx, dy);
    }
}

static void raise_ruins(Delve *delve, const Catalog *catalog)
{
    Rng rng = rng_seeded(delve->seed);
    int32_t blocks = delve->radius / BLOCK + 1;
    for (int32_t i = 0; i < 4 * blocks * blocks; i++) {
        TileBox box = {(i % (2 * blocks) - blocks) * BLOCK + 2,
                       (i / (2 * blocks) - blocks) * BLOCK + 2, BLOCK - 3, BLOCK - 3};
        box.width -= rng_range(&rng, 0, 3);
        box.depth -= rng_range(&rng, 0, 3);
        raise_ruin(delve, catalog, box);
    }
    for (int32_t dy = SQUARE; dy < delve->radius - 1; dy += 3)
        for (int32_t dx = -AVENUE; dx <= AVENUE; dx += 2 * AVENUE)
            put(delve, catalog_prop(catalog, rng_chance(&rng, 1, 2) ? "column" : "column_broken"),
                dx, dy);
}

void yard_build(Delve *delve, const DungeonStyle *style, const Catalog *catalog)
{
    // The mouth's opening is in the middle of its south side, just north of the place itself.
    const PropDef *mouth = catalog_prop(catalog, style->mouth);
    put(delve, mouth, -mouth->size_x / 2, -mouth->size_y);
    for (const YardProp *prop = style->yard; prop < style->yard + style->yard_count; prop++)
        put(delve, catalog_prop(catalog, prop->key), prop->x, prop->y);
    if (style->ruins)
        raise_ruins(delve, catalog);
}

static bool is_street(int32_t offset)
{
    return (abs(offset) + 1) % BLOCK <= 2;
}

void yard_paint(const Delve *delve, Draft *draft)
{
    Place mouth = delve->mouth;
    TileBox box =
        tile_box_intersection(tile_box_around(mouth.x, mouth.y, delve->radius), draft->box);
    for (int32_t i = 0; i < box.width * box.depth; i++) {
        int32_t x = box.x + i % box.width, y = box.y + i / box.width;
        int32_t dx = x - mouth.x, dy = y - mouth.y;
        float out = hypotf((float)dx, (float)dy);
        if (out > (float)delve->radius)
            continue;
        DraftTile *tile = draft_tile(draft, x, y);
        float wear = noise_value((float)x / 3, (float)y / 3, delve->seed + 1);
        bool path = dy >= 0 && abs(dx) <= 1;
        bool street = delve->ruins && (is_street(dx) || is_street(dy)) &&
                      wear > 0.1f + 0.45f * out / (float)delve->radius;
        tile->marks |= DRAFT_NO_TREES | (2 * out < TRODDEN ? DRAFT_ON_SHOW : 0);
        if (path || street || out < (delve->ruins ? SQUARE : TRODDEN) * (0.55f + 0.7f * wear)) {
            tile->terrain = (uint8_t)delve->ground;
            tile->marks |= DRAFT_BARE | (path ? DRAFT_KEPT_CLEAR : 0);
        }
    }
}
