#include "server/sim/sim.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "rules/offices/gazette.h"
#include "rules/social/chat.h"
#include "server/sim/attendance.h"
#include "server/sim/directory.h"
#include "server/sim/handoff.h"
#include "server/sim/inbox.h"
#include "server/sim/migration.h"
#include "server/sim/offices.h"
#include "server/sim/relay.h"
#include "server/sim/stepping.h"

_Static_assert((int)SIM_TICK_MS == (int)ARENA_TICK_MS, "one step a tick");
_Static_assert((int)LINK_WATCH_MARGIN >= (int)ARENA_OVERHANG, "gateways see what overhangs");

enum {
    DRAIN_LIMIT_MS = 10000, // without progress; then it saves whoever is left
    HEIR_LIMIT_MS = 2000,   // for the greeting of a member that has only just become ready
    SAVE_LIMIT_MS = 10000,
};

Sim *sim_create(const SimDesc *desc)
{
    Sim *sim = MEMORY_NEW(Sim);
    sim->desc = *desc;
    sim->membership = membership_create(desc);
    sim->journal = journal_create(desc->store, desc->node, desc->stream, desc->clock);
    sim->mailroom = mail_create();
    sim->gazette = gazette_create();
    sim->ids.store = desc->store;
    sim->map = world_map_create();
    sim->rng = rng_seeded(hash_mix(desc->seed) ^ desc->node);
    sim->crew = crew_create(MAX(desc->threads, 1));
    do
        ARRAY_PUSH(&sim->pathfinders, pathfinder_create());
    while (sim->pathfinders.count < desc->threads);
    inbox_open(sim);
    return sim;
}

void sim_destroy(Sim *sim)
{
    if (!sim)
        return;
    inbox_close(sim);
    seats_free(sim);
    regions_free(sim);
    handoff_drop_wanderers(sim);
    ARRAY_FREE(&sim->active);
    idmap_free_with_values(&sim->directory);
    outbox_free(&sim->outbox);
    courier_free(&sim->courier);
    mail_destroy(sim->mailroom);
    relay_free(sim);
    idmap_free_with_values(&sim->attendees);
    gazette_destroy(sim->gazette);
    journal_destroy(sim->journal);
    membership_destroy(sim->membership);
    crew_destroy(sim->crew);
    for (size_t i = 0; i < sim->pathfinders.count; i++)
        pathfinder_destroy(sim->pathfinders.items[i]);
    ARRAY_FREE(&sim->pathfinders);
    world_map_destroy(sim->map);
    free(sim);
}

static void open_when_ready(Sim *sim)
{
    int64_t stored_time = 0;
    if (sim->open || !journal_is_open(sim->journal, &stored_time))
        return;
    sim->open = true;
    sim->now = MAX(sim->now, stored_time);
}

// Everything that the lost commits touched goes back to what the store holds.
static void reload_unsaved(Sim *sim, ProtoError verdict)
{
    outbox_fail_held(&sim->outbox, verdict);
    IDMAP_FOR_EACH (Seat, seat, &sim->seats) {
        if (journal_has_committed(sim->journal, seat->mark))
            continue;
        if (seat->region)
            seat->region->mark = seat->mark;
        else
            seat_discard(seat);
    }
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions) {
        if (!journal_has_committed(sim->journal, region->mark)) {
            seats_discard_in(sim, region);
            region_stop(region);
        }
    }
    journal_discard(sim->journal);
    sim->reloads++;
}

static bool is_settled(const Sim *sim)
{
    return !sim->outbox.held.count &&
           journal_has_committed(sim->journal, journal_mark(sim->journal));
}

// It rejoins only when the store has refused all that it had yet to write.
static void recover_from_eviction(Sim *sim)
{
    IDMAP_FOR_EACH (Seat, seat, &sim->seats)
        seat_discard(seat);
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
        region_stop(region);
    handoff_drop_wanderers(sim);
    if (!sim->draining && is_settled(sim))
        membership_rejoin(sim->membership);
}

static void advance_drain(Sim *sim)
{
    int64_t patience_ms = 0;
    if (membership_place(sim->membership, 0))
        patience_ms = DRAIN_LIMIT_MS;
    else if (membership_has_staying_peer(sim->membership))
        patience_ms = HEIR_LIMIT_MS;
    if (!sim->saving && sim->uptime - sim->progress_at >= patience_ms) {
        sim->saving = true;
        sim->progress_at = sim->uptime;
    }
    if (!sim->seats.count && (sim->saving || !sim->regions.count) && is_settled(sim))
        membership_leave(sim->membership);
}

