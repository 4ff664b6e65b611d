#include "rules/unstuck.h"

#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/death.h"
#include "rules/movement.h"
#include "rules/progress/task.h"

#define KEY "unstuck"

static Outcome check(const Arena *arena, const Body *player)
{
    if (body_is_fighting(player, arena->now))
        return (Outcome){PROTO_ERROR_BAD_STATE, "Not in the middle of a fight."};
    ARRAY_FOR_EACH (const Cooldown, cooldown, &player->fighter.cooldowns)
        if (text_equal(cooldown->key, KEY) && cooldown->ends_at > arena->now)
            return (Outcome){PROTO_ERROR_NOT_READY,
                             "You were freed not long ago. Wait, or send the staff a /report."};
    return (Outcome){0};
}

Outcome command_unstuck(Arena *arena, Body *player, const ProtoCommand *command)
{
    (void)command;
    Outcome outcome = check(arena, player);
    Task task = {KEY, .label = "Unstuck: stand still",
                 .ms = arena->ruleset->unstuck_seconds * 1000};
    return outcome.error ? outcome : task_begin(arena, player, &task);
}

Outcome unstuck_finish(Arena *arena, Body *player, Task *task)
{
    (void)task;
    Outcome outcome = check(arena, player);
    if (outcome.error)
        return outcome;
    int32_t rest_ms = arena->ruleset->unstuck_rest_minutes * 60 * 1000;
    if (rest_ms)
        fighter_start_cooldown(&player->fighter, KEY, rest_ms, arena->now);
    movement_jump(arena, player, death_shrine_of(arena, &player->player->character));
    player->player->unsaved = true;
    return outcome;
}
