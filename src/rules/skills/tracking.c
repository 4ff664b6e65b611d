#include "rules/skills/tracking.h"

#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/progress/skill.h"
#include "rules/skills/subject.h"

enum {
    MOST_TRAILS = 6,
};

typedef struct Trail {
    const SpeciesDef *species; // NULL for a person
    Place place;
} Trail;

typedef struct Hunt {
    const Body *player;
    bool finds_hidden;
    int32_t range;
    Trail trails[MOST_TRAILS]; // the nearest first, and one of each species
    size_t count;
} Hunt;

static int32_t distance_to(const Hunt *hunt, Place place)
{
    return place_distance(hunt->player->place, place);
}

static void note(Hunt *hunt, Trail trail)
{
    if (distance_to(hunt, trail.place) > hunt->range ||
        MIN(trail.place.level, 0) != MIN(hunt->player->place.level, 0))
        return;
    // It takes the place of the one of its species, or of the farthest, and then moves up.
    size_t at = 0;
    while (at < hunt->count && (!trail.species || hunt->trails[at].species != trail.species))
        at++;
    at = MIN(at, MOST_TRAILS - 1);
    int32_t distance = distance_to(hunt, trail.place);
    if (at < hunt->count && distance_to(hunt, hunt->trails[at].place) <= distance)
        return;
    hunt->count += at == hunt->count;
    for (; at > 0 && distance_to(hunt, hunt->trails[at - 1].place) > distance; at--)
        hunt->trails[at] = hunt->trails[at - 1];
    hunt->trails[at] = trail;
}

static bool note_person(void *context, const Sighting *other)
{
    Hunt *hunt = context;
    if (other->is_player && other->id != hunt->player->id && (!other->hidden || hunt->finds_hidden))
        note(hunt, (Trail){NULL, other->place});
    return false;
}

static void note_haunts(const Arena *arena, Hunt *hunt, const Region *region, bool animals)
{
    ARRAY_FOR_EACH (const Spawn, spawn, &region->spawns) {
        const SpeciesDef *species = spawn->kind == SPAWN_CHEST
                                        ? NULL
                                        : catalog_species(arena->desc.catalog, spawn->species);
        if (species && text_equal(species->type, arena->ruleset->roguery.animals) == animals)
            note(hunt, (Trail){species, spawn->place});
    }
}

static void follow(const Arena *arena, Hunt *hunt, const char *quarry)
{
    if (text_equal(quarry, "people")) {
        hunt->range = MIN(hunt->range, ARENA_MIRROR_DEPTH - ARENA_HYSTERESIS);
        sighting_any(arena, note_person, hunt);
        return;
    }
    int32_t column = region_id_column(arena->desc.region), row = region_id_row(arena->desc.region);
    for (int32_t y = MAX(row - 1, 0); y <= row + 1; y++) {
        for (int32_t x = MAX(column - 1, 0); x <= column + 1; x++) {
            const Region *region = world_map_find(arena->desc.map, region_id_at(x, y));
            if (region)
                note_haunts(arena, hunt, region, text_equal(quarry, "animals"));
        }
    }
}

Outcome tracking_use(Arena *arena, Body *player, const SkillCall *call)
{
    if (!subject_discern(arena, player, call))
        return (Outcome){0};
    int32_t skill = maths_clamp(fighter_skill(player, call->skill->key), 0, SUBJECT_MASTERY);
    int32_t farthest = arena->ruleset->roguery.track_range;
    Hunt hunt = {player, skill >= arena->ruleset->roguery.track_hidden,
                 farthest / 2 + (farthest - farthest / 2) * skill / SUBJECT_MASTERY};
    follow(arena, &hunt, call->choice);
    if (!hunt.count)
        subject_tell(arena, player, "You find no such tracks within %d m.", hunt.range);
    for (const Trail *trail = hunt.trails; trail < hunt.trails + hunt.count; trail++) {
        ProtoEvent event = {PROTO_EVENT_TRACKED, player->id, .x = trail->place.x,
                            .y = trail->place.y, .level = trail->place.level};
        TEXT_COPY(event.key, trail->species ? trail->species->key : "");
        TEXT_COPY(event.how, trail->species ? "haunt" : "person");
        arena_emit(arena, event);
    }
    return (Outcome){0};
}
