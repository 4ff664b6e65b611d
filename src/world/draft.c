#include "world/draft.h"

#include <string.h>

#include "base/idmap.h"
#include "base/memory.h"
#include "base/projection.h"
#include "base/text.h"
#include "world/region_guess.h"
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
    ARRAY_FREE(&draft->passages);
    road_map_free(&draft->roads);
    townships_free(&draft->townships);
    free(draft);
}

// For a tile known to be inside.
static DraftTile *tile_at(const Draft *draft, int32_t x, int32_t y)
{
    return &draft->tiles[(y - draft->box.y) * draft->box.width + (x - draft->box.x)];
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
    ASSERT(MAX(added.kind.width, added.kind.depth) <= STATIC_MAX_FOOTPRINT);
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

void draft_add_passage(Draft *draft, Passage passage)
{
    if (tile_box_contains(draft->box, passage.from.x, passage.from.y))
        ARRAY_PUSH(&draft->passages, passage);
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
    ARRAY_FOR_EACH (const Passage, passage, &from->passages)
        draft_add_passage(draft, *passage);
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

static Static settle(const Draft *draft, const Region *region, const DraftStatic *fixture,
                     const StaticKind *kind)
{
    Place place = fixture->place;
    if (fixture->wild && place.level == 0 && region_id_of(place) == region->id)
        return region_wild_static(region, kind, place.x, place.y);
    int32_t ground = fixture->from_sea ? 0 : ground_under(draft, fixture);
    int32_t height = ground + place.level * STOREY_TEXELS + fixture->lift;
    return (Static){.kind = kind,
                    .place = place,
                    .building = fixture->building,
                    .height = (int16_t)height,
                    .offset_x = fixture->offset_x,
                    .offset_y = fixture->offset_y,
                    .variant = fixture->variant,
                    .facing = fixture->facing};
}

// A static that belongs to the region being cut.
typedef struct Found {
    const DraftStatic *fixture;
    uint32_t tile; // counted row by row over the region and all that may reach into it
    uint32_t kind;
} Found;

typedef ARRAY(Found) Founds;

enum {
    REACH = STATIC_MAX_FOOTPRINT - 1,
    REACH_SIDE = REGION_TILES + REACH
};

static uint32_t number_kind(Region *region, IdMap *numbers, const StaticKind *kind)
{
    // Two keys with one hash take the next free one.
    for (uint64_t hash = hash_text(kind->key);; hash++) {
        const StaticKind *known = idmap_get(numbers, hash);
        if (!known) {
            ARRAY_PUSH(&region->kinds, *kind);
            idmap_put(numbers, hash, ARRAY_LAST(&region->kinds));
            return (uint32_t)region->kinds.count - 1;
        }
        if (text_equal(known->key, kind->key))
            return (uint32_t)(known - region->kinds.items);
    }
}

static Founds find_statics(const Draft *draft, Region *region)
{
    TileBox box = region_box(region->id);
    Founds found = {0};
    IdMap numbers = {0};
    ARRAY_RESERVE(&region->kinds, draft->statics.count + 1); // so that none moves
    ARRAY_FOR_EACH (const DraftStatic, fixture, &draft->statics) {
        Place place = fixture->place;
        if (!tile_box_contains(box, place.x, place.y) &&
            !(static_kind_is_solid(&fixture->kind) && tile_boxes_overlap(footprint(fixture), box)))
            continue;
        int32_t tile = (place.y - box.y + REACH) * REACH_SIDE + place.x - box.x + REACH;
        ARRAY_PUSH(&found,
                   (Found){fixture, (uint32_t)tile, number_kind(region, &numbers, &fixture->kind)});
    }
    idmap_free(&numbers);
    StaticKind *roomy = region->kinds.items;
    region->kinds.capacity = region->kinds.count + 1;
    region->kinds.items = memory_copy(roomy, region->kinds.capacity * sizeof *roomy);
    free(roomy);
    return found;
}

static int compare_on_tile(const DraftStatic *a, const DraftStatic *b)
{
    return a->place.level != b->place.level ? a->place.level - b->place.level
                                            : strcmp(a->kind.key, b->kind.key);
}

// Counts them into their tiles, then sorts each tile's few. Ties stay in the order of adding.
static Found *sort_found(const Founds *found)
{
    uint32_t *starts = MEMORY_NEW_ARRAY(uint32_t, REACH_SIDE * REACH_SIDE + 1);
    ARRAY_FOR_EACH (const Found, each, found)
        starts[each->tile + 1]++;
    for (int i = 0; i < REACH_SIDE * REACH_SIDE; i++)
        starts[i + 1] += starts[i];
    Found *sorted = MEMORY_NEW_ARRAY(Found, found->count + 1);
    ARRAY_FOR_EACH (const Found, each, found) {
        uint32_t at = starts[each->tile]++;
        for (; at > 0 && sorted[at - 1].fixture && sorted[at - 1].tile == each->tile &&
               compare_on_tile(sorted[at - 1].fixture, each->fixture) > 0;
             at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = *each;
    }
    free(starts);
    return sorted;
}

static void cut_statics(const Draft *draft, Region *region)
{
    if (draft->statics.count == 0)
        return;
    Founds found = find_statics(draft, region);
    Found *sorted = sort_found(&found);
    ARRAY_RESERVE(&region->statics, found.count + 1);
    for (const Found *each = sorted; each < sorted + found.count; each++) {
        if (each > sorted && each[-1].tile == each->tile &&
            compare_on_tile(each[-1].fixture, each->fixture) == 0)
            continue;
        Static fixture = settle(draft, region, each->fixture, &region->kinds.items[each->kind]);
        if (region_id_of(fixture.place) == region->id)
            ARRAY_PUSH(&region->statics, fixture);
        else
            ARRAY_PUSH(&region->overhangs, fixture);
    }
    free(sorted);
    ARRAY_FREE(&found);
}

Region *draft_cut(const Draft *draft, RegionId id)
{
    Region *region = region_create(id);
    region->lawless = draft->lawless;
    region->contested = draft->contested;
    region->sanctuary = draft->sanctuary;
    TileBox box = region_box(id);
    TileBox drawn = tile_box_intersection(box, draft->box);
    memset(region->terrain, TERRAIN_WATER, sizeof region->terrain);
    for (int32_t y = drawn.y; drawn.width > 0 && y < drawn.y + drawn.depth; y++) {
        const DraftTile *tile = tile_at(draft, drawn.x, y);
        for (int i = region_tile_index(drawn.x, y), end = i + drawn.width; i < end; i++, tile++) {
            region->terrain[i] = tile->terrain;
            region->height[i] = tile->height;
            region->guarded[i] = tile->marks & DRAFT_GUARDED;
        }
    }
    cut_statics(draft, region);
    ARRAY_FOR_EACH (const Building, building, &draft->buildings)
        if (tile_boxes_overlap(building->box, box))
            ARRAY_PUSH(&region->buildings, *building);
    ARRAY_FOR_EACH (const Spawn, spawn, &draft->spawns)
        if (tile_box_contains(box, spawn->place.x, spawn->place.y))
            ARRAY_PUSH(&region->spawns, *spawn);
    ARRAY_FOR_EACH (const Passage, passage, &draft->passages)
        if (tile_box_contains(box, passage->from.x, passage->from.y))
            ARRAY_PUSH(&region->passages, *passage);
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
