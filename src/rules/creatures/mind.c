#include "rules/creatures/mind.h"

#include "base/memory.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/orders.h"
#include "rules/combat/status.h"
#include "rules/combat/threat.h"
#include "rules/combat/timeline.h"
#include "rules/creatures/roaming.h"
#include "rules/creatures/tactics.h"
#include "rules/movement.h"

enum {
    LOOK_INTERVAL_MS = 500,
    PAUSE_MS = 2000,
    FLIGHT_MS = 3000,
    FLIGHT_INTERVAL_MS = 15000, // a hurt wolf that has run once turns and fights
    PATIENCE_MS = 8000,         // with a target that it cannot get at, or a way home that is shut
    GRUDGE_MS = 4000,           // for which it hits back at one who stands on guarded ground
    ALARM_RANGE = 14,
    QUEUE_RANGE = 8, // this near its foe it waits for a place among its fellows
};

static void set_mood(Arena *arena, Body *body, Mood mood, int64_t lasting_ms)
{
    body->creature.mood = mood;
    body->creature.mood_until = arena->now + lasting_ms;
    body->creature.running = mood != MOOD_IDLE;
    body->tactics.shifting = false;
    body_clear_route(body);
}

static bool is_prey(const Body *body)
{
    return body->creature.species->behaviour == BEHAVIOUR_PREY;
}

static bool is_within_leash(const Body *body, Place place)
{
    return place_distance(place, body->creature.home) <= body->creature.species->leash_range;
}

static bool is_sanctuary(const Arena *arena, const Body *body, Place place)
{
    const WorldMap *map = arena->desc.map;
    return world_is_guarded(map, place) && !world_is_guarded(map, body->creature.home);
}

static bool may_hunt(const Arena *arena, const Body *body, const Sighting *foe)
{
    return is_within_leash(body, foe->place) && !is_sanctuary(arena, body, foe->place);
}

static void react_to(Arena *arena, Body *body, Id who)
{
    body->target = who;
    body->target_seen_at = arena->now;
    if (is_prey(body))
        set_mood(arena, body, MOOD_FLEEING, FLIGHT_MS);
    else
        set_mood(arena, body, MOOD_CHASING, PATIENCE_MS);
}

void mind_hear_alarm(Arena *arena, Body *body, const Effect *alarm)
{
    if (!body->player && body->creature.band == alarm->amount && body->creature.mood == MOOD_IDLE)
        react_to(arena, body, alarm->item);
}

typedef struct Alarm {
    Arena *arena;
    Effect effect;
} Alarm;

// Only its own arena knows a body's band, so all of the same side who are near are told.
static bool sound_alarm(void *context, const Sighting *sighting)
{
    Alarm *alarm = context;
    const Source *caller = &alarm->effect.source;
    if (sighting->side == caller->side && !sighting->dead && sighting->id != caller->actor &&
        place_distance(sighting->place, caller->from) <= ALARM_RANGE &&
        MIN(sighting->place.level, 0) == MIN(caller->from.level, 0)) {
        alarm->effect.target = sighting->id;
        delivery_now(alarm->arena, &alarm->effect);
    }
    return false;
}

void mind_rouse(Arena *arena, Body *creature, Id foe)
{
    react_to(arena, creature, foe);
    Alarm alarm = {
        arena,
        {EFFECT_ALARM, fighter_source(creature), .item = foe, .amount = creature->creature.band}};
    if (creature->creature.band)
        sighting_any(arena, sound_alarm, &alarm);
}

static void look_for_foes(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    if (arena->now < creature->looks_at || !creature->species->aggro_range)
        return;
    creature->looks_at = arena->now + LOOK_INTERVAL_MS;
    Id foe =
        tactics_spot(arena, body, creature->species->aggro_range, is_prey(body) ? NULL : may_hunt);
    if (foe)
        mind_rouse(arena, body, foe);
}

static void give_up(Arena *arena, Body *body)
{
    body_forget_target(body);
    set_mood(arena, body, MOOD_RETURNING, PATIENCE_MS);
}

static void chase(Arena *arena, Body *body, const Sighting *foe)
{
    Creature *creature = &body->creature;
    int64_t unhurt_ms = arena->now - body->tactics.provoked_at;
    if (!may_hunt(arena, body, foe) || !is_within_leash(body, body->place) ||
        arena->now >= creature->mood_until) {
        // Whoever it can hit from where it stands it does, so nobody fights it from a safe spot.
        bool spares = is_sanctuary(arena, body, foe->place) && unhurt_ms >= GRUDGE_MS;
        if (!spares && tactics_strike_from_here(arena, body, foe))
            creature->mood_until = arena->now + PATIENCE_MS;
        else
            give_up(arena, body);
        return;
    }
    Move move = tactics_fight(arena, body, foe);
    bool queues = unhurt_ms >= PATIENCE_MS && foe->hits < foe->max_hits && creature->band &&
                  place_distance(body->place, foe->place) <= QUEUE_RANGE;
    if (move == MOVE_ACTED || move == MOVE_WENT || queues)
        creature->mood_until = MAX(arena->now, body->ready_at) + PATIENCE_MS;
}

static bool step_away(Arena *arena, Body *body, Place danger)
{
    static const int turns[] = {0, 1, -1, 2, -2};
    Direction away = direction_between(danger, body->place);
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        Direction direction = direction_turned(away, turns[i]);
        if (is_within_leash(body, place_toward(body->place, direction)) &&
            movement_step(arena, body, direction))
            return true;
    }
    return false;
}

