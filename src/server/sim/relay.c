#include "server/sim/relay.h"

#include "rules/offices/dispatch.h"
#include "server/sim/offices.h"
#include "server/sim/seats.h"

enum {
    KEEP_MS = 5000,
    WAITING_MAX = 16384, // more are dropped
};

static void keep(Sim *sim, Relayed relayed, Reader packed)
{
    if (sim->relayed.count >= WAITING_MAX)
        return;
    relayed.expires_at = sim->uptime + KEEP_MS;
    buffer_append(&relayed.packed, packed.next, packed.left);
    ARRAY_PUSH(&sim->relayed, relayed);
}

static void pass_on(Sim *sim, NodeId to, uint64_t serial, Reader packed)
{
    if (sim->desc.pulse)
        courier_send(&sim->courier, to, (Note){NOTE_DISPATCH, serial, .body = packed});
}

static void route(Sim *sim, const Dispatch *dispatch, Reader packed)
{
    NodeId host = dispatch->to_region ? regions_host(sim, dispatch->region) : sim->desc.node;
    if (dispatch->to_region && dispatch->wakes)
        offices_wake(sim, dispatch->region);
    if (host == sim->desc.node)
        keep(sim, (Relayed){0}, packed);
    else if (host)
        pass_on(sim, host, 0, packed);
    if (!dispatch->to_region && !dispatch->character)
        pass_on(sim, COURIER_TO_ALL, 0, packed);
}

void relay_send(Sim *sim, Reader dispatches)
{
    Reader rest = dispatches;
    for (Dispatch dispatch; dispatch_unpack(&rest, &dispatch); dispatches = rest)
        route(sim, &dispatch, reader_over(dispatches.next, dispatches.left - rest.left));
}

static Relayed *find(const Sim *sim, uint64_t serial)
{
    ARRAY_FOR_EACH (Relayed, relayed, &sim->relayed)
        if (relayed->serial == serial)
            return relayed;
    return NULL;
}

void relay_on_dispatch(Sim *sim, Note *note)
{
    if (note->from != sim->desc.node && (!note->about || !find(sim, note->about)))
        keep(sim, (Relayed){note->about, .shared = true}, note->body);
}

// The word may overtake the dispatch, which comes from another sim.
void relay_on_delivered(Sim *sim, Note *note)
{
    if (note->from == sim->desc.node)
        return;
    Relayed *relayed = find(sim, note->about);
    if (relayed)
        relayed->expires_at = 0;
    else
        keep(sim, (Relayed){note->about, .shared = true}, (Reader){0});
}

static void deliver_to_owners(Sim *sim, const Dispatch *dispatch)
{
    if (!dispatch->to_region) {
        IDMAP_FOR_EACH (SimRegion, region, &sim->regions)
            if (region->phase == REGION_RUNNING && region->arena)
                arena_hear_dispatch(region->arena, dispatch);
    } else if (offices_running(sim, dispatch->region)) {
        office_hear(offices_running(sim, dispatch->region), dispatch);
    } else if (regions_running(sim, dispatch->region)) {
        arena_hear_dispatch(regions_running(sim, dispatch->region)->arena, dispatch);
    }
}

// False if it waits.
static bool deliver(Sim *sim, Relayed *relayed)
{
    Reader packed = courier_body(&relayed->packed);
    Dispatch dispatch;
    if (!dispatch_unpack(&packed, &dispatch))
        return false;
    if (!dispatch.character) {
        deliver_to_owners(sim, &dispatch);
        return true;
    }
    const Seat *seat = idmap_get(&sim->seats, dispatch.character);
    if (seat && seat->phase == SEAT_PLAYING) {
        arena_hear_dispatch(seat->region->arena, &dispatch);
        if (relayed->serial && sim->desc.pulse)
            courier_send(&sim->courier, COURIER_TO_ALL, (Note){NOTE_DELIVERED, relayed->serial});
        return true;
    }
    if (!relayed->shared) {
        relayed->shared = true;
        relayed->serial = dispatch.fleeting ? 0 : rng_next(&sim->rng) | 1;
        pass_on(sim, COURIER_TO_ALL, relayed->serial, courier_body(&relayed->packed));
    }
    return dispatch.fleeting;
}

void relay_deliver(Sim *sim)
{
    size_t kept = 0;
    ARRAY_FOR_EACH (Relayed, relayed, &sim->relayed) {
        if (sim->uptime >= relayed->expires_at || deliver(sim, relayed))
            buffer_free(&relayed->packed);
        else
            sim->relayed.items[kept++] = *relayed;
    }
    sim->relayed.count = kept;
}

void relay_free(Sim *sim)
{
    ARRAY_FOR_EACH (Relayed, relayed, &sim->relayed)
        buffer_free(&relayed->packed);
    ARRAY_FREE(&sim->relayed);
}
