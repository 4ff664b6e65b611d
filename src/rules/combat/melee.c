#include "rules/combat/melee.h"

#include "base/maths.h"
#include "base/memory.h"
#include "rules/arena_state.h"
#include "rules/combat/death.h"
#include "rules/creatures/mind.h"
#include "world/sight.h"

enum {
    WIND_UP_MS = 1 * AP_MS,
    SKILL_FLOOR = 500,       // tenths that every formula adds to a skill
    TARGET_MEMORY_MS = 1000, // bridges a late mirror while the target changes arena
};

// The share of all blows that strike each part of a body, and of its armour that guards that part.
static const int32_t body_part_percents[] = {7, 7, 14, 15, 22, 35};

bool melee_find_target(Arena *arena, Body *body, Sighting *target)
{
    if (!body->target)
        return false;
    bool known = sighting_find(arena, body->target, target);
    // Whoever has gone underground, or to another floor there, has got away.
    if (known && !target->dead && MIN(target->place.level, 0) == MIN(body->place.level, 0) &&
        place_distance(body->place, target->place) <= PROTO_VIEW_MAX) {
        body->target_seen_at = arena->now;
        return true;
    }
    if (known || arena->now - body->target_seen_at >= TARGET_MEMORY_MS)
        body_forget_target(body);
    return false;
}

static bool is_in_reach(const Arena *arena, const Body *body, Place target)
{
    int32_t reach = body_attack(body)->reach;
    if (reach <= 1)
        return world_in_melee_reach(arena->desc.map, body->place, target);
    return place_distance(body->place, target) <= reach &&
           world_can_see(arena->desc.map, body->place, target);
}

PathRequest melee_approach_request(const Body *body, Place goal)
{
    int32_t reach = body_attack(body)->reach;
    return (PathRequest){.goal = goal,
                         .range = MAX(reach, 1),
                         .arrival = reach <= 1 ? PATH_ARRIVE_IN_REACH : PATH_ARRIVE_IN_SIGHT};
}

int64_t melee_scale_damage(int64_t damage, int64_t tactics, int64_t strength, int64_t anatomy)
{
    return damage * (tactics + SKILL_FLOOR) * (5000 + strength * 10 + anatomy) / (1000 * 5000);
}

static int32_t roll_damage(Arena *arena, const Body *body, const Sighting *target)
{
    const AttackDef *attack = body_attack(body);
    int64_t damage = rng_range(&arena->rng, attack->damage_min, attack->damage_max);
    if (body->player) {
        const Character *character = &body->player->character;
        damage = melee_scale_damage(damage, character_skill(character, "tactics"),
                                    character_attribute(character, ATTRIBUTE_STRENGTH),
                                    character_skill(character, "anatomy"));
        if (target->is_player)
            damage /= 2;
    }
    return (int32_t)MIN(MAX(damage, 1), INT32_MAX);
}

bool melee_try_swing(Arena *arena, Body *body, const Sighting *target)
{
    if (!body_attack(body)->ap || !is_in_reach(arena, body, target->place))
        return false;
    bool hits = rng_chance(&arena->rng, body_combat_skill(body) + SKILL_FLOOR,
                           2 * (target->defence + SKILL_FLOOR));
    Effect blow = {.kind = EFFECT_BLOW,
                   .target = target->id,
                   .damage = hits ? roll_damage(arena, body, target) : 0};
    melee_begin_swing(arena, body, target->place, blow);
    body->fight_until = arena->now + FIGHT_MS;
    return true;
}

void melee_begin_swing(Arena *arena, Body *body, Place toward, Effect blow)
{
    blow.actor = body->id;
    blow.by_player = body->player != NULL;
    body->blow = blow;
    body->blow_at = arena->now + WIND_UP_MS;
    body->ready_at = arena->now + body_attack(body)->ap * AP_MS;
    if (place_distance(body->place, toward) > 0)
        body->facing = direction_between(body->place, toward);
    body_clear_route(body);
    arena_emit(arena, (ProtoEvent){.type = PROTO_EVENT_SWING,
                                   .who = body->id,
                                   .target = blow.target,
                                   .ms = WIND_UP_MS});
}

void melee_land_blow(Arena *arena, Body *body)
{
    if (!body->blow_at || arena->now < body->blow_at)
        return;
    body->blow_at = 0;
    arena_deliver(arena, &body->blow);
}

static int32_t roll_absorbed(Arena *arena, int32_t armour)
{
    int32_t roll = rng_range(&arena->rng, 1, 100);
    size_t part = 0;
    for (; part + 1 < COUNT_OF(body_part_percents) && roll > body_part_percents[part]; part++)
        roll -= body_part_percents[part];
    int64_t percent = (int64_t)body_part_percents[part] * rng_range(&arena->rng, 50, 100);
    return (int32_t)(armour * percent / (100 * 100));
}

// A player with nothing else to attack hits back, but never at another player unbidden.
static void defend(Arena *arena, Body *player, const Effect *blow)
{
    if (player->target || blow->by_player)
        return;
    body_forget_target(player);
    player->target = blow->actor;
    player->target_seen_at = arena->now;
}

void melee_take_blow(Arena *arena, Body *target, const Effect *blow)
{
    if (body_is_dead(target))
        return;
    int32_t damage = 0;
    if (blow->damage) {
        int32_t through = blow->damage - roll_absorbed(arena, body_armour(target));
        damage = MAX(through, 1);
    }
    arena_emit(arena, (ProtoEvent){.type = damage ? PROTO_EVENT_HIT : PROTO_EVENT_MISSED,
                                   .who = blow->actor,
                                   .target = target->id,
                                   .damage = damage});
    damage = MIN(damage, target->hits);
    target->hits -= damage;
    target->fight_until = arena->now + FIGHT_MS;
    bool has_foe = blow->actor != target->id; // a trap's blow is its victim's own
    if (has_foe && target->player)
        defend(arena, target, blow);
    else if (has_foe)
        mind_suffer_attack(arena, target, blow->actor, damage);
    if (body_is_dead(target))
        death_befall(arena, target);
}
