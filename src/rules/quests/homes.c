#include "rules/quests/homes.h"

#include "base/text.h"
#include "rules/arena_state.h"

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

void home_settle(const Arena *arena, Body *player)
{
    const Catalog *catalog = arena->desc.catalog;
    Character *character = &player->player->character;
    for (size_t i = 0; i < catalog->people_count; i++) {
        const char *people = catalog->peoples[i].key;
        Place start;
        if (!home_find_start(arena->desc.townships, people, &start) ||
            !place_equal(start, player->place) ||
            text_equal(character->quests.home, character->people))
            continue;
        TEXT_COPY(character->quests.home, people);
        character->has_shrine = true;
        character->shrine = start;
        player->facing = direction_between(start, mentor_of(arena->desc.townships, people)->place);
    }
}
