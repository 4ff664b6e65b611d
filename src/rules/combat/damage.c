#include "rules/combat/damage.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/death.h"
#include "rules/combat/status.h"
#include "rules/combat/threat.h"
#include "rules/combat/timeline.h"
#include "rules/creatures/mind.h"
#include "rules/items/wear.h"
#include "rules/law/law.h"
#include "rules/powers/casting.h"
#include "rules/powers/last_stand.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"
#include "rules/skills/forensics.h"

enum {
    DAMAGE_MAX = 1000000,
    HEAVY_BLOW_STAGGER_MS = 2 * AP_MS,
    SHIELD_SKILL_DIVISOR = 50, // a shield that is not raised blocks one blow in five at 100.0
};

// A target that one has walked away from must not keep one from answering a nearer foe.
static bool is_engaged(const Arena *arena, const Body *player, const Source *source)
{
    Sighting target;
    if (!player->target || player->pursuing || player->target == source->actor ||
        !sighting_find(arena, player->target, &target))
        return player->target != 0;
    return place_distance(player->place, target.place) <=
           MAX(place_distance(player->place, source->from), 1);
}

// Whoever has nothing else to attack hits back, but only ever at a foe.
static void defend(Arena *arena, Body *player, const Source *source)
{
    bool besieging =
        source->by_player && standings_are_besieging(&player->fighter.standing, &source->standing);
    if (is_engaged(arena, player, source) ||
        !(besieging || sides_are_foes(SIDE_PLAYERS, source->side)))
        return;
    body_forget_target(player);
    player->target = source->actor;
    player->target_seen_at = arena->now;
}

void damage_provoke(Arena *arena, Body *target, const Source *source, int32_t threat)
{
    target->fight_until = arena->now + FIGHT_MS;
    if (!source->actor || source->actor == target->id)
        return;
    law_note_harm(arena, target, source);
    if (target->player) {
        defend(arena, target, source);
    } else if (source->side != target->fighter.side) {
        threat_add(target, source, threat);
        if (!body_is_dead(target) && !target->creature.master && !body_is_engine(target))
            mind_suffer_attack(arena, target, source->actor);
    }
}

void damage_miss(Arena *arena, Body *target, const Source *source, const char *cause,
                 const char *how)
{
    ProtoEvent event = {PROTO_EVENT_MISSED, source->actor, target->id};
    TEXT_COPY(event.cause, cause ? cause : "");
    TEXT_COPY(event.how, how);
    arena_emit(arena, event);
    damage_provoke(arena, target, source, 0);
}

bool damage_parry(Arena *arena, Body *target, const Source *source, const char *cause)
{
    Fighter *fighter = &target->fighter;
    if (arena->now >= fighter->parry_until || fighter->stamina < arena->ruleset->parry_stamina)
        return false;
    fighter->parry_until = 0;
    fighter_spend_stamina(fighter, arena->ruleset->parry_stamina, arena->now);
    damage_miss(arena, target, source, cause, "parried");
    skill_exercise(arena, target, "parrying");
    return true;
}

// The front is three of the eight directions, and each flank one.
static int32_t blocked_percent(Arena *arena, const Body *target, const Harm *harm)
{
    const Fighter *fighter = &target->fighter;
    if (harm->manner > MANNER_AFAR || fighter_has(target, CONDITION_STUNNED))
        return 0;
    if (fighter->stance != STANCE_GUARD &&
        !(fighter->has_shield && !harm->cause &&
          rng_chance(&arena->rng, fighter_skill(target, "parrying") / SHIELD_SKILL_DIVISOR, 100)))
        return 0;
    Direction toward = place_distance(target->place, harm->source->from) > 0
                           ? direction_between(target->place, harm->source->from)
                           : target->facing;
    int32_t turn = maths_wrap((int32_t)toward - (int32_t)target->facing, DIRECTION_COUNT);
    turn = MIN(turn, DIRECTION_COUNT - turn);
    return turn <= 1   ? arena->ruleset->block_front_percent
           : turn == 2 ? arena->ruleset->block_flank_percent
                       : 0;
}

// Before shields. Whatever lands does at least 1.
static int32_t mitigate(const Arena *arena, const Body *target, const Harm *harm, int32_t blocked)
{
    const Ruleset *ruleset = arena->ruleset;
    const Source *source = harm->source;
    bool direct = harm->manner <= MANNER_AFAR;
    int64_t permille = (int64_t)MIN(harm->amount, DAMAGE_MAX) *
                       formula_taken_permille(&target->fighter.stats, harm->channel,
                                              harm->manner != MANNER_LINGERING);
    permille = permille * (100 + maths_clamp(source->more_damage, -90, 10000)) / 100;
    if (direct && source->critical)
        permille = permille * ruleset->critical_damage_percent / 100;
    if (direct && source->by_player && target->player && source->actor != target->id)
        permille = permille * ruleset->player_damage_percent / 100;
    if (harm->manner == MANNER_AFAR && source->from.level > MAX(target->place.level, 0))
        permille = permille * (100 + ruleset->siege.high_ground_percent) / 100;
    permille = permille * (100 - blocked) / 100;
    return (int32_t)MIN(MAX((permille + 500) / 1000, 1), DAMAGE_MAX);
}

