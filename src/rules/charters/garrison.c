#include "rules/charters/garrison.h"

#include "base/hash.h"
#include "rules/arena_state.h"
#include "rules/charters/charter.h"
#include "rules/combat/timeline.h"
#include "rules/creatures/follower.h"
#include "rules/folk/folk.h"
#include "rules/law/law.h"
#include "rules/movement.h"
#include "world/estate/laid.h"
#include "world/sight.h"

enum {
    LOOK_MS = 500,
    SIGHT_TILES = 10,
    SALLY_TILES = 3, // outside the claim, up to which it goes for a foe
    BEAT_MS = 25000, // at one place of its round
    RALLY_TILES = 3, // from the stone, when there is an enemy
    RETRY_MS = 3000,
};

static void muster(Arena *arena, const ProtoClaim *claim, Levy *levy, int32_t number)
{
    const Catalog *catalog = arena->desc.catalog;
    const KeeperDef *role = catalog_keeper(catalog, arena->ruleset->charters.guard);
    if (!role || !arena_ids_left(arena))
        return;
    const Townships *townships = arena->desc.townships;
    Place stone = claim_stone(claim);
    Persona persona = persona_draw(catalog, townships, township_nearest(townships, stone), role,
                                   hash_mix(claim->id) + (uint64_t)number);
    Body *guard = folk_admit(arena, role, &persona, stone, LIFE_GARRISON);
    movement_land(arena, guard, place_toward(stone, (Direction)(number * 3 % DIRECTION_COUNT)));
    guard->creature.master = claim->owner;
    guard->habit.claim = claim->id;
    guard->habit.lineage = arena->lineage;
    fighter_refresh(guard, catalog);
    *levy = (Levy){guard->id, arena->now};
}

void garrison_tend(Arena *arena, Tenure *tenure)
{
    const ProtoClaim *claim = &tenure->estate->claim;
    Charter *charter = &tenure->charter;
    int64_t replaced_ms = arena->ruleset->charters.guard_seconds * INT64_C(1000);
    for (int32_t i = 0; i < CHARTER_MAX_GUARDS; i++) {
        Levy *levy = &charter->garrison[i];
        // The fallen are not replaced while the fight goes on.
        if (i >= charter->guards || claim->lapsed)
            *levy = (Levy){0};
        else if (!levy_follow(arena, levy) &&
                 (!levy->seen_at || (arena->now - levy->seen_at >= replaced_ms &&
                                     !charter_is_threatened(arena, claim))))
            muster(arena, claim, levy, i);
    }
}

static bool is_enrolled(const Arena *arena, const Body *guard, const ProtoClaim *claim)
{
    if (claim->owner != guard->creature.master || claim->lapsed)
        return false;
    const Tenure *tenure = tenure_find(arena, claim->id);
    if (!tenure) {
        const Neighbour *home = border_neighbour(arena, claim_home(claim));
        return !home || home->lineage == guard->habit.lineage;
    }
    for (size_t i = 0; i < CHARTER_MAX_GUARDS; i++)
        if (tenure->charter.garrison[i].body == guard->id)
            return true;
    return false;
}

typedef struct Watch {
    const Arena *arena;
    const Body *guard;
    const ProtoClaim *claim;
    Source source;
    int32_t range;
    Id nearest;
} Watch;

// Next door it cannot tell a wolf from a deer, so there it waits for a warband.
static bool is_harmless(const Watch *watch, const Sighting *sighting)
{
    const Body *body = arena_body(watch->arena, sighting->id);
    return sighting->side == SIDE_WILD &&
           (body ? body->creature.species->behaviour == BEHAVIOUR_PREY : !watch->claim->raided);
}

static bool consider(void *context, const Sighting *sighting)
{
    Watch *watch = context;
    Place at = sighting->place;
    int32_t distance = place_distance(watch->guard->place, at);
    if (distance <= watch->range && !sighting->dead && !sighting->hidden &&
        tile_box_distance(claim_box(watch->claim), at.x, at.y) <= SALLY_TILES &&
        law_are_foes(watch->arena, &watch->source, sighting) && !is_harmless(watch, sighting) &&
        world_can_see(watch->arena->desc.map, watch->guard->place, at)) {
        watch->nearest = sighting->id;
        watch->range = distance - 1;
    }
    return false;
}

static void walk_the_round(Arena *arena, Body *guard, const ProtoClaim *claim)
{
    uint64_t dice = hash_mix(guard->id);
    dice = hash_mix(dice + ((uint64_t)arena->now + dice % BEAT_MS) / BEAT_MS);
    bool rallies = charter_is_threatened(arena, claim);
    Place stone = claim_stone(claim);
    Place goal = {claim->x + (int32_t)(dice % (uint64_t)claim->width),
                  claim->y + (int32_t)((dice >> 32) % (uint64_t)claim->depth)};
    // It keeps well within the bounds, where the walls are.
    goal = rallies ? stone : (Place){(goal.x + stone.x) / 2, (goal.y + stone.y) / 2};
    int32_t range = rallies ? RALLY_TILES : 1;
    guard->creature.running = rallies;
    if (place_distance(guard->place, goal) > range &&
        !folk_approach(arena, guard, goal, range, movement_surroundings(arena)))
        guard->habit.waits_until = arena->now + RETRY_MS;
}

void garrison_step(Arena *arena, Body *guard)
{
    Creature *creature = &guard->creature;
    timeline_advance(arena, guard);
    if (guard->removed || !timeline_is_ready(arena, guard) || arena->now < guard->tactics.thinks_at)
        return;
    const Estate *estate = world_estate(arena->desc.map, guard->habit.claim);
    if (!estate || !is_enrolled(arena, guard, &estate->claim)) {
        guard->removed = true;
        return;
    }
    if (arena->now >= creature->looks_at) {
        Watch watch = {arena, guard, &estate->claim, fighter_source(guard), SIGHT_TILES};
        sighting_any(arena, consider, &watch);
        creature->bidden = watch.nearest;
        creature->looks_at = arena->now + LOOK_MS;
    }
    creature->running = true;
    Place anchor = guard->place;
    if (tile_box_distance(claim_box(&estate->claim), anchor.x, anchor.y) <= 2 * SALLY_TILES &&
        follower_fight(arena, guard, anchor))
        return;
    creature->running = false;
    if (guard->fight_until && !body_is_fighting(guard, arena->now) &&
        !charter_is_threatened(arena, &estate->claim)) {
        fighter_restore(guard);
        guard->fight_until = 0;
    }
    if (arena->now >= guard->habit.waits_until)
        walk_the_round(arena, guard, &estate->claim);
    if (timeline_is_ready(arena, guard))
        guard->tactics.thinks_at = arena->now + LOOK_MS;
}
