#include "server/sim/stepping.h"

#include "base/log.h"
#include "server/sim/frames.h"
#include "server/sim/offices.h"
#include "server/sim/patches.h"
#include "server/sim/relay.h"
#include "server/sim/seats.h"

enum {
    CREW_MIN_BODIES = 400 // fewer are stepped sooner than a thread wakes
};

void stepping_begin(Sim *sim)
{
    sim->active.count = 0;
    IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
        if (region->phase == REGION_RUNNING && region->arena)
            ARRAY_PUSH(&sim->active, region);
}

static void for_each_active(Sim *sim, CrewWork work)
{
    size_t bodies = 0;
    for (size_t i = 0; i < sim->active.count; i++)
        bodies += arena_body_count(sim->active.items[i]->arena);
    if (bodies >= CREW_MIN_BODIES && sim->active.count > 1) {
        crew_run(sim->crew, sim->active.count, work, sim);
        return;
    }
    for (size_t i = 0; i < sim->active.count; i++)
        work(sim, i, 0);
}

static void step_region(void *context, size_t index, size_t hand)
{
    const Sim *sim = context;
    SimRegion *region = sim->active.items[index];
    for (Reader inbox = courier_body(&region->inbox); inbox.left > 0;) {
        Reader border = reader_blob(&inbox);
        if (!arena_read_border(region->arena, &border))
            log_warning("ignored a damaged border");
    }
    buffer_clear(&region->inbox);
    arena_step(region->arena,
               &(ArenaInput){sim->now, sim->store_failing, sim->pathfinders.items[hand]});
}

void stepping_step(Sim *sim)
{
    for (size_t i = 0; i < sim->active.count; i++)
        id_pool_supply(&sim->ids, sim->active.items[i]->arena);
    for_each_active(sim, step_region);
}

static void report_region(void *context, size_t index, size_t hand)
{
    (void)hand;
    const Sim *sim = context;
    SimRegion *region = sim->active.items[index];
    arena_report(region->arena);
    frames_encode_news(region);
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        RegionId neighbour = regions_beside(region->id, side);
        buffer_clear(&region->borders[side]);
        if (regions_host(sim, neighbour))
            arena_write_border(region->arena, neighbour, &region->borders[side]);
    }
}

static void deliver_border(Sim *sim, RegionId to, Reader border)
{
    SimRegion *region = regions_running(sim, to);
    if (region && !sim->saving)
        buffer_put_blob(&region->inbox, border.next, border.left);
}

void stepping_on_border(Sim *sim, Note *note)
{
    deliver_border(sim, (RegionId)note->about, note->body);
}

static void send_borders(Sim *sim, const SimRegion *region)
{
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        if (!region->borders[side].size)
            continue;
        RegionId neighbour = regions_beside(region->id, side);
        Reader border = courier_body(&region->borders[side]);
        NodeId host = regions_host(sim, neighbour);
        if (host == sim->desc.node)
            deliver_border(sim, neighbour, border);
        else
            courier_send(&sim->courier, host, (Note){NOTE_BORDER, neighbour, .body = border});
    }
}

static void take_output(Sim *sim, SimRegion *region)
{
    const ArenaOutput *output = arena_output(region->arena);
    if (journal_add(sim->journal, region->id, region->epoch, output))
        region->mark = journal_mark(sim->journal);
    ARRAY_FOR_EACH (const SavedCharacter, saved, &output->characters) {
        Seat *seat = idmap_get(&sim->seats, saved->id);
        ASSERT(seat);
        seat->mark = region->mark;
    }
    mail_inquire(sim, output);
    mail_expect(sim, output);
    offices_hear(sim, output);
    relay_send(sim, courier_body(&output->dispatches));
    patches_apply_output(sim, region);
    seats_route_replies(sim, region->arena);
    frames_send(sim, region);
    send_borders(sim, region);
    arena_clear_output(region->arena);
}

void stepping_report(Sim *sim)
{
    for_each_active(sim, report_region);
    for (size_t i = 0; i < sim->active.count; i++)
        take_output(sim, sim->active.items[i]);
    sim->active.count = 0;
}
