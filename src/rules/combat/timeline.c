#include "rules/combat/timeline.h"

#include "base/maths.h"
#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/status.h"
#include "rules/powers/casting.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"

enum {
    TICKS_PER_AP = AP_MS / ARENA_TICK_MS,
    AP_PER_SECOND = 1000 / AP_MS,
};

// Each body's points fall due on ticks of its own, so that a crowd does not change at once.
static int64_t own_tick(const Arena *arena, const Body *body)
{
    return arena->now / ARENA_TICK_MS + (int64_t)body->id;
}

static bool falls_due(const Arena *arena, const Body *body, int32_t every_ms)
{
    return every_ms && own_tick(arena, body) % MAX(every_ms / ARENA_TICK_MS, 1) == 0;
}

// This tick's part of a rate, which is paid out four times a second.
static int32_t instalment(const Arena *arena, const Body *body, int32_t per_second)
{
    int64_t tick = own_tick(arena, body);
    if (tick % TICKS_PER_AP)
        return 0;
    int32_t quarter = (int32_t)(tick / TICKS_PER_AP % AP_PER_SECOND);
    return per_second * (quarter + 1) / AP_PER_SECOND - per_second * quarter / AP_PER_SECOND;
}

static void regain(Arena *arena, Body *body)
{
    Fighter *fighter = &body->fighter;
    if (body->hits < fighter->max_hits && falls_due(arena, body, fighter->hit_ms))
        body->hits++;

    bool meditates = fighter->stance == STANCE_MEDITATE;
    if (fighter->mana >= fighter->max_mana) {
        if (meditates)
            fighter_set_stance(fighter, STANCE_NONE);
    } else if (falls_due(arena, body, fighter->mana_ms / (meditates ? 2 : 1))) {
        fighter->mana++;
        if (meditates)
            skill_exercise(arena, body, "meditation");
    }

    if (fighter->stance == STANCE_GUARD) {
        int32_t drain = instalment(arena, body, arena->ruleset->block_stamina_per_second);
        fighter_spend_stamina(fighter, drain, arena->now);
        if (fighter->stamina == 0)
            fighter_set_stance(fighter, STANCE_NONE);
    } else if (fighter->stamina < fighter->max_stamina && arena->now >= fighter->rests_at) {
        int32_t gain = instalment(arena, body, arena->ruleset->stamina_per_second);
        fighter->stamina = MIN(fighter->stamina + gain, fighter->max_stamina);
    }
}

void timeline_advance(Arena *arena, Body *body)
{
    const Fighter *fighter = &body->fighter;
    if (fighter->blow_at && arena->now >= fighter->blow_at)
        attack_land_blow(arena, body);
    if (fighter->release_at && arena->now >= fighter->release_at)
        casting_release(arena, body);
    if (fighter->statuses_due_at && arena->now >= fighter->statuses_due_at)
        status_run(arena, body);
    bool whole = body->hits == fighter->max_hits && fighter->stamina == fighter->max_stamina &&
                 fighter->mana == fighter->max_mana;
    if ((!whole || fighter->stance) && !body_is_dead(body))
        regain(arena, body);
}

bool timeline_is_ready(const Arena *arena, const Body *body)
{
    return arena->now >= body->ready_at && body->hits > 0 &&
           !(body->fighter.conditions & CONDITION_STUNNED);
}

static void occupy(Body *body, int64_t until)
{
    body->ready_at = body->fighter.busy_until = until;
    body->fighter.stance = STANCE_NONE;
    body->fighter.unshown = true;
}

void timeline_act(Arena *arena, Body *body, int32_t ms, Place toward)
{
    occupy(body, arena->now + ms);
    task_interrupt(arena, body);
    if (place_distance(body->place, toward) > 0)
        body->facing = direction_between(body->place, toward);
    body_clear_route(body);
    status_note_action(arena, body);
}

void timeline_stagger(Arena *arena, Body *body, int32_t ms)
{
    ms = (int32_t)((int64_t)ms * 100 / (100 + MAX(body->fighter.stats.poise, -50)));
    ms -= ms % AP_MS;
    if (ms <= 0 || body_is_dead(body))
        return;
    casting_interrupt(arena, body);
    body->fighter.blow_at = body->fighter.parry_until = 0;
    occupy(body, MAX(body->ready_at, arena->now + ms));
    arena_emit(arena, (ProtoEvent){PROTO_EVENT_STAGGERED, body->id, .ms = ms});
}
