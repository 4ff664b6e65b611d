#include "render/scene/scenery.h"

#include "base/hash.h"
#include "base/memory.h"
#include "render/ground/ground.h"
#include "render/pages.h"

enum {
    HEIGHT_SPREAD = 160, // texels by which statics may stand above or below the camera's ground
    LAVA_LAMP_SPACING = 2,
    HASH_STEP = 1000003,
};

void scenery_free(Scenery *scenery)
{
    ARRAY_FREE(&scenery->pieces);
    ARRAY_FREE(&scenery->likenesses);
    ARRAY_FREE(&scenery->grounds);
    lamps_free(&scenery->lamps);
}

WorldPoint scenery_origin(const Static *fixture)
{
    return (WorldPoint){
        fixture->place.x + 0.5 + (double)fixture->offset_x / STATIC_OFFSET_PER_TILE,
        fixture->place.y + 0.5 + (double)fixture->offset_y / STATIC_OFFSET_PER_TILE,
        fixture->height,
    };
}

static uint32_t facing_of(const Static *fixture, const Sprite *sprite)
{
    if (!sprite)
        return 0;
    return sprite->facings == DIRECTION_COUNT ? fixture->facing : fixture->facing / 2U;
}

Likeness *scenery_likeness(const Scenery *scenery, const Static *fixture)
{
    const Sprite *sprite = likenesses_find_sprite(scenery->source, fixture->kind->key);
    return likenesses_get(scenery->source, sprite, fixture->variant, facing_of(fixture, sprite));
}

static void add_piece(Scenery *scenery, const Static *fixture, Likeness *likeness, TexelPoint at)
{
    TexelRect rect = texel_rect_of_image(likeness->image, at.x, at.y);
    rect = texel_rect_grown(rect, PIECE_MAX_LEAN);
    rect.bottom += MIN(likeness->tallest, SCENERY_MIRROR_HEIGHT) + PIECE_MAX_LEAN;
    Piece piece = {
        .rect = rect,
        .x = at.x,
        .y = at.y,
        .height = fixture->height,
        .id = piece_name(fixture->place, fixture->kind->key) + likeness->id,
        .likeness = likeness,
        .fixture = fixture,
    };
    ARRAY_PUSH(&scenery->pieces, piece);
    if (likeness->edition != scenery->edition) {
        likeness->edition = scenery->edition;
        ARRAY_PUSH(&scenery->likenesses, likeness);
    }
}

static void add_static(Scenery *scenery, const Static *fixture, TexelPoint at)
{
    // Windows let sight through, but their light is a lamp of its own on the outside.
    if (fixture->building != 0 || (fixture->kind->traits & STATIC_BLOCKS_SIGHT))
        lamps_add_wall(&scenery->lamps, fixture);

    Likeness *likeness = scenery_likeness(scenery, fixture);
    if (!likeness) {
        scenery->complete = false;
        return;
    }
    add_piece(scenery, fixture, likeness, at);
    for (uint32_t i = 0; likeness->frame && i < likeness->frame->light_count; i++) {
        lamps_add(&scenery->lamps, &likeness->frame->lights[i], scenery_origin(fixture),
                  pack_palette(scenery->pack));
    }
}

static bool shows_level(const Scenery *scenery, int level)
{
    return scenery->depth < 0 ? level == scenery->depth : level >= 0;
}

static void add_lava_lamp(Scenery *scenery, WorldPoint point)
{
    const Palette *palette = pack_palette(scenery->pack);
    SpriteLight light = {
        .position = {{0, 0, 0.8f}},
        .radius = 3.6f,
        .power = 0.6f,
        .glow = SPRITE_GLOW_FIRE,
        .ramp = palette_find(palette, "glow"),
    };
    lamps_add(&scenery->lamps, &light, point, palette);
}

static void hash_ground(RegionGround *ground, const Region *region)
{
    for (int square = 0; square < SCENERY_SQUARES * SCENERY_SQUARES; square++) {
        int x = square % SCENERY_SQUARES * SCENERY_SQUARE,
            y = square / SCENERY_SQUARES * SCENERY_SQUARE;
        uint64_t shape = hash_cell(region->origin.x + x, region->origin.y + y, 0), water = shape;
        for (int i = 0; i < SCENERY_SQUARE * SCENERY_SQUARE; i++) {
            int index = region_tile_index(x + i % SCENERY_SQUARE, y + i / SCENERY_SQUARE);
            shape = shape * HASH_STEP +
                    (uint64_t)(region->height[index] * TERRAIN_COUNT + region->terrain[index]);
            water = water * 2 + (region->terrain[index] == TERRAIN_WATER);
        }
        ground->squares[square].shape = (uint32_t)hash_mix(shape);
        ground->squares[square].water = (uint32_t)hash_mix(water);
    }
}

