#include "support/sketch.h"

#include "base/memory.h"
#include "world/step.h"

const StaticKind SKETCH_WALL_X = {.key = "wall_x",
                                  .traits = STATIC_BLOCKS_NORTH | STATIC_BLOCKS_SIGHT};
const StaticKind SKETCH_WALL_Y = {.key = "wall_y",
                                  .traits = STATIC_BLOCKS_WEST | STATIC_BLOCKS_SIGHT};
const StaticKind SKETCH_FENCE_X = {.key = "fence_x", .traits = STATIC_BLOCKS_NORTH};
const StaticKind SKETCH_FENCE_Y = {.key = "fence_y", .traits = STATIC_BLOCKS_WEST};
const StaticKind SKETCH_TREE = {.key = "tree", .traits = STATIC_BLOCKS_TILE | STATIC_BLOCKS_SIGHT};
const StaticKind SKETCH_BARREL = {.key = "barrel", .traits = STATIC_BLOCKS_TILE, .hits = 3};
const StaticKind SKETCH_WAGON = {
    .key = "wagon", .traits = STATIC_BLOCKS_TILE, .width = 3, .depth = 2};
const StaticKind SKETCH_FLOOR = {.key = "floor", .traits = STATIC_FLOOR};

Draft *sketch_create(void)
{
    return draft_create((TileBox){0, 0, 2 * REGION_TILES, 2 * REGION_TILES});
}

WorldMap *sketch_finish(Draft *draft)
{
    WorldMap *map = draft_to_map(draft);
    draft_destroy(draft);
    return map;
}

Place sketch_tangle_place(Rng *rng)
{
    TileBox box = SKETCH_TANGLE;
    int32_t x = box.x + rng_range(rng, 0, box.width - 1);
    return (Place){x, box.y + rng_range(rng, 0, box.depth - 1), 0};
}

WorldMap *sketch_tangle(Rng *rng, int percent)
{
    static const StaticKind *const KINDS[] = {&SKETCH_WALL_X,  &SKETCH_WALL_Y, &SKETCH_FENCE_X,
                                              &SKETCH_FENCE_Y, &SKETCH_TREE,   &SKETCH_BARREL};
    Draft *draft = sketch_create();
    draft_paint(draft, draft->box, TERRAIN_WATER);
    draft_paint(draft, SKETCH_TANGLE, TERRAIN_GRASS);
    for (int i = 0; i < SKETCH_TANGLE.width * SKETCH_TANGLE.depth * percent / 100; i++) {
        Place place = sketch_tangle_place(rng);
        size_t choice = rng_next(rng) % (COUNT_OF(KINDS) + 2);
        DraftTile *tile = draft_tile(draft, place.x, place.y);
        if (choice < COUNT_OF(KINDS))
            draft_put(draft, KINDS[choice], place);
        else if (choice == COUNT_OF(KINDS))
            tile->terrain = TERRAIN_WATER;
        else
            tile->height = (int16_t)rng_range(rng, -2 * STEP_MAX_RISE, 2 * STEP_MAX_RISE);
    }
    return sketch_finish(draft);
}
