#include "trials/swarm/swarm.h"

#include "base/memory.h"
#include "trials/swarm/state.h"

// More at once would only queue for the store, until the shard refused them.
enum {
    JOINING_MAX = 100
};

static void admit(Swarm *swarm)
{
    const SwarmDesc *desc = &swarm->plan.desc;
    if (swarm->joined == desc->count)
        return;
    int32_t joining = 0;
    for (int32_t i = 0; i < swarm->joined; i++) {
        const Member *member = &swarm->members.items[i];
        joining += !member->has_played && !member_has_failed(member);
    }
    swarm->join_credit += desc->ramp * SWARM_TICK_MS / 1000.0;
    for (; swarm->join_credit >= 1; swarm->join_credit--)
        if (swarm->joined < desc->count && joining++ < JOINING_MAX)
            member_join(&swarm->members.items[swarm->joined++]);
}

static void on_tick(void *context)
{
    Swarm *swarm = context;
    admit(swarm);
    int64_t now = clock_monotonic_ms();
    for (int32_t i = 0; i < swarm->joined; i++)
        if (swarm->members.items[i].due_ms <= now)
            member_update(&swarm->members.items[i]);
    if (now >= swarm->until_ms || (swarm->is_done && swarm->is_done(swarm)))
        loop_stop(swarm->loop);
}

static void on_interrupted(void *context)
{
    Swarm *swarm = context;
    swarm->interrupted = true;
    loop_stop(swarm->loop);
}

Swarm *swarm_create(const SwarmDesc *desc, Error *err)
{
    Swarm *swarm = MEMORY_NEW(Swarm);
    LoopDesc loop = {.context = swarm,
                     .tick_ms = SWARM_TICK_MS,
                     .tick = on_tick,
                     .interrupted = desc->stop_on_signal ? on_interrupted : NULL};
    swarm->loop = plan_init(&swarm->plan, desc, err) ? loop_create(&loop, err) : NULL;
    if (!swarm->loop) {
        plan_free(&swarm->plan);
        free(swarm);
        return NULL;
    }
    ARRAY_RESERVE(&swarm->members, (size_t)desc->count);
    swarm->members.count = (size_t)desc->count;
    for (int32_t i = 0; i < desc->count; i++)
        member_init(&swarm->members.items[i], swarm, i);
    swarm_mark(swarm);
    return swarm;
}

void swarm_destroy(Swarm *swarm)
{
    if (!swarm)
        return;
    ARRAY_FOR_EACH (Member, member, &swarm->members)
        member_free(member);
    loop_destroy(swarm->loop);
    for (int type = 0; type < PROTO_COMMAND_COUNT; type++)
        ARRAY_FREE(&swarm->latencies[type]);
    plan_free(&swarm->plan);
    ARRAY_FREE(&swarm->members);
    free(swarm);
}

static bool run_until(Swarm *swarm, int64_t limit_ms, bool (*is_done)(const Swarm *))
{
    swarm->until_ms = clock_monotonic_ms() + limit_ms;
    swarm->is_done = is_done;
    swarm->interrupted = false;
    loop_run(swarm->loop);
    return !swarm->interrupted;
}

bool swarm_run(Swarm *swarm, int64_t ms)
{
    return run_until(swarm, ms, NULL);
}

// One that has given up if there is any, else the first that is not yet playing at its home.
static const Member *find_straggler(const Swarm *swarm)
{
    const Member *first = NULL;
    ARRAY_FOR_EACH (Member, member, &swarm->members) {
        if (!member->in_world && member_has_failed(member))
            return member;
        if (!first && !(member->in_world && drone_is_home(member->drone)))
            first = member;
    }
    return first;
}

static bool is_gathering_over(const Swarm *swarm)
{
    const Member *straggler = find_straggler(swarm);
    return !straggler || member_has_failed(straggler);
}

bool swarm_gather(Swarm *swarm, int64_t limit_ms, Error *err)
{
    if (!run_until(swarm, limit_ms, is_gathering_over))
        return error_set(err, "interrupted while the bots were joining");
    const Member *member = find_straggler(swarm);
    if (!member)
        return true;
    if (member_has_failed(member))
        return error_set(err, "%s gave up: %s", member->name, session_problem(member->session));
    return error_set(err, "after %.0f s %s is not yet %s", (double)limit_ms / 1000, member->name,
                     member->in_world ? "at its home" : "in the world");
}

static bool has_retired(const Swarm *swarm)
{
    ARRAY_FOR_EACH (Member, member, &swarm->members)
        if (!drone_is_retired(member->drone) && !member_has_failed(member))
            return false;
    return true;
}

bool swarm_retire(Swarm *swarm, int64_t limit_ms)
{
    ARRAY_FOR_EACH (Member, member, &swarm->members)
        drone_retire(member->drone);
    run_until(swarm, limit_ms, has_retired);
    return has_retired(swarm);
}

void swarm_mark(Swarm *swarm)
{
    swarm->marked_seconds = clock_monotonic_seconds();
    swarm->marked_cpu_seconds = clock_cpu_seconds();
    swarm->counts = (SwarmReport){0};
    for (int type = 0; type < PROTO_COMMAND_COUNT; type++)
        swarm->latencies[type].count = 0;
    int64_t now = clock_monotonic_ms();
    ARRAY_FOR_EACH (Member, member, &swarm->members) {
        member->longest_pause_ms = 0;
        member->paused_ms = now;
    }
}
