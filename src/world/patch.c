#include "world/patch.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "world/earth/layer.h"
#include "world/map_private.h"

static StaticPatch *find_patch(const WorldMap *map, Place place, const char *key)
{
    StaticPatches *patches = idmap_get(&map->patches, region_id_of(place));
    if (!patches)
        return NULL;
    ARRAY_FOR_EACH (StaticPatch, patch, patches)
        if (place_equal(patch->place, place) && text_equal(patch->key, key))
            return patch;
    return NULL;
}

bool world_patch_breaks(const WorldMap *map, const Static *fixture)
{
    const StaticPatch *patch = find_patch(map, fixture->place, fixture->kind->key);
    return patch && patch->broken;
}

static void forget_region(WorldMap *map, RegionId id)
{
    StaticPatches *patches = idmap_remove(&map->patches, id);
    if (!patches)
        return;
    map->patch_count -= patches->count;
    ARRAY_FREE(patches);
    free(patches);
}

static void forget_patch(WorldMap *map, const StaticPatch *patch)
{
    RegionId id = region_id_of(patch->place);
    StaticPatches *patches = idmap_get(&map->patches, id);
    ARRAY_REMOVE(patches, (size_t)(patch - patches->items));
    map->patch_count--;
    if (patches->count == 0)
        forget_region(map, id);
}

static void remember_patch(WorldMap *map, const StaticPatch *patch)
{
    RegionId id = region_id_of(patch->place);
    StaticPatches *patches = idmap_get(&map->patches, id);
    if (!patches) {
        patches = MEMORY_NEW(StaticPatches);
        idmap_put(&map->patches, id, patches);
    }
    ARRAY_PUSH(patches, *patch);
    map->patch_count++;
}

// Returns whether there is, or was, such a static.
static bool patch_static(const WorldMap *map, LoadedRegion *loaded, const StaticPatch *patch)
{
    Region *region = loaded->region;
    if (earth_is_patch(patch))
        return true;
    const Static *found = world_find_static(map, patch->place, patch->key);
    if (!found && patch->placed)
        found = world_place_static(map, loaded, patch);
    if (!found || found->built)
        return false;
    size_t index = (size_t)(found - region->statics.items);
    region->statics.items[index].damage = patch->damage;
    region->statics.items[index].broken = patch->broken || found->cleared;
    if (found->placed && !patch->placed)
        ARRAY_REMOVE(&region->statics, index);
    return true;
}

static void settle_statics(WorldMap *map, LoadedRegion *loaded)
{
    Region *region = loaded->region;
    size_t baked = 0;
    ARRAY_FOR_EACH (Static, fixture, &region->statics) {
        if (!fixture->built) {
            fixture->damage = 0;
            fixture->broken = fixture->cleared;
        }
        if (!fixture->placed)
            region->statics.items[baked++] = *fixture;
    }
    region->statics.count = baked;
    // Backwards, so that forgetting a patch moves none that is still to come.
    size_t count = 0;
    const StaticPatch *patches = world_patches(map, region->id, &count);
    while (count-- > 0)
        if (!patch_static(map, loaded, &patches[count]))
            forget_patch(map, &patches[count]);
}

// Returns whether any changed.
static bool settle_overhangs(const WorldMap *map, Region *region)
{
    bool changed = false;
    ARRAY_FOR_EACH (Static, fixture, &region->overhangs) {
        if (fixture->built)
            continue;
        bool broken = fixture->cleared || world_patch_breaks(map, fixture);
        changed |= fixture->broken != broken;
        fixture->broken = broken;
    }
    return changed;
}

void world_settle_patches(WorldMap *map, LoadedRegion *loaded)
{
    // What is placed stands on the floors, so it needs the cells first.
    if (!loaded->cells.levels[-PLACE_MIN_LEVEL] && idmap_get(&map->patches, loaded->region->id))
        region_cells_build(&loaded->cells, loaded->region);
    settle_statics(map, loaded);
    settle_overhangs(map, loaded->region);
    world_rebuild(map, loaded);
}

// A footprint runs east and south, so a region's statics can reach into three neighbours.
static void settle_neighbours(WorldMap *map, RegionId id)
{
    static const Direction SIDES[] = {DIRECTION_E, DIRECTION_SE, DIRECTION_S};
    Place origin = region_id_origin(id);
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        LoadedRegion *loaded =
            world_loaded_at(map, origin.x + direction_dx(SIDES[i]) * REGION_TILES,
                            origin.y + direction_dy(SIDES[i]) * REGION_TILES);
        if (loaded && settle_overhangs(map, loaded->region)) {
            world_rebuild(map, loaded);
            loaded->region->revision = ++map->last_revision;
        }
    }
}

