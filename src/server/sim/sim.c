#include "server/sim/sim.h"

#include "base/log.h"
#include "base/memory.h"
#include "server/sim/frames.h"
#include "server/sim/seats.h"

_Static_assert((int)SIM_TICK_MS == (int)ARENA_TICK_MS, "one step a tick");
_Static_assert((int)LINK_WATCH_MARGIN >= (int)ARENA_OVERHANG, "gateways see what overhangs");

enum {
    STOP_LIMIT_MS = 10000
};

static void on_gateway_message(void *context, Reader bundle)
{
    Sim *sim = context;
    LinkHeader header;
    LinkMessage message = {0};
    Peer *peer = link_read_header(&bundle, &header)
                     ? outbox_hear(&sim->outbox, header.from, sim->now)
                     : NULL;
    while (peer && link_read(&bundle, &message)) {
        if (message.kind == LINK_WATCH)
            peer_set_watches(peer, message.regions.items, message.regions.count);
        else if (message.kind == LINK_RESYNC)
            peer_resync(peer);
        else if (message.kind == LINK_ATTACH)
            seats_attach(sim, header.from, &message);
        else if (message.kind == LINK_COMMAND)
            seats_submit(sim, header.from, &message);
        else if (message.kind == LINK_DETACH)
            seats_detach(sim, header.from, &message);
    }
    if (bundle.failed)
        log_warning("ignored a damaged message from a gateway");
    link_message_free(&message);
}

Sim *sim_create(const SimDesc *desc)
{
    Sim *sim = MEMORY_NEW(Sim);
    sim->desc = *desc;
    sim->journal = journal_create(desc->store, desc->node, desc->stream, desc->clock);
    sim->ids.store = desc->store;
    sim->map = world_map_create();
    sim->pathfinder = pathfinder_create();
    return sim;
}

void sim_destroy(Sim *sim)
{
    if (!sim)
        return;
    bus_unsubscribe(sim->desc.bus, sim->to_all);
    bus_unsubscribe(sim->desc.bus, sim->to_this);
    seats_free(sim);
    regions_free(sim);
    outbox_free(&sim->outbox);
    journal_destroy(sim->journal);
    pathfinder_destroy(sim->pathfinder);
    world_map_destroy(sim->map);
    free(sim);
}

// Gateways are heard only once shard time is known, since every deadline is measured in it.
static void open_when_ready(Sim *sim)
{
    if (sim->ready || !journal_is_open(sim->journal, &sim->now))
        return;
    sim->ready = true;
    Bus *bus = sim->desc.bus;
    sim->to_all = bus_subscribe(bus, LINK_SUBJECT_SIMS, on_gateway_message, sim);
    sim->to_this =
        bus_subscribe(bus, link_subject_of(sim->desc.node).text, on_gateway_message, sim);
}

static void step_regions(Sim *sim)
{
    ArenaInput input = {sim->now, journal_status(sim->journal).failing, sim->pathfinder};
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions) {
        if (!region->arena)
            continue;
        id_pool_supply(&sim->ids, region->arena);
        arena_step(region->arena, &input);
    }
}

// Within one node a handoff need not wait for the store: both sides commit in the same stream.
static void hand_over_bodies(Sim *sim)
{
    ARRAY(RegionId) awaited = {0};
    IDMAP_FOR_EACH (SimRegion, from, &sim->regions) {
        if (!from->arena)
            continue;
        ARRAY_FOR_EACH (const Crossing, crossing, &arena_output(from->arena)->crossings) {
            SimRegion *to = regions_running(sim, crossing->to);
            if (!to) {
                if (arena_body(from->arena, crossing->body)->player)
                    ARRAY_PUSH(&awaited, crossing->to);
                continue;
            }
            Body *body = arena_release(from->arena, crossing->body);
            arena_admit(to->arena, body);
            if (body->player)
                seats_follow(sim, body, to);
            sim->handoffs++;
        }
    }
    ARRAY_FOR_EACH (const RegionId, id, &awaited)
        regions_demand(sim, *id);
    ARRAY_FREE(&awaited);
}

