// Getting somewhere. The shard finds the way, as it does for a click on the map.
#include "base/maths.h"
#include "bots/adventurer/mind.h"
#include "world/passages.h"

enum {
    HALTED_MS = 2500,        // without a step, after which the walk is taken to be over
    HALTS_BEFORE_DETOUR = 3, // that brought it no nearer
    DETOUR_TILES = 16,       // and as many again for each further halt
    DETOUR_MAX_TILES = 44,
    ROAM_TRIES = 16,
    FREE_TILE_RADIUS = 4,
    PASSAGE_RADIUS = 128,
};

bool trek_stop(Adventurer *bot)
{
    if (!bot->trek.under_way)
        return false;
    bot->trek.under_way = false;
    player_cease(bot->player);
    mind_idle(bot, 300);
    return true;
}

bool trek_roam(Adventurer *bot, Place around, int32_t radius)
{
    if (trek_stop(bot))
        return true;
    for (int i = 0; i < ROAM_TRIES && !player_has_course(bot->player); i++) {
        Place spot = {around.x + rng_range(&bot->rng, -radius, radius),
                      around.y + rng_range(&bot->rng, -radius, radius), around.level};
        if (world_can_stand(bot->map, spot))
            player_walk_to(bot->player, spot);
    }
    return true;
}

static void send_off(Adventurer *bot, Place goal)
{
    Trek *trek = &bot->trek;
    Place free_tile = goal;
    world_nearest_free(bot->map, goal, FREE_TILE_RADIUS, NULL, NULL, &free_tile);
    player_travel(bot->player, free_tile);
    trek->under_way = true;
    trek->moved_at = bot->now;
}

static bool walk(Adventurer *bot, Place goal, int32_t range)
{
    Trek *trek = &bot->trek;
    int32_t distance = place_distance(bot->place, goal);
    if (distance <= range && bot->place.level == goal.level)
        return trek_stop(bot);
    if (place_distance(goal, trek->goal) > FREE_TILE_RADIUS || goal.level != trek->goal.level)
        *trek = (Trek){.goal = goal, .nearest = distance};
    if (!place_equal(bot->place, trek->seen_at)) {
        trek->seen_at = bot->place;
        trek->moved_at = bot->now;
    }
    if (distance < trek->nearest) {
        trek->nearest = distance;
        trek->halts = 0;
    }
    if (trek->under_way && bot->now - trek->moved_at < HALTED_MS)
        return true;
    bool halted = trek->under_way;
    trek->under_way = false;
    if (halted && ++trek->halts >= HALTS_BEFORE_DETOUR) {
        bot->record.detours++;
        int32_t tiles = DETOUR_TILES * (1 + trek->halts - HALTS_BEFORE_DETOUR);
        return trek_roam(bot, bot->place, MIN(tiles, DETOUR_MAX_TILES));
    }
    send_off(bot, goal);
    return true;
}

// The nearest mouth or ladder that leads toward the goal's level, if the map that it has shows one.
static const Passage *find_way_between_levels(const Adventurer *bot, Place goal)
{
    Place around = bot->place.level < 0 ? bot->place : (Place){goal.x, goal.y, 0};
    Passages near = passages_near(bot->map, around, PASSAGE_RADIUS);
    const Passage *best = NULL;
    for (size_t i = 0; i < near.count; i++) {
        const Passage *passage = near.items[i];
        bool helps = goal.level < around.level ? passage->to.level < around.level
                                               : passage->to.level > around.level;
        if (helps &&
            (!best || place_distance(around, passage->from) < place_distance(around, best->from)))
            best = passage;
    }
    ARRAY_FREE(&near);
    return best;
}

bool trek_toward(Adventurer *bot, Place goal, int32_t range)
{
    if (MIN(goal.level, 0) == MIN(bot->place.level, 0))
        return walk(bot, goal, range);
    const Passage *passage = find_way_between_levels(bot, goal);
    if (!passage && bot->place.level < 0)
        return trek_roam(bot, bot->place, DETOUR_MAX_TILES);
    if (!passage)
        return walk(bot, (Place){goal.x, goal.y, 0}, 0);
    if (!walk(bot, passage->from, PASSAGE_REACH))
        player_pass(bot->player, passage);
    return true;
}
