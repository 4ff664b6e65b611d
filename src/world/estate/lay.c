// Lays estates into one region.
#include <string.h>

#include "base/memory.h"
#include "world/earth/layer.h"
#include "world/estate/laid.h"
#include "world/estate/laid_private.h"

enum {
    BANK_RISE = 8 // texels a tile, by which levelled ground goes back to what it was
};

typedef ARRAY(Static) Statics;

static const DressedTile *dressed_tile(const Dressed *dressed, int32_t x, int32_t y)
{
    return &dressed->tiles[(y - dressed->box.y) * dressed->box.width + x - dressed->box.x];
}

static void find_estates(const WorldMap *map, LoadedRegion *loaded)
{
    loaded->estates.count = 0;
    for (size_t i = 0; map->estates && i < map->estates->list.count; i++) {
        LaidEstate *laid = map->estates->list.items[i];
        if (!laid->gone && laid->dressed.tiles &&
            tile_boxes_overlap(laid->dressed.box, region_box(loaded->region->id)))
            ARRAY_PUSH(&loaded->estates, laid);
    }
}

static int32_t levelled_for(const LaidEstate *laid, int32_t x, int32_t y, int32_t height)
{
    int32_t tiles = dressed_tile(&laid->dressed, x, y)->from_footing;
    int32_t floor = laid->estate->claim.height, slack = MAX(tiles - 1, 0) * BANK_RISE;
    return tiles == DRESS_FAR ? height : maths_clamp(height, floor - slack, floor + slack);
}

static void level_for(const LaidEstate *laid, const Region *region, int16_t *heights)
{
    TileBox box = tile_box_intersection(laid->dressed.box, region_box(region->id));
    for (int32_t y = box.y; y < box.y + box.depth; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            int index = region_tile_index(x, y);
            if (terrain_is_walkable(region->terrain[index]))
                heights[index] = (int16_t)levelled_for(laid, x, y, heights[index]);
        }
    }
}

int world_levelled_height(const WorldMap *map, int32_t x, int32_t y, int height)
{
    const LoadedRegion *loaded = world_loaded_at(map, x, y);
    for (size_t i = 0; loaded && i < loaded->estates.count; i++)
        if (tile_box_contains(loaded->estates.items[i]->dressed.box, x, y))
            height = levelled_for(loaded->estates.items[i], x, y, height);
    return height;
}

// What stands on the ground rises and sinks with it. Returns whether any of it did.
static bool level_ground(LoadedRegion *loaded)
{
    Region *region = loaded->region;
    if (!loaded->natural_heights)
        loaded->natural_heights = memory_copy(region->height, sizeof region->height);
    int16_t heights[REGION_TILE_COUNT];
    memcpy(heights, loaded->natural_heights, sizeof heights);
    for (size_t i = 0; i < loaded->estates.count; i++)
        level_for(loaded->estates.items[i], region, heights);
    if (memcmp(heights, region->height, sizeof heights) == 0)
        return false;
    ARRAY_FOR_EACH (Static, fixture, &region->statics) {
        int index = region_tile_index(fixture->place.x, fixture->place.y);
        if (!fixture->built && !fixture->building && fixture->place.level == 0)
            fixture->height = (int16_t)(fixture->height + heights[index] - region->height[index]);
    }
    memcpy(region->height, heights, sizeof heights);
    return true;
}

// A tree that reaches into several regions must vanish from all of them, so this asks the estates
// and not the region.
static bool is_cleared(const LoadedRegion *loaded, const Static *fixture)
{
    if (fixture->placed || fixture->dug || fixture->building || fixture->place.level != 0 ||
        fixture->kind->traits & STATIC_FLOOR)
        return false;
    for (size_t i = 0; i < loaded->estates.count; i++) {
        const Dressed *dressed = &loaded->estates.items[i]->dressed;
        TileBox box = tile_box_intersection(static_footprint(fixture), dressed->box);
        for (int32_t tile = 0; tile < box.width * box.depth; tile++)
            if (dressed_tile(dressed, box.x + tile % box.width, box.y + tile / box.width)->cleared)
                return true;
    }
    return earth_bares(loaded, fixture);
}

static Static cover(const WorldMap *map, const LoadedRegion *loaded, Static fixture)
{
    bool cleared = is_cleared(loaded, &fixture);
    if (cleared != fixture.cleared)
        fixture.broken = cleared || world_patch_breaks(map, &fixture);
    fixture.cleared = cleared;
    return fixture;
}

