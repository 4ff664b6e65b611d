#include "rules/quests/homes.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "world/sight.h"

enum {
    RING_SIDE = 5, // of the tiles round a mentor on which its pupils begin
    ELBOW_ROOM = 3,
};

static const Workplace *mentor_of(const Townships *townships, const char *people)
{
    char role[KEY_SIZE];
    TEXT_FORMAT(role, "mentor_%s", people);
    return townships ? townships_find(townships, -1, role) : NULL;
}

bool home_find_start(const Townships *townships, const char *people, Place *start)
{
    const Workplace *mentor = mentor_of(townships, people);
    if (mentor)
        *start = place_toward(place_toward(mentor->place, mentor->facing), mentor->facing);
    return mentor != NULL;
}

typedef struct Crowd {
    Place tile;
    int32_t room; // tiles to the nearest other, up to ELBOW_ROOM
} Crowd;

static bool measure_room(void *context, const Sighting *other)
{
    Crowd *crowd = context;
    if (other->is_player && place_equal(other->place, crowd->tile))
        crowd->room = 0;
    return false;
}

// Out of doors, in the mentor's sight, and where nobody's post hides it from the camera.
static int32_t merit_of(const Arena *arena, const Workplace *mentor, Place tile)
{
    const WorldMap *map = arena->desc.map;
    if (!world_can_stand(map, tile) || !world_can_see(map, tile, mentor->place) ||
        world_building_at(map, tile) != world_building_at(map, mentor->place))
        return -1;
    Crowd crowd = {tile, ELBOW_ROOM};
    ARRAY_FOR_EACH (const Workplace, other, &arena->desc.townships->workplaces)
        if (other != mentor)
            crowd.room = MIN(crowd.room, place_distance(tile, other->place));
    sighting_any(arena, measure_room, &crowd);
    Place before = {tile.x + 1, tile.y + 1, tile.level};
    bool in_front = tile.x + tile.y > mentor->place.x + mentor->place.y;
    bool in_line = tile.x - tile.y == mentor->place.x - mentor->place.y;
    return 2 * crowd.room + 3 * (world_can_stand(map, before) && !world_building_at(map, before)) +
           in_front + !in_line;
}

static Place find_footing(const Arena *arena, const Workplace *mentor, Place start)
{
    Place best = start;
    int32_t most = -1;
    for (int32_t i = 0; i < RING_SIDE * RING_SIDE; i++) {
        Place tile = {mentor->place.x + i % RING_SIDE - RING_SIDE / 2,
                      mentor->place.y + i / RING_SIDE - RING_SIDE / 2, mentor->place.level};
        int32_t merit = place_distance(tile, mentor->place) == RING_SIDE / 2
                            ? merit_of(arena, mentor, tile)
                            : -1;
        best = merit > most ? tile : best;
        most = MAX(most, merit);
    }
    return best;
}

void home_settle(const Arena *arena, Body *player)
{
    const Catalog *catalog = arena->desc.catalog;
    Character *character = &player->player->character;
    char *home = character->quests.home;
    // Mentors who share a town might share a starting tile too.
    for (size_t i = 0; i < catalog->people_count && !text_equal(home, character->people); i++) {
        Place start;
        if (home_find_start(arena->desc.townships, catalog->peoples[i].key, &start) &&
            place_equal(start, player->place))
            TEXT_COPY(character->quests.home, catalog->peoples[i].key);
    }
    const Workplace *mentor = mentor_of(arena->desc.townships, home);
    if (!mentor)
        return;
    player->place = character->shrine = find_footing(arena, mentor, player->place);
    character->has_shrine = true;
    player->facing = direction_between(player->place, mentor->place);
}