static void reel(Arena *arena, Body *target, const Harm *harm, int32_t damage)
{
    const StatBlock *stats = &target->fighter.stats;
    status_note_harm(arena, target);
    if (harm->manner == MANNER_LINGERING)
        return;
    if (target->fighter.stance == STANCE_MEDITATE)
        fighter_set_stance(&target->fighter, STANCE_NONE);
    if (target->player && target->player->working)
        arena_notify(arena, target, "The blow breaks off your work.");
    task_interrupt(arena, target);
    casting_suffer(arena, target, damage);
    int64_t poise = (int64_t)target->fighter.max_hits * arena->ruleset->stagger_percent *
                    (100 + MAX(stats->poise, -50));
    if ((int64_t)damage * 100 * 100 >= poise && target->fighter.stance != STANCE_GUARD)
        timeline_stagger(arena, target, HEAVY_BLOW_STAGGER_MS);
}

// Both wait a tick, so that nobody dies in the middle of its own blow.
static void answer(Arena *arena, const Body *target, const Harm *harm, int32_t damage)
{
    const Source *source = harm->source;
    if (harm->manner > MANNER_AFAR || source->actor == target->id)
        return;
    int64_t leeched = ((int64_t)damage * MIN(source->leech, 1000) + 50) / 100;
    if (leeched > 0)
        delivery_later(arena,
                       &(Effect){EFFECT_HEAL, .target = source->actor, .amount = (int32_t)leeched,
                                 .fixture.key = "leech"},
                       0);
    int64_t thorns = ((int64_t)damage * MIN(target->fighter.stats.thorns, 1000) + 50) / 100;
    if (thorns > 0 && harm->manner == MANNER_MELEE) {
        Effect back = {EFFECT_HARM, fighter_source(target), source->actor,
                       .amount = (int32_t)thorns, .fixture.key = "thorns"};
        back.source.channel = DAMAGE_FORCE;
        delivery_later(arena, &back, 0);
    }
}

int32_t damage_inflict(Arena *arena, Body *target, const Harm *harm)
{
    if (body_is_dead(target) || harm->amount <= 0)
        return 0;
    int32_t blocked = blocked_percent(arena, target, harm);
    int32_t damage = mitigate(arena, target, harm, blocked);
    int32_t absorbed = status_absorb(arena, target, damage, harm->manner == MANNER_MELEE);
    damage -= absorbed;

    ProtoEvent event = {
        PROTO_EVENT_HIT,      harm->source->actor,
        target->id,           .damage = damage,
        .absorbed = absorbed, .critical = harm->source->critical && harm->manner <= MANNER_AFAR};
    TEXT_COPY(event.cause, harm->cause ? harm->cause : "");
    TEXT_COPY(event.channel, damage_channel_key(harm->channel));
    TEXT_COPY(event.how, blocked ? "blocked" : "");
    arena_emit(arena, event);

    if (harm->manner <= MANNER_AFAR && harm->channel <= DAMAGE_LAST_PHYSICAL)
        wear_armour(arena, target, blocked > 0 && target->fighter.has_shield);
    if (harm->manner <= MANNER_AFAR && !harm->cause && (blocked || target->fighter.has_shield))
        skill_exercise(arena, target, "parrying");
    if (damage >= target->hits)
        damage = target->hits - last_stand_saves(arena, target);
    target->hits -= damage;
    damage_provoke(arena, target, harm->source,
                   (int32_t)((int64_t)(damage + absorbed) * (100 + harm->threat) / 100));
    answer(arena, target, harm, damage);
    if (body_is_dead(target)) {
        law_note_death(arena, target, harm->source);
        death_befall(arena, target, forensics_demise(arena, harm));
    } else if (damage > 0) {
        reel(arena, target, harm, damage);
    }
    return damage;
}

int32_t damage_heal(Arena *arena, Body *target, int32_t amount, const char *cause)
{
    if (body_is_dead(target))
        return 0;
    ProtoEvent event = {PROTO_EVENT_HEALED, target->id,
                        .amount = maths_clamp(amount, 0, target->fighter.max_hits - target->hits)};
    TEXT_COPY(event.key, cause);
    arena_emit(arena, event);
    target->hits += event.amount;
    return event.amount;
}
