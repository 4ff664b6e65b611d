#include "rules/progress/task.h"

#include "base/maths.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/combat/status.h"
#include "rules/combat/timeline.h"
#include "rules/commands.h"
#include "rules/movement.h"

enum {
    STALL_LIMIT_MS = 3000
};

const Task *task_of(const Body *body)
{
    return body->player && body->player->working ? &body->player->task : NULL;
}

static void end(Arena *arena, Body *player, const char *how)
{
    ProtoEvent event = {PROTO_EVENT_WORKED, player->id};
    TEXT_COPY(event.key, player->player->task.kind);
    TEXT_COPY(event.how, how);
    arena_emit(arena, event);
    player->player->working = false;
}

void task_interrupt(Arena *arena, Body *body)
{
    if (task_of(body))
        end(arena, body, "interrupted");
}

static void begin_round(Arena *arena, Body *player)
{
    Task *task = &player->player->task;
    task->ms = MAX(task->ms, ARENA_TICK_MS);
    task->began_at = arena->now;
    task->ends_at = arena->now + task->ms;
    bool faces = !place_equal(task->place, (Place){0});
    Place at = faces ? task->place : player->place;
    if (place_distance(player->place, at) > 0)
        player->facing = direction_between(player->place, at);
    ProtoEvent event = {PROTO_EVENT_WORKING,
                        player->id,
                        .x = at.x,
                        .y = at.y,
                        .level = at.level,
                        .ms = task->ms,
                        .amount = task->rounds > TASK_ENDLESS / 2 ? 0 : task->rounds};
    TEXT_COPY(event.key, task->kind);
    TEXT_COPY(event.how, task->clip);
    TEXT_COPY(event.name, task->label);
    const Item *tool = holdings_find(&player->player->character.holdings, task->tool);
    if (tool)
        TEXT_COPY(event.cause, tool->key);
    arena_emit(arena, event);
}

Outcome task_begin(Arena *arena, Body *player, const Task *task)
{
    ASSERT(task_kind(task->kind));
    if (fighter_has(player, CONDITION_STUNNED))
        return (Outcome){PROTO_ERROR_NOT_READY, TIMELINE_HELD_FAST};
    if (player->fighter.release_at || player->fighter.blow_at)
        return (Outcome){PROTO_ERROR_NOT_READY, "Your hands are busy."};
    Task own = *task;
    task_interrupt(arena, player);
    movement_cancel_steps(arena, player);
    body_forget_target(player);
    body_clear_route(player);
    player->sitting = false;
    player->fighter.next = (Order){0};
    fighter_set_stance(&player->fighter, STANCE_NONE);
    if (!own.quiet)
        status_note_action(arena, player);
    own.rounds = MAX(own.rounds, 1);
    own.from = player->place;
    player->player->task = own;
    player->player->working = true;
    begin_round(arena, player);
    return (Outcome){0};
}

static bool is_disturbed(const Body *player, const Task *task)
{
    return body_is_dead(player) || fighter_has(player, CONDITION_STUNNED) || player->sitting ||
           player->fighter.stance || player->player->jumping ||
           (!task->roams && !place_equal(player->place, task->from));
}

void task_step(Arena *arena, Body *player)
{
    Player *state = player->player;
    Task *task = &state->task;
    TaskFinish finish = task_kind(task->kind);
    if (!finish || is_disturbed(player, task)) {
        task_interrupt(arena, player);
        return;
    }
    if (arena->now < task->ends_at)
        return;
    Outcome outcome = arena->store_failing
                          ? (Outcome){PROTO_ERROR_UNAVAILABLE, COMMAND_STORE_FAILING}
                          : finish(arena, player, task);
    // Its kind may have ended it, or begun another.
    if (!state->working || task->began_at == arena->now)
        return;
    if (outcome.stalled && arena->now - task->ends_at < STALL_LIMIT_MS)
        return;
    if (outcome.stalled)
        outcome = (Outcome){PROTO_ERROR_RETRY};
    if (outcome.error) {
        arena_notify_refusal(arena, player, outcome);
        end(arena, player, proto_error_code(outcome.error));
    } else if (--task->rounds > 0) {
        begin_round(arena, player);
    } else {
        end(arena, player, "done");
    }
}

void task_carry(Carrier carrier, Player *player)
{
    Task *task = &player->task;
    CARRY(carrier, player->working);
    if (!player->working)
        return;
    carry_key(carrier, task->kind);
    carry_key(carrier, task->clip);
    carry_text(carrier, task->label, sizeof task->label);
    CARRY_UP_TO(carrier, task->ms, INT32_MAX);
    CARRY_UP_TO(carrier, task->rounds, INT32_MAX);
    carry_place(carrier, &task->place);
    CARRY(carrier, task->roams);
    CARRY(carrier, task->quiet);
    CARRY_UP_TO(carrier, task->target, ID_MAX);
    CARRY_UP_TO(carrier, task->tool, ID_MAX);
    carry_key(carrier, task->key);
    carry_key(carrier, task->detail);
    CARRY(carrier, task->amount);
    carry_place(carrier, &task->from);
    CARRY_UP_TO(carrier, task->began_at, INT64_MAX);
    CARRY_UP_TO(carrier, task->ends_at, INT64_MAX);
}
