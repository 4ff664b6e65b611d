#include "rules/siege/works.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/strike.h"
#include "rules/errand.h"
#include "rules/movement.h"
#include "rules/siege/siege.h"
#include "rules/skills/subject.h"
#include "world/scaling.h"
#include "world/sight.h"

static Outcome check_wall(const Arena *arena, const Body *user, const char *prop, Direction toward)
{
    const WorldMap *map = arena->desc.map;
    const Static *wall = world_wall_toward(map, user->place, toward);
    Source source = fighter_source(user);
    source.heavy = true;
    Place head;
    if (!wall)
        return (Outcome){PROTO_ERROR_TOO_FAR, "Stand at the foot of a wall first."};
    StaticName name = strike_name(wall);
    if (text_equal(prop, SIEGE_SAP))
        return user->place.level ? (Outcome){PROTO_ERROR_BAD_STATE, "A sap is dug in the ground."}
                                 : strike_check_by(arena, &source, &name);
    if (!world_ladder_head(map, user->place, toward, &head))
        return (Outcome){PROTO_ERROR_BLOCKED, "The ladder will not reach over that."};
    return siege_check_entry(arena, &source, wall->place);
}

// The wall that it faces, if that will do; else any beside it.
static Outcome find_wall(const Arena *arena, const Body *user, const char *prop, Direction *toward)
{
    Outcome worst = {0};
    for (int turn = 0; turn < DIRECTION_COUNT; turn += 2) {
        *toward = direction_turned(user->facing / 2 * 2, turn);
        Outcome outcome = check_wall(arena, user, prop, *toward);
        if (!outcome.error)
            return outcome;
        worst = !worst.error || worst.error == PROTO_ERROR_TOO_FAR ? outcome : worst;
    }
    return worst;
}

Outcome works_check_leaning(const Arena *arena, const Body *user, const PowerDef *power,
                            const PowerEffectDef *effect, const Aim *aim)
{
    (void)power;
    (void)aim;
    Direction toward;
    if (world_is_guarded(arena->desc.map, user->place))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That is not allowed on guarded ground."};
    if (world_find_static(arena->desc.map, user->place, effect->prop))
        return (Outcome){PROTO_ERROR_BLOCKED, "There is one here already."};
    return find_wall(arena, user, effect->prop, &toward);
}

void works_lean(const Landing *landing, const PowerEffectDef *effect)
{
    const Body *user = landing->body;
    Direction toward;
    if (find_wall(landing->arena, user, effect->prop, &toward).error)
        return;
    Effect placing = {EFFECT_PLACE, landing->cast->source,
                      .amount = landing_roll(landing, effect, &effect->ms),
                      .place = place_toward(user->place, toward), .fixture.place = user->place};
    TEXT_COPY(placing.fixture.key, effect->prop);
    delivery_now(landing->arena, &placing);
}

static bool is_near(const Arena *arena, Place from, Place to)
{
    return from.level == to.level && world_in_melee_reach(arena->desc.map, from, to);
}

bool works_ladder_is_at_hand(const Arena *arena, Place from, const Static *fixture)
{
    Place head;
    return text_equal(fixture->kind->key, SIEGE_LADDER) &&
           world_ladder_head(arena->desc.map, fixture->place, ladder_lean(fixture), &head) &&
           head.level > fixture->place.level && is_near(arena, from, head);
}

// Up it from its foot, or down it from its head.
static Outcome find_other_end(const Arena *arena, const Body *player, Place foot, Place *end)
{
    const Static *ladder = strike_find(arena, &(StaticName){foot, SIEGE_LADDER});
    if (!ladder)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No ladder stands there."};
    *end = foot;
    if (works_ladder_is_at_hand(arena, player->place, ladder))
        return (Outcome){0};
    if (!is_near(arena, player->place, foot))
        return (Outcome){PROTO_ERROR_TOO_FAR};
    if (!world_ladder_head(arena->desc.map, foot, ladder_lean(ladder), end))
        return (Outcome){PROTO_ERROR_BLOCKED, "The ladder leads nowhere now."};
    Source source = fighter_source(player);
    return siege_check_entry(arena, &source, *end);
}

Outcome command_climb(Arena *arena, Body *player, const ProtoCommand *command)
{
    Place foot = {command->climb.x, command->climb.y, command->climb.level}, end;
    Outcome outcome = find_other_end(arena, player, foot, &end);
    if (outcome.error)
        return outcome;
    // Its aim is the ladder's foot, which it does not face if it is going up.
    Task task = {"climb",
                 "cheer",
                 "Climbing",
                 arena->ruleset->siege.climb_ms,
                 .place = end,
                 .target = (Id)foot.x << 32 | (Id)foot.y,
                 .amount = foot.level};
    return task_begin(arena, player, &task);
}

Outcome works_finish_climbing(Arena *arena, Body *player, Task *task)
{
    Place foot = {(int32_t)(task->target >> 32), (int32_t)task->target, task->amount}, end;
    Outcome outcome = find_other_end(arena, player, foot, &end);
    if (!outcome.error)
        movement_land(arena, player, end);
    return outcome;
}

static Outcome find_sap(const Arena *arena, const Body *player, Place place, Placed **sap)
{
    *sap = placed_find(arena, &(StaticName){place, SIEGE_SAP});
    if (!strike_find(arena, &(StaticName){place, SIEGE_SAP}))
        return (Outcome){PROTO_ERROR_NOT_FOUND, "No sap is being dug there."};
    return (Outcome){is_near(arena, player->place, place) ? PROTO_OK : PROTO_ERROR_TOO_FAR};
}

Outcome command_sap(Arena *arena, Body *player, const ProtoCommand *command)
{
    Place place = {command->sap.x, command->sap.y, command->sap.level};
    Placed *sap;
    Outcome outcome = find_sap(arena, player, place, &sap);
    if (outcome.error)
        return outcome;
    if (!sap)
        return errand_to_region(player, region_id_of(place));
    Task task = {"sap",        "gather", "Sapping", arena->ruleset->siege.sap_round_ms,
                 TASK_ENDLESS, place};
    return task_begin(arena, player, &task);
}

// The sap counts the rounds, in its cause's item, so that several may dig and a wound loses little.
Outcome works_finish_sapping(Arena *arena, Body *player, Task *task)
{
    const SiegeDef *rules = &arena->ruleset->siege;
    Placed *sap;
    Outcome outcome = find_sap(arena, player, task->place, &sap);
    if (outcome.error || !sap)
        return (Outcome){outcome.error ? outcome.error : PROTO_ERROR_NOT_FOUND, outcome.message};
    arena->placings.unsaved = true;
    if (++sap->cause.item < (Id)rules->sap_rounds) {
        subject_tell(arena, player, "The sap is dug %d parts in %d.", (int)sap->cause.item,
                     rules->sap_rounds);
        return outcome;
    }
    Effect fired = {EFFECT_PLACE, fighter_source(player), .amount = rules->sap_fuse_ms,
                    .place = sap->cause.place, .fixture = {task->place, SIEGE_FIRED_SAP}};
    placed_remove(arena, sap);
    delivery_now(arena, &fired);
    arena_notify(arena, player, "The props are alight. Run!");
    task->rounds = 1;
    return outcome;
}