static bool may_exist(const WorldMap *map, const StaticPatch *patch)
{
    Place place = patch->place;
    if (!memchr(patch->key, '\0', sizeof patch->key) ||
        !tile_box_contains((TileBox){0, 0, WORLD_MAX_SIZE, WORLD_MAX_SIZE}, place.x, place.y))
        return false;
    if (world_loaded_at(map, place.x, place.y) && world_find_static(map, place, patch->key))
        return true;
    if (world_loaded_at(map, place.x, place.y) && !patch->placed && !earth_is_patch(patch))
        return false;
    size_t in_region = 0;
    world_patches(map, region_id_of(place), &in_region);
    return (map->patch_count < WORLD_MAX_WAITING_PATCHES &&
            in_region < REGION_MAX_WAITING_PATCHES) ||
           find_patch(map, place, patch->key);
}

bool world_apply_patch(WorldMap *map, const StaticPatch *patch)
{
    if (!may_exist(map, patch))
        return false;
    StaticPatch *known = find_patch(map, patch->place, patch->key);
    bool restores = patch->damage == 0 && !patch->broken && !patch->placed;
    if (known ? known->damage == patch->damage && known->broken == patch->broken &&
                    known->placed == patch->placed
              : restores)
        return true;

    bool blocking_changes = patch->broken != (known && known->broken);
    if (patch->placed != (known && known->placed))
        blocking_changes |= (patch->placed ? patch->traits : known->traits) != 0;
    if (!known)
        remember_patch(map, patch);
    else if (restores)
        forget_patch(map, known);
    else
        *known = *patch;

    if (earth_is_patch(patch)) {
        earth_disturb(map, patch->place);
        return true;
    }
    LoadedRegion *loaded = world_loaded_at(map, patch->place.x, patch->place.y);
    if (loaded) {
        patch_static(map, loaded, patch);
        loaded->region->revision = ++map->last_revision;
        if (blocking_changes)
            world_rebuild(map, loaded);
    }
    if (blocking_changes)
        settle_neighbours(map, region_id_of(patch->place));
    return true;
}

const StaticPatch *world_patches(const WorldMap *map, RegionId id, size_t *count)
{
    const StaticPatches *patches = idmap_get(&map->patches, id);
    *count = patches ? patches->count : 0;
    return patches ? patches->items : NULL;
}

void world_clear_patches(WorldMap *map, RegionId id)
{
    const StaticPatches *patches = idmap_get(&map->patches, id);
    if (!patches)
        return;
    ARRAY_FOR_EACH (const StaticPatch, patch, patches)
        if (earth_is_patch(patch))
            earth_disturb(map, patch->place);
    forget_region(map, id);
    world_settle_earth(map);
    Place origin = region_id_origin(id);
    LoadedRegion *loaded = world_loaded_at(map, origin.x, origin.y);
    if (loaded) {
        world_settle_patches(map, loaded);
        loaded->region->revision = ++map->last_revision;
    }
    settle_neighbours(map, id);
}

void world_clear_far_patches(WorldMap *map, Place centre, int32_t radius)
{
    ARRAY(RegionId) ids = {0};
    IDMAP_FOR_EACH (const StaticPatches, patches, &map->patches) {
        RegionId id = region_id_of(patches->items[0].place);
        if (region_id_distance(id, centre) > radius)
            ARRAY_PUSH(&ids, id);
    }
    ARRAY_FOR_EACH (const RegionId, id, &ids)
        world_clear_patches(map, *id);
    ARRAY_FREE(&ids);
}

void world_clear_all_patches(WorldMap *map)
{
    world_clear_far_patches(map, (Place){0}, -1);
}

void static_patch_pack(const StaticPatch *patch, Buffer *out)
{
    place_pack(patch->place, out);
    buffer_put_string(out, patch->key);
    buffer_put_u16(out, patch->damage);
    buffer_put_u8(out, patch->broken);
    buffer_put_u8(out, patch->placed);
    buffer_put_u16(out, patch->traits);
    buffer_put_u16(out, patch->hits);
    buffer_put_u8(out, patch->variant);
}

void static_patches_pack(const WorldMap *map, RegionId id, Buffer *out)
{
    size_t count = 0;
    const StaticPatch *patches = world_patches(map, id, &count);
    for (size_t i = 0; i < count; i++)
        static_patch_pack(&patches[i], out);
}

static size_t apply_packed(Reader *in, WorldMap *map, RegionId id)
{
    size_t applied = 0;
    while (in->left > 0 && !in->failed) {
        StaticPatch patch = {.place = place_unpack(in)};
        reader_string(in, patch.key, sizeof patch.key);
        patch.damage = reader_u16(in);
        patch.broken = reader_u8(in);
        patch.placed = reader_u8(in);
        patch.traits = reader_u16(in);
        patch.hits = reader_u16(in);
        patch.variant = reader_u8(in);
        applied += !in->failed && region_id_of(patch.place) == id && world_apply_patch(map, &patch);
    }
    return applied;
}

// Most are known already, and cost nothing. Clearing first would rebuild the region for each.
void static_patches_unpack(Reader *in, WorldMap *map, RegionId id)
{
    Reader again = *in;
    size_t applied = apply_packed(in, map, id);
    size_t count = 0;
    world_patches(map, id, &count);
    if (count != applied) {
        world_clear_patches(map, id);
        apply_packed(&again, map, id);
    }
    world_settle_earth(map);
}
