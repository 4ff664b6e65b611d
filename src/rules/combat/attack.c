#include "rules/combat/attack.h"

#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/combat/damage.h"
#include "rules/combat/shot.h"
#include "rules/combat/strike.h"
#include "rules/combat/timeline.h"
#include "rules/items/supplies.h"
#include "rules/items/wear.h"
#include "rules/law/law.h"
#include "rules/powers/effects.h"
#include "rules/progress/skill.h"
#include "rules/siege/works.h"
#include "rules/skills/poisoning.h"
#include "world/fire.h"
#include "world/sight.h"

enum {
    WIND_UP_MS = 1 * AP_MS,
    TARGET_MEMORY_MS = 1000, // bridges a late mirror while the target changes arena
    ARROW_SPEED = 24,        // tiles a second
    DEXTERITY_PER_CRITICAL = 20,
    MAX_DRIFT = 4, // tiles that a push may move a body in mid-swing; a gate loses the blow
};

bool attack_find_target(Arena *arena, Body *body, Sighting *target)
{
    if (!body->target)
        return false;
    Source source = fighter_source(body);
    if (sighting_find_visible(arena, body, body->target, target) && !target->dead &&
        law_allows(arena, &source, target)) {
        body->target_seen_at = arena->now;
        return true;
    }
    if (sighting_find(arena, body->target, target) ||
        arena->now - body->target_seen_at >= TARGET_MEMORY_MS)
        body_forget_target(body);
    return false;
}

bool attack_carries(const Arena *arena, Place from, Place to, int32_t reach)
{
    if (reach <= 1)
        return world_in_melee_reach(arena->desc.map, from, to);
    return place_distance(from, to) <= reach &&
           (world_in_melee_reach(arena->desc.map, from, to) ||
            (from.level == to.level && world_can_see(arena->desc.map, from, to)));
}

bool attack_reaches(const Arena *arena, const Body *body, Place to)
{
    const AttackDef *attack = body->fighter.attack;
    if (!attack->missile[0])
        return attack->ap && attack_carries(arena, body->place, to, attack->reach);
    return place_distance(body->place, to) <= attack->reach &&
           (shot_has_line(arena, body->place, to) ||
            world_in_melee_reach(arena->desc.map, body->place, to));
}

PathRequest attack_approach_request(const Arena *arena, const Body *body, Place goal)
{
    // A hill or a storey can spoil a blow at what is in sight and in range: then it goes closer.
    int32_t reach = body->fighter.attack->reach;
    int32_t distance = place_distance(body->place, goal);
    if (distance <= reach && world_can_see(arena->desc.map, body->place, goal))
        reach = distance - 1;
    return (PathRequest){.goal = goal,
                         .range = MAX(reach, 1),
                         .arrival = reach <= 1 ? PATH_ARRIVE_IN_REACH : PATH_ARRIVE_IN_SIGHT};
}

Outcome attack_check_ammunition(const Body *body)
{
    const char *key = body->fighter.attack->ammunition;
    return (Outcome){key[0] && !supplies_has(body, key, 1) ? PROTO_ERROR_NO_AMMUNITION : PROTO_OK};
}

void attack_spend_ammunition(Arena *arena, Body *body)
{
    if (body->fighter.attack->ammunition[0])
        supplies_spend(arena, body, body->fighter.attack->ammunition, 1, "shot");
}

Source attack_roll(Arena *arena, const Body *body)
{
    const Fighter *fighter = &body->fighter;
    Source source = fighter_source(body);
    int64_t damage =
        rng_range(&arena->rng, fighter->attack->damage_min, fighter->attack->damage_max);
    if (body->player)
        damage = formula_scale_damage(damage, fighter_skill(body, "tactics"),
                                      fighter->stats.strength, fighter_skill(body, "anatomy"));
    source.weapon_damage = (int32_t)MIN(MAX(damage, 1), INT32_MAX);
    int32_t percent = arena->ruleset->critical_percent + fighter->stats.critical +
                      MIN(fighter->stats.dexterity, 100) / DEXTERITY_PER_CRITICAL;
    source.critical = rng_chance(&arena->rng, percent, 100);
    return source;
}

static void add_riders(Arena *arena, Body *body, Effect *blow)
{
    const Fighter *fighter = &body->fighter;
    blow->riders[0] = blow->amount ? poisoning_spend_dose(arena, body) : NULL;
    size_t count = blow->riders[0] ? 1 : 0;
    if (fighter->attack->rider[0])
        blow->riders[count++] = catalog_power(arena->desc.catalog, fighter->attack->rider);
    ARRAY_FOR_EACH (const Status, status, &fighter->statuses)
        if (status->def->rider[0] && count < EFFECT_MAX_RIDERS)
            blow->riders[count++] = catalog_power(arena->desc.catalog, status->def->rider);
}

