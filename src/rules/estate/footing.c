#include "rules/estate/footing.h"

#include "base/memory.h"
#include "rules/arena_state.h"
#include "rules/estate/registry.h"
#include "rules/estate/rights.h"
#include "rules/movement.h"
#include "world/estate/laid.h"
#include "world/step.h"

enum {
    VETTING_MS = 10000 // within which a claim's region will have started, and spoken
};

bool footing_is_unknown(const Arena *arena, Place place)
{
    return place.level >= 0 && !world_estate_at(arena->desc.map, place.x, place.y) &&
           registry_claim_at(arena->desc.gazette, place.x, place.y);
}

static bool stands_on(void *place, const Sighting *sighting)
{
    // Townsfolk step aside.
    return sighting->side != SIDE_TOWN && place_equal(sighting->place, *(const Place *)place);
}

bool footing_is_occupied(void *arena, Place place)
{
    return sighting_any(arena, stands_on, &place);
}

static bool can_walk_out(const WorldMap *map, TileBox box, Place from)
{
    bool *seen =
        MEMORY_NEW_ARRAY(bool, (size_t)box.width *(size_t)box.depth *(PLACE_MAX_LEVEL + 1));
    ARRAY(Place) stack = {0};
    ARRAY_PUSH(&stack, from);
    bool out = false;
    while (stack.count && !out) {
        Place at = stack.items[--stack.count], to;
        for (Direction way = DIRECTION_N; way < DIRECTION_COUNT && !out; way += 2) {
            if (!world_step(map, at, way, &to) || to.level < 0)
                continue;
            out = !tile_box_contains(box, to.x, to.y);
            size_t tile =
                (size_t)((to.level * box.depth + to.y - box.y) * box.width + to.x - box.x);
            if (!out && !seen[tile]) {
                seen[tile] = true;
                ARRAY_PUSH(&stack, to);
            }
        }
    }
    ARRAY_FREE(&stack);
    free(seen);
    return out;
}

static bool is_within(void *box, Place place)
{
    return tile_box_contains(*(const TileBox *)box, place.x, place.y);
}

static void put_down(Arena *arena, Body *body, Place place)
{
    if (body->player)
        movement_cancel_steps(arena, body);
    body_clear_route(body);
    movement_land(arena, body, place);
}

// False until it can be told.
static bool vet(Arena *arena, Body *player)
{
    const WorldMap *map = arena->desc.map;
    Place at = player->place, outside;
    const Estate *estate = world_estate_at(map, at.x, at.y);
    if (!estate)
        return false;
    TileBox box = claim_box(&estate->claim);
    if (at.level < 0 || claim_rights(arena, estate, player->id) & RIGHT_ENTER ||
        can_walk_out(map, box, at) ||
        !world_nearest_free(map, (Place){at.x, at.y, 0}, REGION_TILES / 2, is_within, &box,
                            &outside))
        return true;
    put_down(arena, player, outside);
    player->player->unsaved = true;
    arena_notify(arena, player,
                 "Somebody has walled that place in, and you find yourself outside.");
    return true;
}

void footing_vet(Arena *arena, Body *player, bool leapt)
{
    if (leapt && player->player->game_master)
        return;
    ARRAY_PUSH(&arena->tenures.newcomers,
               (Newcomer){player->id, player->place, arena->now + VETTING_MS});
}

static void vet_newcomers(Arena *arena)
{
    for (size_t i = arena->tenures.newcomers.count; i-- > 0;) {
        Newcomer newcomer = arena->tenures.newcomers.items[i];
        Body *player = arena_body(arena, newcomer.id);
        if (!player || arena->now >= newcomer.until ||
            (world_estate_at(arena->desc.map, newcomer.place.x, newcomer.place.y) &&
             vet(arena, player)))
            ARRAY_REMOVE(&arena->tenures.newcomers, i);
    }
}

static void fall(Arena *arena, Body *body)
{
    Place below = body->place;
    while (below.level > 0 && !world_can_stand(arena->desc.map, below))
        below.level--;
    Effect effect = {EFFECT_HARM,
                     {.from = body->place},
                     body->id,
                     .amount = (body->place.level - below.level) * arena->ruleset->land.fall_damage,
                     .fixture.key = "fall"};
    put_down(arena, body, below);
    if (effect.amount)
        delivery_later(arena, &effect, 0);
}

void footing_keep(Arena *arena)
{
    const WorldMap *map = arena->desc.map;
    for (size_t i = 0; i < arena->bodies.count; i++) {
        Body *body = arena->bodies.items[i];
        Place at = body->place;
        const Estate *estate = at.level >= 0 ? world_estate_at(map, at.x, at.y) : NULL;
        if ((!estate && at.level <= 0) || world_can_stand(map, at) || footing_is_unknown(arena, at))
            continue;
        if (at.level == 0 || (estate && estate_standing(estate, at, ESTATE_FLOOR)))
            put_down(arena, body, at);
        else
            fall(arena, body);
    }
    vet_newcomers(arena);
}