static void play(Sim *sim)
{
    if (!sim->saving)
        regions_demand_watched(sim);
    regions_update(sim);
    seats_update(sim);
    stepping_begin(sim);
    if (!sim->saving) {
        mail_deliver(sim);
        attendance_update(sim);
        relay_deliver(sim);
        offices_step(sim);
        stepping_step(sim);
        handoff_cross_borders(sim);
        migration_choose(sim);
    }
    stepping_report(sim);
    mail_fetch(sim);
    migration_update(sim);
    handoff_update(sim);
}

void sim_flush(Sim *sim)
{
    open_when_ready(sim);
    outbox_release_committed(&sim->outbox, sim->journal);
    JournalVerdict verdict = journal_pump(sim->journal, sim->now, sim_is_serving(sim));
    if (verdict != JOURNAL_GOING)
        reload_unsaved(sim, verdict == JOURNAL_REFUSED ? PROTO_ERROR_RETRY : PROTO_ERROR_NO_ANSWER);

    LinkHeader header = {sim->desc.node, .tick = sim->now / SIM_TICK_MS, .shard_time_ms = sim->now};
    // Frames go first, so that a gateway hears of a body here before it hears of it elsewhere.
    if (sim->open)
        outbox_publish(&sim->outbox, sim->desc.bus, header, sim->uptime);
    courier_publish(&sim->courier, sim->desc.bus, &header);
}

void sim_tick(Sim *sim)
{
    sim->uptime += SIM_TICK_MS;
    open_when_ready(sim);
    if (sim->draining)
        advance_drain(sim);
    membership_update(sim->membership, sim->uptime);
    id_pool_refill(&sim->ids, clock_now_ms(sim->desc.clock));
    sim->store_failing =
        journal_status(sim->journal).failing || !membership_health(sim->membership).beating;
    outbox_expire(&sim->outbox, sim->uptime);
    if (membership_phase(sim->membership) == MEMBERSHIP_EVICTED)
        recover_from_eviction(sim);
    if (sim->open) {
        sim->now += SIM_TICK_MS;
        sim->ticks++;
        play(sim);
    }
    directory_update(sim);
    sim_flush(sim);
}

void sim_announce(Sim *sim, const char *text)
{
    ArenaOutput out = {0};
    chat_announce(&out, text);
    relay_send(sim, courier_body(&out.dispatches));
    buffer_free(&out.dispatches);
}

void sim_begin_stop(Sim *sim)
{
    if (sim->draining)
        return;
    sim->draining = true;
    sim->progress_at = sim->uptime;
    membership_begin_drain(sim->membership);
    directory_greet_soon(sim);
    advance_drain(sim);
}

bool sim_is_stopped(const Sim *sim)
{
    return membership_phase(sim->membership) == MEMBERSHIP_LEFT ||
           (sim->saving && sim->uptime - sim->progress_at >= SAVE_LIMIT_MS);
}

bool sim_has_unsaved_work(const Sim *sim)
{
    return !is_settled(sim);
}

SimStatus sim_status(const Sim *sim)
{
    JournalStatus journal = journal_status(sim->journal);
    SimStatus status = {.ready = sim_is_serving(sim),
                        .store_failing = sim_is_serving(sim) ? sim->store_failing : journal.failing,
                        .superseded = membership_is_superseded(sim->membership),
                        .shard_time_ms = sim->now,
                        .ticks = sim->ticks,
                        .commits = journal.commits,
                        .failed_commits = journal.failures,
                        .reloads = sim->reloads,
                        .handoffs = sim->handoffs,
                        .transfers = sim->transfers,
                        .migrations = sim->migrations,
                        .commit_seconds = *journal_commit_seconds(sim->journal),
                        .sims = membership_member_count(sim->membership)};
    size_t bodies = 0;
    IDMAP_FOR_EACH (const SimRegion, region, &sim->regions) {
        status.regions += region->arena != NULL;
        status.offices += region->office != NULL;
        status.office_kinds |= region->office ? 1u << office_kind(region->id) : 0;
        bodies += region->arena ? arena_body_count(region->arena) : 0;
    }
    IDMAP_FOR_EACH (const Seat, seat, &sim->seats)
        status.players += seat->phase == SEAT_PLAYING;
    status.creatures = bodies - status.players;
    return status;
}

void sim_list(const Sim *sim, SimListing *listing)
{
    IDMAP_FOR_EACH (const SimRegion, region, &sim->regions)
        if (region->arena)
            ARRAY_PUSH(&listing->regions, (SimListedRegion){region->id, region->epoch});
    IDMAP_FOR_EACH (const Seat, seat, &sim->seats)
        if (seat->phase == SEAT_PLAYING)
            ARRAY_PUSH(&listing->players, (SimListedPlayer){seat->character, seat->generation,
                                                            seat->body->player->character.name});
}