static void flee(Arena *arena, Body *body, const Sighting *danger)
{
    bool scared = arena->now < body->creature.mood_until;
    if (scared && step_away(arena, body, danger->place))
        return;
    if (!is_prey(body)) {
        set_mood(arena, body, MOOD_CHASING, PATIENCE_MS);
    } else if (!scared) {
        body_forget_target(body);
        set_mood(arena, body, MOOD_IDLE, PAUSE_MS);
    }
}

static void recover(Arena *arena, Body *body)
{
    status_cure(arena, body, "");
    fighter_restore(body);
    threat_clear(body);
    body->tactics = (Tactics){0};
    body->fight_until = 0;
}

static void go_home(Arena *arena, Body *body)
{
    Creature *creature = &body->creature;
    bool home = body->place.level == creature->home.level &&
                place_distance(body->place, creature->home) <= creature->roam_radius + 1;
    if (home || arena->now >= creature->mood_until) {
        set_mood(arena, body, MOOD_IDLE, PAUSE_MS);
        // At once for one who was out of its reach, or that one could wear it down in safety.
        if (!is_prey(body) && arena->now - body->tactics.provoked_at < PATIENCE_MS)
            recover(arena, body);
        return;
    }
    PathRequest request = {.goal = creature->home, .range = creature->roam_radius + 1};
    if (movement_approach(arena, body, request) == PLAN_FOUND)
        creature->mood_until = arena->now + PATIENCE_MS;
}

// A raider heeds no threat once it has a victim.
static Id choose_target(const Body *body)
{
    bool heedless = body->creature.species->behaviour == BEHAVIOUR_RAIDER && body->target;
    return heedless ? body->target : threat_choose(body);
}

static void deal_with_target(Arena *arena, Body *body)
{
    Id chosen = choose_target(body);
    if (chosen != body->target)
        body->target_seen_at = arena->now;
    body->target = chosen;
    Sighting target;
    if (!attack_find_target(arena, body, &target)) {
        if (body->target)
            return;
        threat_forget(body, chosen);
        int32_t range = is_prey(body) ? 0 : body->creature.species->aggro_range;
        body->target = threat_choose(body) ? 0 : tactics_spot(arena, body, range, may_hunt);
        body->target_seen_at = arena->now;
        if (!threat_choose(body))
            give_up(arena, body);
    } else if (body->creature.mood == MOOD_CHASING) {
        Id preferred = tactics_prefer(arena, body, &target);
        if (preferred != chosen && sighting_find(arena, preferred, &target))
            body->target = preferred;
        chase(arena, body, &target);
    } else {
        flee(arena, body, &target);
    }
}

void mind_step(Arena *arena, Body *creature)
{
    if (creature->creature.mood == MOOD_IDLE) {
        look_for_foes(arena, creature);
        if (creature->creature.mood == MOOD_IDLE && creature->fight_until &&
            !body_is_fighting(creature, arena->now))
            recover(arena, creature);
    }
    if (!timeline_is_ready(arena, creature) || order_take_next(arena, creature))
        return;
    switch (creature->creature.mood) {
    case MOOD_IDLE:
        roaming_turn(arena, creature);
        break;
    case MOOD_CHASING:
    case MOOD_FLEEING:
        if (arena->now >= creature->tactics.thinks_at)
            deal_with_target(arena, creature);
        break;
    case MOOD_RETURNING:
        go_home(arena, creature);
        break;
    case MOOD_COUNT:
        break;
    }
}

void mind_suffer_attack(Arena *arena, Body *creature, Id attacker)
{
    Creature *state = &creature->creature;
    creature->tactics.provoked_at = arena->now;
    // One that has given up turns round only for an attacker that it has a chance of reaching.
    Sighting foe;
    bool ignores = state->mood == MOOD_RETURNING && sighting_find(arena, attacker, &foe) &&
                   !attack_reaches(arena, creature, foe.place) &&
                   (!may_hunt(arena, creature, &foe) || arena->now < creature->route.replan_at);
    if (is_prey(creature) || (!creature->target && !ignores))
        mind_rouse(arena, creature, attacker);

    const SpeciesDef *species = state->species;
    bool hurt =
        (int64_t)creature->hits * 100 < (int64_t)creature->fighter.max_hits * species->flee_percent;
    if (species->behaviour == BEHAVIOUR_PACK && hurt && creature->target &&
        arena->now >= state->flees_again_at) {
        state->flees_again_at = arena->now + FLIGHT_INTERVAL_MS;
        set_mood(arena, creature, MOOD_FLEEING, FLIGHT_MS);
    }
}

void mind_calm(Arena *arena, Body *creature, int32_t ms)
{
    threat_clear(creature);
    body_forget_target(creature);
    set_mood(arena, creature, MOOD_IDLE, ms);
    creature->fighter.next = (Order){0};
    creature->creature.looks_at = arena->now + ms;
    // Or it would recover at once, as after any fight.
    if (creature->fight_until)
        creature->fight_until = arena->now + ms + FIGHT_MS;
}

void mind_drive(Arena *arena, Body *creature, Place to)
{
    body_forget_target(creature);
    set_mood(arena, creature, MOOD_RETURNING, PATIENCE_MS);
    creature->creature.running = false;
    creature->creature.home = to;
    creature->creature.roam_radius = creature->creature.round = 0;
}

void mind_incite(Arena *arena, Body *creature, const Source *foe, int32_t threat)
{
    threat_clear(creature);
    threat_add(creature, foe, threat);
    react_to(arena, creature, foe->actor);
}
