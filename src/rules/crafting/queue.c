#include "rules/crafting/queue.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "rules/arena_state.h"
#include "rules/commands.h"
#include "rules/crafting/job.h"

// Whatever ends the task drops the jobs, and it is noticed here.
static Workshop *workshop_of(Body *player)
{
    Workshop *workshop = &player->player->character.workshop;
    const Task *task = task_of(player);
    if (!task || !text_starts_with(task->kind, QUEUE_TASK_PREFIX))
        workshop->jobs.count = 0;
    return workshop;
}

// Sets the task to the job, if that can be done now.
static Outcome take_up(Arena *arena, Body *player, const ProtoJob *job, Task *task)
{
    JobPlan plan;
    Outcome outcome = job_rehearse(arena, player, job);
    if (!outcome.error)
        outcome = job_plan(arena, player, job, &plan);
    if (outcome.error)
        return outcome;
    TEXT_FORMAT(task->kind, QUEUE_TASK_PREFIX "%s", plan.craft->key);
    TEXT_COPY(task->clip, "craft");
    TEXT_COPY(task->label, plan.craft->name);
    task->ms = plan.craft->ms;
    task->place = plan.station;
    task->tool = plan.tool;
    task->rounds = job->amount;
    return outcome;
}

// Passes over the jobs that cannot be done, and says why. False if none is left.
static bool take_up_next(Arena *arena, Body *player, Task *task)
{
    Workshop *workshop = workshop_of(player);
    while (workshop->jobs.count > 0) {
        Outcome outcome = take_up(arena, player, &workshop->jobs.items[0], task);
        if (!outcome.error)
            return true;
        arena_notify_refusal(arena, player, outcome);
        ARRAY_REMOVE(&workshop->jobs, 0);
    }
    return false;
}

static void try_first(Arena *arena, Body *player, Workshop *workshop)
{
    ProtoJob *job = &workshop->jobs.items[0];
    JobPlan plan;
    bool succeeded = false;
    Outcome outcome = job_plan(arena, player, job, &plan);
    if (!outcome.error && player->fighter.mana < plan.mana)
        return; // it rests until there is enough
    if (!outcome.error)
        outcome = job_try(arena, player, job, &succeeded);
    if (outcome.error)
        arena_notify_refusal(arena, player, outcome);
    // Gems are too dear to be spent on a second rite unasked.
    job->amount -= succeeded || plan.rite;
    if (outcome.error || job->amount == 0)
        ARRAY_REMOVE(&workshop->jobs, 0);
}

Outcome queue_finish_round(Arena *arena, Body *player, Task *task)
{
    Workshop *workshop = workshop_of(player);
    if (workshop->jobs.count > 0)
        try_first(arena, player, workshop);
    task->rounds = take_up_next(arena, player, task) ? task->rounds + 1 : 1;
    return (Outcome){0};
}

static void *copy_of(const void *records, size_t size)
{
    return size ? memory_copy(records, size) : NULL;
}

Outcome command_crafts(Arena *arena, Body *player, const ProtoCommand *command)
{
    const Workshop *workshop = workshop_of(player);
    arena_reply(arena, player, command->seq, PROTO_OK, NULL);
    ProtoReply *reply = &ARRAY_LAST(&arena->out.replies)->reply;
    reply->has_crafts = true;
    reply->job_count = workshop->jobs.count;
    reply->jobs = copy_of(workshop->jobs.items, reply->job_count * sizeof(ProtoJob));
    reply->design_count = workshop->designs.count;
    reply->designs = copy_of(workshop->designs.items, reply->design_count * sizeof(ProtoDesign));
    return (Outcome){.taken_over = true};
}

static ProtoJob job_of(const ProtoCommand *command)
{
    ProtoJob job = {.amount = 1};
    TEXT_COPY(job.deed, proto_command_name(command->type));
    if (command->type == PROTO_COMMAND_CRAFT) {
        TEXT_COPY(job.key, command->craft.key);
        TEXT_COPY(job.material, command->craft.material);
        job.amount = MAX(command->craft.amount, 1);
    } else if (command->type == PROTO_COMMAND_RITE) {
        TEXT_COPY(job.key, command->rite.key);
        TEXT_COPY(job.affix, command->rite.affix);
        job.item = command->rite.item;
    } else {
        job.item =
            command->type == PROTO_COMMAND_REPAIR ? command->repair.item : command->salvage.item;
    }
    return job;
}

Outcome command_job(Arena *arena, Body *player, const ProtoCommand *command)
{
    Workshop *workshop = workshop_of(player);
    if (workshop->jobs.count == PROTO_JOBS_MAX)
        return (Outcome){PROTO_ERROR_TOO_MANY, "Your queue is full."};
    ProtoJob job = job_of(command);
    JobPlan plan;
    Task task = {0};
    Outcome outcome = workshop->jobs.count > 0 ? job_plan(arena, player, &job, &plan)
                                               : take_up(arena, player, &job, &task);
    if (!outcome.error && task.kind[0])
        outcome = task_begin(arena, player, &task);
    if (outcome.error)
        return outcome;
    ARRAY_PUSH(&workshop->jobs, job);
    return command_crafts(arena, player, command);
}

Outcome command_unqueue(Arena *arena, Body *player, const ProtoCommand *command)
{
    Workshop *workshop = workshop_of(player);
    size_t index = (size_t)command->unqueue.job - 1;
    if (index >= workshop->jobs.count)
        return (Outcome){PROTO_ERROR_NOT_FOUND, "There is no such job in your queue."};
    ARRAY_REMOVE(&workshop->jobs, index);
    Task task = {0};
    // The next job does not inherit the time spent on this one.
    if (index == 0 &&
        (!take_up_next(arena, player, &task) || task_begin(arena, player, &task).error))
        task_interrupt(arena, player);
    return command_crafts(arena, player, command);
}

void queue_carry(Carrier carrier, Player *player)
{
    Workshop *workshop = &player->character.workshop;
    CARRY_COUNT(carrier, ProtoJob, &workshop->jobs);
    ARRAY_FOR_EACH (ProtoJob, job, &workshop->jobs) {
        carry_key(carrier, job->deed);
        carry_key(carrier, job->key);
        carry_key(carrier, job->material);
        carry_key(carrier, job->affix);
        CARRY_UP_TO(carrier, job->item, ID_MAX);
        CARRY_UP_TO(carrier, job->amount, PROTO_JOB_AMOUNT_MAX);
    }
}
