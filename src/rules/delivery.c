#include "rules/delivery.h"

#include "rules/arena_state.h"
#include "rules/combat/attack.h"
#include "rules/combat/damage.h"
#include "rules/combat/door.h"
#include "rules/combat/strike.h"
#include "rules/creatures/follower.h"
#include "rules/creatures/locks.h"
#include "rules/creatures/mind.h"
#include "rules/estate/harm.h"
#include "rules/folk/folk.h"
#include "rules/items/use.h"
#include "rules/law/law.h"
#include "rules/pets/heel.h"
#include "rules/powers/effects.h"
#include "rules/powers/flight.h"
#include "rules/progress/call.h"
#include "rules/progress/experience.h"

enum {
    MAX_HOPS = 3,       // stale mirrors could otherwise pass an effect to and fro
    PATIENCE_MS = 1000, // with a target that nobody here can find
};

static void apply_to_body(Arena *arena, Body *target, const Effect *effect)
{
    if (folk_shrug_off(target, effect))
        return;
    if (effect->kind == EFFECT_POWER)
        effects_on_target(arena, target, effect);
    else if (effect->kind == EFFECT_EXPERIENCE)
        experience_take_share(arena, target, effect);
    else if (effect->kind == EFFECT_PET)
        heel_hear(arena, target, effect);
    else if (effect->kind == EFFECT_LAW)
        law_hear(arena, target, effect);
    else if (body_is_dead(target))
        return;
    else if (effect->kind == EFFECT_BLOW)
        attack_take_blow(arena, target, effect);
    else if (effect->kind == EFFECT_HARM)
        damage_inflict(arena, target,
                       &(Harm){&effect->source, effect->amount, effect->source.channel,
                               MANNER_UNSEEN, effect->fixture.key});
    else if (effect->kind == EFFECT_ALARM)
        mind_hear_alarm(arena, target, effect);
    else if (effect->kind == EFFECT_HEAL)
        damage_heal(arena, target, effect->amount, effect->fixture.key);
    else if (effect->kind == EFFECT_MANA)
        target->fighter.mana +=
            MIN(effect->amount, target->fighter.max_mana - target->fighter.mana);
    else if (effect->kind == EFFECT_SKILL)
        skill_land(arena, target, effect);
    else if (effect->kind == EFFECT_BID)
        follower_hear(arena, target, effect);
    else
        use_take_remedy(arena, target, effect);
}

static void apply_to_static(Arena *arena, const Effect *effect)
{
    if (effect->kind == EFFECT_STRIKE)
        strike_apply(arena, effect);
    else if (effect->kind == EFFECT_PLACE)
        placed_apply(arena, effect);
    else if (effect->kind == EFFECT_REMOVE)
        placed_clear(arena, &effect->fixture);
    else if (effect->kind == EFFECT_STAGE)
        staging_apply(arena, effect);
    else if (effect->kind == EFFECT_UNDO)
        locks_undo(arena, effect);
    else
        door_apply(arena, effect);
}

// False if nobody here knows where its target is.
static bool deliver(Arena *arena, const Effect *effect)
{
    if (effect->kind <= EFFECT_LAST_ON_BODY) {
        Body *target = arena_body(arena, effect->target);
        Sighting elsewhere;
        if (target)
            apply_to_body(arena, target, effect);
        else if (!sighting_find(arena, effect->target, &elsewhere))
            return false;
        else if (effect->hops < MAX_HOPS)
            border_send(arena, elsewhere.owner, effect);
    } else if (effect->kind <= EFFECT_LAST_ON_STATIC) {
        RegionId owner = harm_owner_of(arena, &effect->fixture);
        if (owner == arena->desc.region)
            apply_to_static(arena, effect);
        else if (!effect->hops)
            border_send(arena, owner, effect);
    } else if (effect->kind == EFFECT_BURST) {
        flight_burst(arena, effect);
    } else if (effect->kind == EFFECT_MISSILE) {
        flight_advance(arena, effect);
    } else {
        spawns_record_death(arena, effect->target);
    }
    return true;
}

void delivery_now(Arena *arena, const Effect *effect)
{
    if (!deliver(arena, effect))
        delivery_later(arena, effect, 0);
}

void delivery_later(Arena *arena, const Effect *effect, int32_t delay_ms)
{
    ARRAY_PUSH(&arena->pending, (PendingEffect){*effect, arena->now + delay_ms});
}

void delivery_step(Arena *arena)
{
    // What these add waits for the next step, so that no chain of them is endless.
    size_t count = arena->pending.count, kept = 0;
    for (size_t i = 0; i < count; i++) {
        PendingEffect pending = arena->pending.items[i];
        if (arena->now < pending.due_at ||
            (!deliver(arena, &pending.effect) && arena->now - pending.due_at < PATIENCE_MS))
            arena->pending.items[kept++] = pending;
    }
    for (size_t i = count; i < arena->pending.count; i++)
        arena->pending.items[kept++] = arena->pending.items[i];
    arena->pending.count = kept;
}
