#include "rules/skills/burglary.h"

#include "rules/arena_state.h"
#include "rules/creatures/locks.h"
#include "rules/items/reach.h"
#include "rules/items/supplies.h"
#include "rules/progress/skill.h"
#include "rules/progress/task.h"
#include "rules/skills/subject.h"

#define CLIP "gather"

enum {
    TRY_MS = 2000
};

static Outcome check_practice(const Body *player, Id lock, const char *skill)
{
    const Holdings *holdings = &player->player->character.holdings;
    const Item *item = holdings_find(holdings, lock);
    if (!item || holdings_is_banked(holdings, item))
        return (Outcome){PROTO_ERROR_NOT_FOUND};
    if (!item->def || !item->def->practice)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That has neither lock nor trap."};
    if (fighter_skill(player, skill) >= item->def->practice)
        return (Outcome){PROTO_ERROR_BAD_STATE, "It has nothing more to teach you."};
    return (Outcome){0};
}

static Outcome practise(Arena *arena, Body *player, const SkillCall *call)
{
    Outcome outcome = check_practice(player, call->target, call->skill->key);
    Task task = {"practice", CLIP, "Practising", TRY_MS, TASK_ENDLESS, .target = call->target};
    TEXT_COPY(task.key, call->skill->key);
    return outcome.error ? outcome : task_begin(arena, player, &task);
}

Outcome burglary_finish_practice(Arena *arena, Body *player, Task *task)
{
    Outcome outcome = check_practice(player, task->target, task->key);
    if (outcome.error)
        return outcome;
    const Item *lock = holdings_find(&player->player->character.holdings, task->target);
    skill_attempt(arena, player, task->key, 0, lock->def->practice);
    return outcome;
}

// NULL unless it is locked or trapped.
static Chest *find_chest(Arena *arena, Body *player, Id id, Outcome *outcome)
{
    Reached reached = reach_item(arena, player, id);
    *outcome = reached.outcome;
    bool on_ground = reached.item && !reached.holdings->character && !reached.item->container;
    Chest *chest = on_ground ? locks_sealed(arena, reached.item) : NULL;
    if (reached.item && !chest)
        *outcome = (Outcome){PROTO_ERROR_BAD_STATE, "That has neither lock nor trap."};
    return chest;
}

static Outcome check_lock(const Body *player, const Chest *chest)
{
    if (!chest->lock)
        return (Outcome){PROTO_ERROR_BAD_STATE, "That is not locked."};
    if (!supplies_has(player, LOCKS_PICK, 1))
        return (Outcome){PROTO_ERROR_BAD_STATE, "You have no lockpick."};
    if (!locks_is_within(player, "lockpicking", chest))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "That lock is beyond you."};
    return (Outcome){0};
}

static Outcome set_to_work(Arena *arena, Body *player, const Chest *chest, Task task)
{
    TEXT_COPY(task.clip, CLIP);
    task.ms = TRY_MS;
    task.rounds = TASK_ENDLESS;
    task.place = chest->place;
    task.quiet = true;
    return task_begin(arena, player, &task);
}

Outcome burglary_pick(Arena *arena, Body *player, const SkillCall *call)
{
    if (call->item)
        return practise(arena, player, call);
    Outcome outcome;
    const Chest *chest = find_chest(arena, player, call->target, &outcome);
    if (!chest || (outcome = check_lock(player, chest)).error)
        return outcome;
    return set_to_work(arena, player, chest,
                       (Task){"lockpick", .label = "Picking the lock", .target = call->target});
}

Outcome burglary_finish_picking(Arena *arena, Body *player, Task *task)
{
    Outcome outcome;
    Chest *chest = find_chest(arena, player, task->target, &outcome);
    if (!chest || (outcome = check_lock(player, chest)).error)
        return outcome;
    outcome = locks_pick(arena, player, chest);
    if (outcome.error)
        arena_notify_refusal(arena, player, outcome);
    else
        task->rounds = 1;
    return (Outcome){0};
}

Outcome burglary_disarm(Arena *arena, Body *player, const SkillCall *call)
{
    if (call->item)
        return practise(arena, player, call);
    Outcome outcome;
    const Chest *chest = find_chest(arena, player, call->target, &outcome);
    if (!chest)
        return outcome;
    if (!locks_is_within(player, call->skill->key, chest))
        return (Outcome){PROTO_ERROR_FORBIDDEN, "Any trap in that is beyond you."};
    return set_to_work(arena, player, chest,
                       (Task){"disarm", .label = "Feeling for a trap", .target = call->target});
}

Outcome burglary_finish_disarming(Arena *arena, Body *player, Task *task)
{
    Outcome outcome;
    Chest *chest = find_chest(arena, player, task->target, &outcome);
    if (!chest)
        return outcome;
    if (chest->trapped)
        locks_disarm(arena, player, chest, task->target, true);
    else
        arena_notify(arena, player, "It has no trap.");
    if (!chest->trapped)
        task->rounds = 1;
    return outcome;
}
