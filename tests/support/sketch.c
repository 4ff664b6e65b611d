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

static void put_storey(Draft *draft, Place corner, bool last)
{
    static const StaticKind STAIR = {.key = "stair", .traits = STATIC_FLOOR | STATIC_STAIR};
    static const int16_t LIFTS[] = {12, 25, 37, 50};
    int32_t level = corner.level, flight = level % 2 ? 3 : 1, well = level % 2 ? 1 : 3;
    for (int32_t i = 0; i < 8 * 8; i++) {
        int32_t x = i % 8, y = i / 8;
        Place place = {corner.x + x, corner.y + y, level};
        bool in_run = x >= 1 && x <= 4;
        if (in_run && y == flight && !last)
            draft_add(draft, &(DraftStatic){.kind = STAIR, .place = place, .lift = LIFTS[x - 1]});
        else if (!in_run || y != well || level == 0)
            draft_put(draft, &SKETCH_FLOOR, place);
    }
    for (int32_t i = 0; i < 8; i++) {
        draft_put(draft, &SKETCH_WALL_X, (Place){corner.x + i, corner.y, level});
        draft_put(draft, &SKETCH_WALL_Y, (Place){corner.x, corner.y + i, level});
        draft_put(draft, &SKETCH_WALL_Y, (Place){corner.x + 8, corner.y + i, level});
        if (i != 3 || level > 0)
            draft_put(draft, &SKETCH_WALL_X, (Place){corner.x + i, corner.y + 8, level});
    }
}

void sketch_house(Draft *draft, Place corner, int storeys)
{
    for (corner.level = 0; corner.level < storeys; corner.level++)
        put_storey(draft, corner, corner.level == storeys - 1);
    draft_add_building(draft, (Building){(uint32_t)draft->buildings.count + 1,
                                         {corner.x, corner.y, 8, 8},
                                         0,
                                         (uint8_t)storeys});
}
