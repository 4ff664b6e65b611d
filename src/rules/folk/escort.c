#include "rules/folk/escort.h"

#include "rules/arena_state.h"
#include "rules/folk/folk.h"
#include "rules/movement.h"

enum {
    HEEL = 2,
    SETS_OUT_WITHIN = 6,
    PATIENCE_MS = 60000,
    RETRY_MS = 1000,
};

Id escort_begin(Arena *arena, const Body *player, const char *role, Place from)
{
    const KeeperDef *def = catalog_keeper(arena->desc.catalog, role);
    if (!def || !arena_ids_left(arena))
        return 0;
    bool near =
        from.level == player->place.level && place_distance(from, player->place) <= SETS_OUT_WITHIN;
    const Townships *townships = arena->desc.townships;
    Persona persona = persona_draw(arena->desc.catalog, townships, township_at(townships, from),
                                   def, player->id + (uint64_t)from.x);
    Body *body = folk_admit(arena, def, &persona, player->place, LIFE_FOLLOW);
    movement_land(arena, body, near ? place_toward(from, DIRECTION_SE) : player->place);
    body->habit.ahead = player->id;
    body->creature.running = true;
    return body->id;
}

bool escort_is_near(const Arena *arena, const Body *player, Id escort, int32_t tiles)
{
    Sighting seen;
    return escort && sighting_find(arena, escort, &seen) &&
           place_distance(seen.place, player->place) <= tiles;
}

void escort_end(Arena *arena, const Body *player, Id escort)
{
    if (escort)
        delivery_now(arena, &(Effect){EFFECT_BID, fighter_source(player), escort, .amount = 1});
}

void escort_step(Arena *arena, Body *escort)
{
    Sighting player;
    if (arena->now < escort->ready_at)
        return;
    if (!sighting_find(arena, escort->habit.ahead, &player)) {
        escort->removed = arena->now - escort->habit.seen_at >= PATIENCE_MS;
        return;
    }
    escort->habit.seen_at = arena->now;
    if (place_distance(escort->place, player.place) > HEEL &&
        !folk_approach(arena, escort, player.place, HEEL, movement_surroundings(arena)))
        escort->ready_at = arena->now + RETRY_MS;
}