static void begin_swing(Arena *arena, Body *body, Place toward, const Effect *blow)
{
    Fighter *fighter = &body->fighter;
    fighter->blow = *blow;
    fighter->blow_at = arena->now + WIND_UP_MS;
    attack_spend_ammunition(arena, body);
    timeline_act(
        arena, body,
        formula_swing_ms(arena->ruleset, fighter->attack->ap, &fighter->stats, fighter->stamina),
        toward);
    arena_emit(arena, (ProtoEvent){PROTO_EVENT_SWING, body->id, blow->target, .ms = WIND_UP_MS});
}

// A blow that lands also teaches where and how hard to strike.
static void learn(Arena *arena, Body *body, int32_t percent, bool landed)
{
    skill_learn_from(arena, body, body->fighter.attack->skill, percent * 10, landed);
    if (landed) {
        skill_exercise(arena, body, "tactics");
        skill_exercise(arena, body, "anatomy");
    }
}

bool attack_try(Arena *arena, Body *body, const Sighting *target)
{
    if (!attack_reaches(arena, body, target->place))
        return false;
    Effect blow = {EFFECT_BLOW, attack_roll(arena, body), target->id, .place = target->place,
                   .shot = body->fighter.attack->missile[0] != '\0'};
    if (blow.shot && place_distance(body->place, target->place) > 1) {
        Shot shot = shot_roll(arena, body->place, target->place);
        blow.covered = shot.stopped;
        blow.place = shot.end;
        blow.fixture = shot.cover;
    }
    int32_t percent = formula_hit_percent(blow.source.skill, blow.source.accuracy, target->defence,
                                          target->evasion);
    if (!blow.covered && rng_chance(&arena->rng, percent, 100))
        blow.amount = blow.source.weapon_damage;
    add_riders(arena, body, &blow);
    begin_swing(arena, body, target->place, &blow);
    if (body->player && !blow.covered)
        learn(arena, body, percent, blow.amount > 0);
    body->fight_until = arena->now + FIGHT_MS;
    return true;
}

static bool can_shoot_static(const Arena *arena, const Body *body, const Static *fixture)
{
    if (place_distance(body->place, fixture->place) > body->fighter.attack->reach)
        return false;
    FireLine line =
        world_line_of_fire(arena->desc.map, arena->desc.catalog, body->place, fixture->place);
    return line.clear || line.full.fixture == fixture;
}

bool attack_try_static(Arena *arena, Body *body, const Static *fixture)
{
    const AttackDef *attack = body->fighter.attack;
    bool shoots = attack->missile[0];
    if (!attack->ap || !(world_can_strike(arena->desc.map, body->place, fixture) ||
                         works_ladder_is_at_hand(arena, body->place, fixture) ||
                         (shoots && can_shoot_static(arena, body, fixture))))
        return false;
    Effect blow = {EFFECT_STRIKE,
                   fighter_source(body),
                   .amount = attack->sweeps ? MAX(arena->ruleset->sweep_hits, 1) : 1,
                   .place = fixture->place,
                   .fixture = strike_name(fixture),
                   .shot = shoots};
    begin_swing(arena, body, fixture->place, &blow);
    return true;
}

void attack_land_blow(Arena *arena, Body *body)
{
    const AttackDef *attack = body->fighter.attack;
    Effect blow = body->fighter.blow;
    body->fighter.blow_at = 0;
    bool carried_off = body->place.level != blow.source.from.level ||
                       place_distance(body->place, blow.source.from) > MAX_DRIFT;
    if (carried_off)
        return;
    if (blow.amount && blow.kind == EFFECT_BLOW)
        wear_weapon(arena, body);
    if (!blow.shot) {
        if (attack->sweeps)
            strike_sweep(arena, &blow, attack->reach);
        delivery_now(arena, &blow);
        return;
    }
    int32_t flight_ms = shot_announce(arena, &blow.source, blow.covered ? 0 : blow.target,
                                      blow.place, ARROW_SPEED, attack->missile);
    if (blow.covered)
        strike_in_passing(arena, &blow.source, &blow.fixture, 1, flight_ms);
    delivery_later(arena, &blow, flight_ms);
}

void attack_take_blow(Arena *arena, Body *target, const Effect *blow)
{
    const Source *source = &blow->source;
    const char *cause = blow->power ? blow->power->key : NULL;
    if (!blow->amount) {
        damage_miss(arena, target, source, cause, blow->covered ? "cover" : "");
        return;
    }
    Harm harm = {source, blow->amount, source->channel, blow->shot ? MANNER_AFAR : MANNER_MELEE};
    if (damage_parry(arena, target, source, NULL) || !damage_inflict(arena, target, &harm))
        return;
    for (size_t i = 0; i < EFFECT_MAX_RIDERS && blow->riders[i]; i++)
        effects_ride(arena, target, source, blow->riders[i]);
}