static void add_ground(Scenery *scenery, const Region *region, TexelRect around)
{
    ARRAY_PUSH(&scenery->grounds, (RegionGround){region_box(region->id)});
    hash_ground(ARRAY_LAST(&scenery->grounds), region);
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        scenery->lowest = MIN(scenery->lowest, region->height[i]);
        scenery->highest = MAX(scenery->highest, region->height[i]);
    }
    for (int y = 0; y < REGION_TILES && scenery->depth == 0; y += LAVA_LAMP_SPACING) {
        for (int x = 0; x < REGION_TILES; x += LAVA_LAMP_SPACING) {
            int index = region_tile_index(x, y);
            if (region->terrain[index] != TERRAIN_LAVA)
                continue;
            WorldPoint point = {region->origin.x + x + 0.5, region->origin.y + y + 0.5,
                                region->height[index]};
            TexelPoint at = camera_project(point);
            if (texel_rect_contains(around, at.x, at.y))
                add_lava_lamp(scenery, point);
        }
    }
}

static void add_region(Scenery *scenery, const Region *region, TexelRect around)
{
    add_ground(scenery, region, around);
    ARRAY_FOR_EACH (const Static, fixture, &region->statics) {
        if (fixture->broken || !shows_level(scenery, fixture->place.level))
            continue;
        TexelPoint at = camera_project(scenery_origin(fixture));
        if (texel_rect_contains(around, at.x, at.y))
            add_static(scenery, fixture, at);
    }
    ARRAY_FOR_EACH (const Building, building, &region->buildings) {
        Place corner = {building->box.x, building->box.y, building->level};
        if (shows_level(scenery, building->level))
            lamps_add_room(&scenery->lamps, building, world_stand_height(scenery->map, corner));
    }
}

// The regions that are loaded in a box, always in the same order.
typedef ARRAY(RegionId) RegionIds;

static RegionIds regions_in(const WorldMap *map, TileBox box)
{
    RegionIds ids = {0};
    int last_column = maths_floor_div(MIN(box.x + box.width, PLACE_MAX_COORDINATE), REGION_TILES);
    int last_row = maths_floor_div(MIN(box.y + box.depth, PLACE_MAX_COORDINATE), REGION_TILES);
    for (int row = MAX(box.y, 0) / REGION_TILES; row <= last_row; row++) {
        for (int column = MAX(box.x, 0) / REGION_TILES; column <= last_column; column++) {
            if (world_map_find(map, region_id_at(column, row)))
                ARRAY_PUSH(&ids, region_id_at(column, row));
        }
    }
    return ids;
}

static void gather(Scenery *scenery, const RegionIds *ids, TexelRect around)
{
    scenery->edition++;
    scenery->complete = true;
    scenery->pieces.count = scenery->likenesses.count = scenery->grounds.count = 0;
    scenery->lowest = scenery->highest = 0; // where absent tiles lie
    lamps_clear(&scenery->lamps);
    scenery->lamps.underground = scenery->depth < 0;
    ARRAY_FOR_EACH (const RegionId, id, ids)
        add_region(scenery, world_map_find(scenery->map, *id), around);
    lamps_finish(&scenery->lamps);
}

void scenery_update(Scenery *scenery, const Camera *camera, int viewer_level)
{
    scenery->depth = MIN(viewer_level, 0);
    TexelRect around = page_window(camera_surroundings(camera));
    RegionIds ids =
        regions_in(scenery->map, camera_tiles_behind(around, camera->ground - HEIGHT_SPREAD,
                                                     camera->ground + HEIGHT_SPREAD));
    uint64_t inputs = hash_bytes(&around, sizeof around, (uint64_t)scenery->depth);
    ARRAY_FOR_EACH (const RegionId, id, &ids)
        inputs =
            hash_mix(inputs + ((uint64_t)*id << 32 | world_map_find(scenery->map, *id)->revision));
    if (inputs != scenery->inputs || !scenery->complete)
        gather(scenery, &ids, around);
    scenery->inputs = inputs;
    ARRAY_FREE(&ids);
}

uint64_t scenery_ground_hash(const Scenery *scenery, TileBox box)
{
    uint64_t hash = scenery->depth < 0;
    TileBox shown = tile_box_grown(box, -GROUND_WATER_RIM);
    ARRAY_FOR_EACH (const RegionGround, ground, &scenery->grounds) {
        if (!tile_boxes_overlap(ground->box, box))
            continue;
        for (int i = 0; i < SCENERY_SQUARES * SCENERY_SQUARES; i++) {
            TileBox square = {ground->box.x + i % SCENERY_SQUARES * SCENERY_SQUARE,
                              ground->box.y + i / SCENERY_SQUARES * SCENERY_SQUARE, SCENERY_SQUARE,
                              SCENERY_SQUARE};
            if (tile_boxes_overlap(square, box))
                hash += tile_boxes_overlap(square, shown) ? ground->squares[i].shape
                                                          : ground->squares[i].water;
        }
    }
    return hash;
}
