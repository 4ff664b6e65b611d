#include "server/shard/state.h"

#define UNSAVED "the last save did not reach the store; what was acknowledged is safe"

static const struct {
    const char *name;
    int64_t limit_ms; // 0 for none
} PHASES[] = {
    [PHASE_STARTING] = {"starting", 30000}, [PHASE_SERVING] = {"serving", 0},
    [PHASE_ANSWERING] = {"draining", 5000}, [PHASE_SAVING] = {"saving", 20000},
    [PHASE_DRAINED] = {"drained", 0},       [PHASE_CLOSING] = {"closing", 500},
    [PHASE_STOPPED] = {"stopped", 0},
};

// The first cause is the one to tell.
static void fail(Shard *shard, const char *why)
{
    if (!shard->failed)
        error_write(&shard->failure, "%s", why);
    shard->failed = true;
    shard->stop_wanted = true;
}

static void say_goodbye(Listener *listener)
{
    if (!listener)
        return;
    listener_stop_accepting(listener);
    listener_close_all(listener);
}

void phases_enter(Shard *shard, Phase phase)
{
    if (phase == PHASE_ANSWERING) {
        roll_call_destroy(shard->roll_call);
        shard->roll_call = NULL;
        if (shard->gateway) {
            listener_stop_accepting(shard->listener);
            gateway_begin_stop(shard->gateway);
        }
    } else if (phase == PHASE_SAVING) {
        say_goodbye(shard->listener);
        if (shard->sim)
            sim_begin_stop(shard->sim);
    } else if (phase == PHASE_DRAINED) {
        if (shard->sim && sim_has_unsaved_work(shard->sim))
            fail(shard, UNSAVED);
    } else if (phase == PHASE_CLOSING) {
        say_goodbye(shard->admin_listener);
    } else if (phase == PHASE_STOPPED) {
        loop_stop(shard->loop);
    }
    shard->admin.phase = PHASES[phase].name;
    shard->admin.serving = phase == PHASE_SERVING;
    shard->phase_began_ms = clock_monotonic_ms();

    monitor_lock(shard->monitor);
    shard->phase = phase;
    monitor_wake_all(shard->monitor);
    monitor_unlock(shard->monitor);
}

static bool is_empty(const Listener *listener)
{
    return !listener || listener_counters(listener).sockets == 0;
}

static bool is_phase_done(const Shard *shard)
{
    switch (shard->phase) {
    case PHASE_STARTING:
        return !shard->sim || sim_status(shard->sim).ready || shard->stop_wanted;
    case PHASE_SERVING:
        return shard->drain_wanted || shard->stop_wanted;
    case PHASE_ANSWERING:
        return !shard->gateway || gateway_is_stopped(shard->gateway);
    case PHASE_SAVING:
        return !shard->sim || sim_is_stopped(shard->sim);
    case PHASE_DRAINED:
        return shard->stop_wanted;
    case PHASE_CLOSING:
        return is_empty(shard->listener) && is_empty(shard->admin_listener);
    default:
        return false;
    }
}

static void enforce_time_limit(Shard *shard)
{
    int64_t limit = PHASES[shard->phase].limit_ms;
    if (limit == 0 || clock_monotonic_ms() - shard->phase_began_ms < limit)
        return;
    if (shard->phase == PHASE_STARTING)
        fail(shard, "the store could not be read");
    else if (shard->phase == PHASE_SAVING)
        fail(shard, UNSAVED);
    phases_enter(shard, shard->phase == PHASE_STARTING ? PHASE_CLOSING : shard->phase + 1);
}

void phases_check_standing(Shard *shard)
{
    // A node that was too busy to object in time may still do so.
    if (shard->roll_call && roll_call_objection(shard->roll_call))
        fail(shard, roll_call_objection(shard->roll_call));
    if (shard->sim && sim_status(shard->sim).superseded)
        fail(shard, "another sim has joined under this one's name: give each its own --node");
}

void phases_advance(Shard *shard)
{
    while (is_phase_done(shard))
        phases_enter(shard, shard->phase + 1);
    enforce_time_limit(shard);
}