static void take_output(Sim *sim, SimRegion *region)
{
    arena_report(region->arena);
    const ArenaOutput *output = arena_output(region->arena);
    if (journal_add(sim->journal, region->id, region->epoch, output))
        region->mark = journal_mark(sim->journal);
    ARRAY_FOR_EACH (const SavedCharacter, saved, &output->characters)
        ((Seat *)idmap_get(&sim->seats, saved->id))->mark = region->mark;
    ARRAY_FOR_EACH (const StaticPatch, patch, &output->patches)
        world_apply_patch(sim->map, patch);
    seats_route_replies(sim, region->arena);
    frames_send(sim, region);
    arena_clear_output(region->arena);
}

// Everything that the lost commits touched goes back to what the store holds.
static void reload_unsaved(Sim *sim)
{
    outbox_fail_held(&sim->outbox);
    IdMap doomed = {0};
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
        if (!journal_has_committed(sim->journal, region->mark))
            idmap_put(&doomed, region->id, region);
    seats_discard_unsaved(sim, &doomed);
    IDMAP_FOR_EACH (SimRegion, region, &doomed)
        region_stop(region);
    idmap_free(&doomed);
    journal_discard(sim->journal);
    sim->reloads++;
}

void sim_flush(Sim *sim)
{
    open_when_ready(sim);
    outbox_release_committed(&sim->outbox, sim->journal);
    if (!journal_pump(sim->journal, sim->now, sim->outbox.held.count > 0))
        reload_unsaved(sim);
    LinkHeader header = {sim->desc.node, .tick = sim->now / SIM_TICK_MS, .shard_time_ms = sim->now};
    outbox_publish(&sim->outbox, sim->desc.bus, header);
}

void sim_tick(Sim *sim)
{
    open_when_ready(sim);
    id_pool_refill(&sim->ids, clock_now_ms(sim->desc.clock));
    if (sim->ready) {
        sim->now += SIM_TICK_MS;
        sim->ticks++;
        outbox_expire(&sim->outbox, sim->now);
        seats_update(sim);
        if (!sim->stopping) {
            regions_demand_watched(sim);
            step_regions(sim);
            hand_over_bodies(sim);
        }
        IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
            if (region->arena)
                take_output(sim, region);
        regions_retire_idle(sim);
        if (!sim->stopping)
            regions_exchange_borders(sim);
    }
    sim_flush(sim);
}

void sim_begin_stop(Sim *sim)
{
    if (!sim->stopping)
        sim->stop_began_at = clock_now_ms(sim->desc.clock);
    sim->stopping = true;
}

bool sim_is_stopped(const Sim *sim)
{
    if (!sim->stopping)
        return false;
    bool saved = !sim->seats.count && !sim->outbox.held.count &&
                 journal_has_committed(sim->journal, journal_mark(sim->journal));
    return saved || clock_now_ms(sim->desc.clock) - sim->stop_began_at >= STOP_LIMIT_MS;
}

SimStatus sim_status(const Sim *sim)
{
    JournalStatus journal = journal_status(sim->journal);
    SimStatus status = {.ready = sim->ready,
                        .store_failing = journal.failing,
                        .shard_time_ms = sim->now,
                        .ticks = sim->ticks,
                        .commits = journal.commits,
                        .failed_commits = journal.failures,
                        .reloads = sim->reloads,
                        .handoffs = sim->handoffs};
    size_t bodies = 0;
    IDMAP_FOR_EACH (const SimRegion, region, &sim->regions) {
        status.regions += region->arena != NULL;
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
            ARRAY_PUSH(&listing->regions, region->id);
    IDMAP_FOR_EACH (const Seat, seat, &sim->seats)
        if (seat->phase == SEAT_PLAYING)
            ARRAY_PUSH(&listing->players, seat->body->player->character.name);
}
