// Where guards stand: by the square, and inside each gate, which is wherever a road leaves guarded
// ground. One more walks between them.
#include "rules/arena_state.h"
#include "world/jurisdiction.h"

enum {
    POSTS_APART = 16,
    GATE_DEPTH = 7, // guarded ground begins a little outside the wall
    FROM_SQUARE = 4,
    ELBOW_ROOM = 3,
};

static bool is_road(const WorldMap *map, Place place)
{
    Terrain terrain = world_terrain(map, place.x, place.y);
    return (terrain == TERRAIN_DIRT || terrain >= TERRAIN_COBBLESTONES) &&
           world_can_stand(map, place);
}

static bool is_unfit(void *context, Place place)
{
    const Arena *arena = context;
    return region_id_of(place) != arena->desc.region || !world_is_guarded(arena->desc.map, place) ||
           world_building_at(arena->desc.map, place);
}

static void add_post(const Arena *arena, TownGuard *watch, Place near, Direction facing)
{
    GuardPost post = {.facing = facing};
    for (size_t i = 0; i < watch->count; i++)
        if (place_distance(watch->posts[i].place, near) < POSTS_APART)
            return;
    if (watch->count + 1 < GUARDS_MAX_POSTS &&
        world_nearest_free(arena->desc.map, near, ELBOW_ROOM, is_unfit, (void *)arena, &post.place))
        watch->posts[watch->count++] = post;
}

static Place along(Place from, Direction direction, int32_t tiles)
{
    return (Place){from.x + direction_dx(direction) * tiles,
                   from.y + direction_dy(direction) * tiles, 0};
}

static void look_for_gate(const Arena *arena, TownGuard *watch, const Township *town, Place place)
{
    const WorldMap *map = arena->desc.map;
    if (!world_is_guarded(map, place) || !is_road(map, place))
        return;
    Direction out = direction_between(town->square, place);
    Place outside = along(place, out, GATE_DEPTH);
    if (world_is_guarded(map, outside) || !is_road(map, outside))
        return;
    // By the side of the way, and not in it.
    Direction aside = direction_turned(out, 2);
    for (int i = 0; i < ELBOW_ROOM && is_road(map, place_toward(place, aside)); i++)
        place = place_toward(place, aside);
    add_post(arena, watch, place, out);
}

void guards_survey(const Arena *arena, TownGuard *watch)
{
    const Townships *townships = arena->desc.townships;
    TileBox box = region_box(arena->desc.region);
    *watch = (TownGuard){.surveyed = true};
    for (size_t i = 0; townships && i < townships->towns.count; i++) {
        const Township *town = &townships->towns.items[i];
        if (!tile_boxes_overlap(town->box, box))
            continue;
        if (region_id_of(town->square) == arena->desc.region)
            add_post(arena, watch, along(town->square, DIRECTION_NE, FROM_SQUARE), DIRECTION_S);
        for (int32_t y = box.y; y < box.y + box.depth; y++)
            for (int32_t x = box.x; x < box.x + box.width; x++)
                look_for_gate(arena, watch, town, (Place){x, y, 0});
    }
    if (watch->count > 1) {
        GuardPost rounds = watch->posts[watch->count - 1];
        rounds.patrols = true;
        watch->posts[watch->count++] = rounds;
    }
}