static void gather(const LaidEstate *laid, const Region *region, Statics *within, Statics *reaching)
{
    TileBox box = region_box(region->id);
    ARRAY_FOR_EACH (const Static, each, &laid->dressed.statics) {
        Place at = each->place;
        if (!tile_box_contains(box, at.x, at.y)) {
            if (each->kind->width * each->kind->depth > 1 &&
                tile_boxes_overlap(static_footprint(each), box))
                ARRAY_PUSH(reaching, *each);
            continue;
        }
        Static fixture = *each;
        if (fixture.height == DRESS_ON_GROUND)
            fixture.height = region->height[region_tile_index(at.x, at.y)];
        const EstatePiece *piece =
            fixture.built == DRESS_TRIM ? NULL : estate_at(laid->estate, at, fixture.built - 1U);
        fixture.damage = piece ? piece->damage : 0;
        ARRAY_PUSH(within, fixture);
    }
}

// Whether the region's cells would be the same with either.
static bool blocks_alike(const Static *a, const Static *b)
{
    return a->kind == b->kind && place_equal(a->place, b->place) && a->broken == b->broken &&
           a->height == b->height;
}

static bool lay_statics(const WorldMap *map, LoadedRegion *loaded, const Statics *built)
{
    Region *region = loaded->region;
    Static *merged = MEMORY_NEW_ARRAY(Static, region->statics.count + built->count + 1);
    size_t count = 0, next = 0;
    ARRAY_FOR_EACH (const Static, fixture, &region->statics) {
        if (fixture->built)
            continue;
        while (next < built->count && static_compare(&built->items[next], fixture) <= 0)
            merged[count++] = built->items[next++];
        merged[count++] = cover(map, loaded, *fixture);
    }
    while (next < built->count)
        merged[count++] = built->items[next++];

    bool changed = count != region->statics.count;
    for (size_t i = 0; !changed && i < count; i++)
        changed = !blocks_alike(&merged[i], &region->statics.items[i]);
    world_make_room(loaded, count);
    for (size_t i = 0; i < count; i++)
        region->statics.items[i] = merged[i];
    region->statics.count = count;
    free(merged);
    return changed;
}

static bool lay_overhangs(const WorldMap *map, LoadedRegion *loaded, const Statics *built)
{
    Region *region = loaded->region;
    bool changed = built->count > 0;
    size_t kept = 0;
    ARRAY_FOR_EACH (const Static, fixture, &region->overhangs) {
        Static covered = fixture->built ? *fixture : cover(map, loaded, *fixture);
        changed |= fixture->built || covered.broken != fixture->broken;
        if (!fixture->built)
            region->overhangs.items[kept++] = covered;
    }
    region->overhangs.count = kept;
    ARRAY_FOR_EACH (const Static, fixture, built)
        ARRAY_PUSH(&region->overhangs, *fixture);
    return changed;
}

static void lay_rooms(LoadedRegion *loaded)
{
    Region *region = loaded->region;
    region->buildings.count -= loaded->built_rooms;
    loaded->built_rooms = 0;
    for (size_t i = 0; i < loaded->estates.count; i++) {
        ARRAY_FOR_EACH (const Building, room, &loaded->estates.items[i]->dressed.rooms) {
            if (tile_boxes_overlap(room->box, region_box(region->id))) {
                ARRAY_PUSH(&region->buildings, *room);
                loaded->built_rooms++;
            }
        }
    }
}

bool world_lay_estates(WorldMap *map, LoadedRegion *loaded)
{
    bool changed = earth_lay(map, loaded);
    find_estates(map, loaded);
    if (!loaded->estates.count && !loaded->natural_heights)
        return false;
    changed |= level_ground(loaded);
    Statics within = {0}, reaching = {0};
    for (size_t i = 0; i < loaded->estates.count; i++)
        gather(loaded->estates.items[i], loaded->region, &within, &reaching);
    if (loaded->estates.count > 1)
        ARRAY_SORT(&within, static_compare);
    changed |= lay_statics(map, loaded, &within);
    changed |= lay_overhangs(map, loaded, &reaching);
    lay_rooms(loaded);
    ARRAY_FREE(&within);
    ARRAY_FREE(&reaching);
    return changed;
}
