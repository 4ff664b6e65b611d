// The statics that patches add to a region: conjured walls and fields, lit kegs, shut doors.
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "world/map_private.h"

// A region's own kinds cannot grow, since its statics point into them.
static const StaticKind *kind_for(LoadedRegion *loaded, const StaticPatch *patch)
{
    for (size_t i = 0; i < loaded->placed_kinds.count; i++)
        if (text_equal(loaded->placed_kinds.items[i]->key, patch->key))
            return loaded->placed_kinds.items[i];
    if (loaded->placed_kinds.count == REGION_MAX_KINDS)
        return NULL;
    StaticKind *kind = MEMORY_NEW(StaticKind);
    unsigned traits = patch->traits & ~(unsigned)(STATIC_FLOOR | STATIC_STAIR);
    *kind = (StaticKind){.traits = (uint16_t)traits, .width = 1, .depth = 1, .hits = patch->hits};
    TEXT_COPY(kind->key, patch->key);
    ARRAY_PUSH(&loaded->placed_kinds, kind);
    return kind;
}

// A piece of a wall stands as the others on its tile do, and all else on the floor.
static void seat(const WorldMap *map, Static *fixture)
{
    size_t count = 0;
    const Static *others = world_statics_at(map, fixture->place, &count);
    const Building *building = world_building_at(map, fixture->place);
    fixture->height = (int16_t)world_stand_height(map, fixture->place);
    fixture->building = building ? building->id : 0;
    for (size_t i = 0; i < count; i++) {
        if (others[i].kind->traits & fixture->kind->traits & STATIC_WALL) {
            fixture->height = others[i].height;
            fixture->building = others[i].building;
        }
    }
}

// The list seldom moves and its old memory is kept, so that a pointer from before a change may name
// the wrong static, but is safe to read.
void world_make_room(LoadedRegion *loaded, size_t statics)
{
    Region *region = loaded->region;
    if (statics <= region->statics.capacity)
        return;
    Static *old = region->statics.items;
    ARRAY_PUSH(&loaded->outgrown, old);
    region->statics.capacity = statics + MAX(statics / 2, (size_t)REGION_MAX_PLACED);
    region->statics.items = MEMORY_NEW_ARRAY(Static, region->statics.capacity);
    for (size_t i = 0; i < region->statics.count; i++)
        region->statics.items[i] = old[i];
}

static size_t count_placed(const Region *region)
{
    size_t count = 0;
    ARRAY_FOR_EACH (const Static, fixture, &region->statics)
        count += fixture->placed;
    return count;
}

Static *world_place_static(const WorldMap *map, LoadedRegion *loaded, const StaticPatch *patch)
{
    Region *region = loaded->region;
    Static fixture = {kind_for(loaded, patch), patch->place, .variant = patch->variant,
                      .placed = true};
    if (!fixture.kind || count_placed(region) >= REGION_MAX_PLACED)
        return NULL;
    world_make_room(loaded, region->statics.count + 1);
    seat(map, &fixture);
    size_t at = region->statics.count;
    while (at > 0 && static_compare(&region->statics.items[at - 1], &fixture) > 0)
        at--;
    Static *gap = &region->statics.items[at];
    memmove(gap + 1, gap, (region->statics.count++ - at) * sizeof *gap);
    *gap = fixture;
    return gap;
}

void world_free_placed(LoadedRegion *loaded)
{
    for (size_t i = 0; i < loaded->outgrown.count; i++)
        free(loaded->outgrown.items[i]);
    ARRAY_FREE(&loaded->outgrown);
    for (size_t i = 0; i < loaded->placed_kinds.count; i++)
        free(loaded->placed_kinds.items[i]);
    ARRAY_FREE(&loaded->placed_kinds);
}
