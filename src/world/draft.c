#include "world/draft.h"

#include <string.h>

#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "world/surface.h"

Draft *draft_create(TileBox box)
{
    ASSERT(box.width > 0 && box.depth > 0);
    Draft *draft = MEMORY_NEW(Draft);
    draft->box = box;
    draft->tiles = MEMORY_NEW_ARRAY(DraftTile, (size_t)box.width * (size_t)box.depth);
    return draft;
}

void draft_destroy(Draft *draft)
{
    if (!draft)
        return;
    free(draft->tiles);
    ARRAY_FREE(&draft->statics);
    ARRAY_FREE(&draft->buildings);
    ARRAY_FREE(&draft->spawns);
    free(draft);
}

// For a tile known to be inside.
static DraftTile *tile_at(const Draft *draft, int32_t x, int32_t y)
{
    return &draft->tiles[(y - draft->box.y) * draft->box.width + (x - draft->box.x)];
}

DraftTile *draft_tile(const Draft *draft, int32_t x, int32_t y)
{
    return tile_box_contains(draft->box, x, y) ? tile_at(draft, x, y) : NULL;
}

void draft_paint(Draft *draft, TileBox box, Terrain terrain)
{
    box = tile_box_intersection(box, draft->box);
    for (int32_t y = box.y; y < box.y + box.depth; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            tile_at(draft, x, y)->terrain = (uint8_t)terrain;
}

void draft_mark(Draft *draft, TileBox box, unsigned marks)
{
    box = tile_box_intersection(box, draft->box);
    for (int32_t y = box.y; y < box.y + box.depth; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            tile_at(draft, x, y)->marks |= (uint8_t)marks;
}

void draft_level(Draft *draft, TileBox box, int height, int blend)
{
    TileBox reach = tile_box_intersection(tile_box_grown(box, blend), draft->box);
    for (int32_t y = reach.y; y < reach.y + reach.depth; y++) {
        for (int32_t x = reach.x; x < reach.x + reach.width; x++) {
            DraftTile *tile = tile_at(draft, x, y);
            float kept = maths_smoothstep(0, (float)blend + 1, (float)tile_box_distance(box, x, y));
            tile->height = (int16_t)maths_round(maths_lerp((float)height, tile->height, kept));
        }
    }
}

static TileBox footprint(const DraftStatic *fixture)
{
    return (TileBox){fixture->place.x, fixture->place.y, fixture->kind.width, fixture->kind.depth};
}

void draft_add(Draft *draft, const DraftStatic *fixture)
{
    DraftStatic added = *fixture;
    added.kind.width = MAX(added.kind.width, 1);
    added.kind.depth = MAX(added.kind.depth, 1);
    if (!tile_boxes_overlap(footprint(&added), draft->box))
        return;
    ASSERT(added.place.level >= PLACE_MIN_LEVEL && added.place.level <= PLACE_MAX_LEVEL);
    ARRAY_PUSH(&draft->statics, added);
    if (added.place.level == 0 && static_kind_is_solid(&added.kind))
        draft_mark(draft, footprint(&added), DRAFT_OCCUPIED);
}

void draft_put(Draft *draft, const StaticKind *kind, Place place)
{
    draft_add(draft, &(DraftStatic){.kind = *kind, .place = place});
}

void draft_add_building(Draft *draft, Building building)
{
    building.storeys = MAX(building.storeys, 1);
    if (tile_boxes_overlap(building.box, draft->box))
        ARRAY_PUSH(&draft->buildings, building);
}

void draft_add_spawn(Draft *draft, Spawn spawn)
{
    spawn.count = MAX(spawn.count, 1);
    if (tile_box_contains(draft->box, spawn.place.x, spawn.place.y))
        ARRAY_PUSH(&draft->spawns, spawn);
}

void draft_overlay(Draft *draft, const Draft *from)
{
    if (!tile_boxes_overlap(draft->box, from->box))
        return;
    TileBox box = tile_box_intersection(draft->box, from->box);
    for (int32_t y = box.y; y < box.y + box.depth; y++)
        memcpy(tile_at(draft, box.x, y), tile_at(from, box.x, y),
               (size_t)box.width * sizeof(DraftTile));
    ARRAY_FOR_EACH (const DraftStatic, fixture, &from->statics)
        draft_add(draft, fixture);
    ARRAY_FOR_EACH (const Building, building, &from->buildings)
        draft_add_building(draft, *building);
    ARRAY_FOR_EACH (const Spawn, spawn, &from->spawns)
        draft_add_spawn(draft, *spawn);
}

// Buildings and floors stand square on their tile; all else follows the smooth surface.
static int32_t ground_under(const Draft *draft, const DraftStatic *fixture)
{
    const DraftTile *own = draft_tile(draft, fixture->place.x, fixture->place.y);
    if (own && (fixture->building || (fixture->kind.traits & STATIC_FLOOR)))
        return own->height;

    float east = 0.5f + (float)fixture->offset_x / STATIC_OFFSET_PER_TILE;
    float south = 0.5f + (float)fixture->offset_y / STATIC_OFFSET_PER_TILE;
    int32_t x = fixture->place.x + maths_floor(east);
    int32_t y = fixture->place.y + maths_floor(south);
    SurfaceTile tiles[9] = {0};
    for (int i = 0; i < 9; i++) {
        const DraftTile *tile = draft_tile(draft, x + i % 3 - 1, y + i / 3 - 1);
        if (tile)
            tiles[i] = (SurfaceTile){true, tile->terrain == TERRAIN_WATER, tile->height};
    }
    return maths_round(
        surface_blend(tiles, east - (float)maths_floor(east), south - (float)maths_floor(south)));
}

// Still points at the draft's copy of its kind.
static Static settle(const Draft *draft, const DraftStatic *fixture)
{
    int32_t height =
        ground_under(draft, fixture) + fixture->place.level * STOREY_TEXELS + fixture->lift;
    return (Static){.kind = &fixture->kind,
                    .place = fixture->place,
                    .building = fixture->building,
                    .height = (int16_t)height,
                    .offset_x = fixture->offset_x,
                    .offset_y = fixture->offset_y,
                    .variant = fixture->variant,
                    .facing = fixture->facing};
}

// The draft's kinds lie in the order that their statics were added, which settles ties.
static int compare_drafted(const void *a, const void *b)
{
    const StaticKind *first = ((const Static *)a)->kind;
    const StaticKind *second = ((const Static *)b)->kind;
    int order = static_compare(a, b);
    return order ? order : (first > second) - (first < second);
}

static const StaticKind *find_kind(const Region *region, const char *key)
{
    ARRAY_FOR_EACH (const StaticKind, kind, &region->kinds)
        if (text_equal(kind->key, key))
            return kind;
    return NULL;
}

static void cut_statics(const Draft *draft, Region *region)
{
    TileBox box = region_box(region->id);
    ARRAY(Static) found = {0};
    ARRAY_FOR_EACH (const DraftStatic, fixture, &draft->statics) {
        bool reaches_in =
            static_kind_is_solid(&fixture->kind) && tile_boxes_overlap(footprint(fixture), box);
        if (!reaches_in && !tile_box_contains(box, fixture->place.x, fixture->place.y))
            continue;
        ARRAY_PUSH(&found, settle(draft, fixture));
        if (!find_kind(region, fixture->kind.key))
            ARRAY_PUSH(&region->kinds, fixture->kind);
    }
    ARRAY_SORT(&found, compare_drafted);

    for (size_t i = 0; i < found.count; i++) {
        Static fixture = found.items[i];
        if (i > 0 && static_compare(&found.items[i - 1], &fixture) == 0)
            continue;
        fixture.kind = find_kind(region, fixture.kind->key);
        if (tile_box_contains(box, fixture.place.x, fixture.place.y))
            ARRAY_PUSH(&region->statics, fixture);
        else
            ARRAY_PUSH(&region->overhangs, fixture);
    }
    ARRAY_FREE(&found);
}

Region *draft_cut(const Draft *draft, RegionId id)
{
    Region *region = region_create(id);
    TileBox box = region_box(id);
    for (int i = 0; i < REGION_TILE_COUNT; i++) {
        const DraftTile *tile =
            draft_tile(draft, box.x + i % REGION_TILES, box.y + i / REGION_TILES);
        region->terrain[i] = tile ? tile->terrain : TERRAIN_WATER;
        region->height[i] = (int16_t)(tile ? tile->height : 0);
        region->guarded[i] = tile && (tile->marks & DRAFT_GUARDED);
    }
    cut_statics(draft, region);
    ARRAY_FOR_EACH (const Building, building, &draft->buildings)
        if (tile_boxes_overlap(building->box, box))
            ARRAY_PUSH(&region->buildings, *building);
    ARRAY_FOR_EACH (const Spawn, spawn, &draft->spawns)
        if (tile_box_contains(box, spawn->place.x, spawn->place.y))
            ARRAY_PUSH(&region->spawns, *spawn);
    return region;
}

WorldMap *draft_to_map(const Draft *draft)
{
    WorldMap *map = world_map_create();
    TileBox span = region_span(draft->box);
    for (int32_t row = span.y; row < span.y + span.depth; row++)
        for (int32_t column = span.x; column < span.x + span.width; column++)
            world_map_add(map, draft_cut(draft, region_id_at(column, row)));
    return map;
}
